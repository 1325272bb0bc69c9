"""Reading what a page sends. The shapes are declared in ``static/messages.d.ts``."""

from typing import Any, Final, TypeAlias, TypeVar

import monsterrules as mr

T = TypeVar("T")

Data: TypeAlias = dict[str, Any]

MAX_MESSAGE: Final = 3_000_000  # a deck and a board, each at its own limit, in base64

_KINDS: Final = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


class TableError(mr.MonsterRulesError):
    """A request that cannot be met, in words for whoever made it."""


class NoSuchLinkError(TableError):
    def __init__(self) -> None:
        super().__init__("No game has this link.")


class LimitError(TableError):
    """There are too many tables, or they come too fast."""


def required(data: object, key: str, kind: type[T]) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise TableError(f"The request's {key!r} must be {_KINDS[kind]}.")
    return value


def optional(data: object, key: str, kind: type[T]) -> T | None:
    return None if isinstance(data, dict) and data.get(key) is None else required(data, key, kind)
