"""Saying which extra to install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Reword a failed import in the block, to say which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This needs {error.name}, which comes with the '{extra}' extra of monsterrules. "
            f'In a checkout, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
