"""Showing the docstrings of a class's fields in ``help()``.

A field is documented by the string that follows it in the source. Editors and Sphinx read that
string there, but Python throws it away, so ``help()`` would list bare names.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import Final

FIELDS_HEADING: Final = "Fields:"


def show_fields_in_help(values: Iterable[object]) -> None:
    """Make the docstring of each class among the values list its documented fields."""
    for value in values:
        if isinstance(value, type) and isinstance(written := vars(value).get("__doc__"), str):
            value.__doc__ = _DocstringWithFields(value, written)  # type: ignore[assignment]


class _DocstringWithFields:
    """A class's ``__doc__``. It reads the source when first asked for, so importing stays fast."""

    def __init__(self, kind: type, written: str) -> None:
        self.kind, self.written = kind, written

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return self.text

    @cached_property
    def text(self) -> str:
        if not (fields := field_docs(self.kind)):
            return self.written
        items = [
            textwrap.fill(f"{name}: {doc}", 92, initial_indent="    - ", subsequent_indent=" " * 6)
            for name, doc in fields.items()
        ]
        # The list goes after the prose, and before any example or list of rules.
        prose, *rest = re.split(r"\n\n(?=>>> |Rules:)", inspect.cleandoc(self.written), maxsplit=1)
        return "\n\n".join([prose, "\n".join([FIELDS_HEADING, *items]), *rest])


@cache
def field_docs(kind: type) -> dict[str, str]:
    """Return the docstring of each public field of a class and its bases, on one line."""
    return {name: doc for base in kind.__mro__[::-1] for name, doc in _own_field_docs(base)}


def _own_field_docs(kind: type) -> Iterator[tuple[str, str]]:
    """Yield the name and the docstring of each public field that a class of ours defines."""
    if not kind.__module__.startswith("monsterrules."):
        return
    try:
        source = inspect.getsource(kind)
    except OSError:  # a frozen application has no source
        return
    definition = ast.parse(textwrap.dedent(source)).body[0]
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(doc))),
            ) if not name.startswith("_"):
                yield name, " ".join(doc.split())
