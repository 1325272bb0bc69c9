"""What a referee types."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from monsterrules.loose_typing.names import Name


class Entry(NamedTuple):
    """One thing that happened at the table. Its steps are entered together or not at all."""

    text: str
    steps: tuple[str, ...]
    is_due: Callable[[Any], bool | None] | None = None
    """For one that may be typed early: whether a state wants it, or None if none ever will."""


class Misfit(Exception):
    """A correction cannot be made. Its argument says why, in the players' language."""


# What a correction can move, or where to, with the names that must all be said for it.
Named = list[tuple[object, Sequence[Name]]]


def pieces(line: str) -> list[str]:
    return [piece.strip() for piece in re.split("[,;]", line) if piece.strip()]


def one_each(line: str) -> list[Entry]:
    return [Entry(piece, (piece,)) for piece in pieces(line)]


def word(text: str, *aliases: str) -> Name:
    return Name(text, text, text, aliases)
