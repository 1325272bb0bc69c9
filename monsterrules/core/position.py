"""The facts behind a state, and who may change them."""

from typing import Any, TypeVar, dataclass_transform

from attrs import define, field, fields

P = TypeVar("P")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def position(kind: type[P]) -> type[P]:
    """Make a game's ``Position``, which mypy takes to be frozen, and write its ``copy``.

    A rule changes a fresh copy, which the game types as its ``Draft``: the same class, with the
    fields writable. Every field holds an immutable value, so a copy shares all that its step leaves
    alone. One that the phase or the options do not use is blank, so that equal positions are equal.
    """
    made: Any = define(unsafe_hash=True, weakref_slot=False)(kind)
    # Written out, as attrs writes __init__. Every step copies, and a loop costs five times as much.
    lines = [f"new.{f.name} = self.{f.name}" for f in fields(made)]
    scope = {"blank": object.__new__, "kind": made, "__name__": kind.__module__}
    exec("\n ".join(["def copy(self):", "new = blank(kind)", *lines, "return new"]), scope)
    made.copy = scope["copy"]
    return made  # type: ignore[no-any-return]
