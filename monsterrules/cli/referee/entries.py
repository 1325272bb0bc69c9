"""What a referee types."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple


class Entry(NamedTuple):
    """One thing that happened at the table. Its steps are entered together or not at all."""

    text: str
    steps: tuple[str, ...]
    is_due: Callable[[Any], bool | None] | None = None
    """For one that may be typed early: whether a state wants it, or None if none ever will."""


class EntryError(Exception):
    """A line cannot be entered. Its argument says why, in the players' language."""


def pieces(line: str) -> list[str]:
    return [piece.strip() for piece in re.split("[,;]", line) if piece.strip()]


def one_each(line: str) -> list[Entry]:
    return [Entry(piece, (piece,)) for piece in pieces(line)]
