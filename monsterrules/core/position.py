"""Copying the facts behind a state."""

from typing import Any, TypeVar

from attrs import fields

P = TypeVar("P", bound=type[Any])


def with_copy(kind: P) -> P:
    """Give the attrs class of a game's position a ``copy`` method.

    A rule changes only a fresh copy. Every field holds an immutable value, so a copy shares all
    that its step leaves alone. A field that the phase or the options do not use is blank, so that
    equal positions are equal.
    """
    # Written out, as attrs writes __init__. Every step copies, and a loop costs five times as much.
    lines = [f"new.{f.name} = self.{f.name}" for f in fields(kind)]
    scope = {"blank": object.__new__, "kind": kind, "__name__": kind.__module__}
    exec("\n ".join(["def copy(self):", "new = blank(kind)", *lines, "return new"]), scope)
    kind.copy = scope["copy"]
    return kind
