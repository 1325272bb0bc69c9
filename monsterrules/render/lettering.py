"""How much room text takes, in any script."""

import unicodedata

_NARROW, _BROAD = " !'(),-./:;Iijlftr|", "MWmw@%"


def columns(text: str) -> int:
    """The cells of a terminal that the text fills."""
    return len(text) if text.isascii() else sum(map(_cells, text))


def centred(text: str, width: int) -> str:
    return text.center(width + len(text) - columns(text))


def ems(text: str) -> float:
    """About how long the text is in a broad sans-serif type, in multiples of its size."""
    return sum(map(_advance, text))


def _cells(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def _advance(char: str) -> float:
    if char in _NARROW:
        return 0.36
    if char in _BROAD:
        return 0.95
    return (0, 0.72 if char.isupper() else 0.63, 1)[_cells(char)]
