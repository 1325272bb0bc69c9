"""Telling what a word in a board's file is: a cell, a typo for one, a heading or part of a key."""

import re
from collections.abc import Sequence
from typing import Final

from monsterrules.common.text_input.pasting import normalize_keyword
from monsterrules.pocket.components.board import CELLS, MAX_SIDE, NO_SPACE
from monsterrules.pocket.files.rows import NO_VALUE, Row

MAX_WORDS: Final = 200  # in a row, with the notes round the grid
CELL: Final = r"(?:[VSIN][oft]?|[*.])"

_GAP = re.compile(r"\s*[,;|]\s*|\s+")
_JOINED = re.compile(rf"(?:{CELL}[-/_]?)++", re.IGNORECASE)
# A wrong mark, a wrong letter, or a cell among punctuation. W and E are the compass; x is a tick.
_TYPO = re.compile(
    rf"[VSIN][^1-9]|[^\W\d_WEX]|\w[oft]|\W{{0,2}}{CELL}\W{{0,2}}|{NO_VALUE}", re.IGNORECASE
)
_NUMBERED_BY_PANDAS = re.compile(r"(.+)\.\d+|Unnamed: \d+")
_MEANINGS = {  # how a key explains a cell, for each character of it
    "V": "volcano",
    "S": "swamp|south",
    "I": "ice",
    "N": "city|new york|nyc|^new$|north",
    "*": "start",
    ".": "no space|empty|none|hole",
    "o": "mouth|tunnel",
    "f": "field|force",
    "t": "transport",
}
_DESCRIBED = re.compile(r"(?:the )?(?:volcano|swamp|ice|city|new york|nyc|start)\b.{0,15}|\?+")


def words_of(cells: Sequence[str]) -> list[str]:
    """Return a row's words, with each cell spelt as in `CELLS`. An empty one keeps its place."""
    places = [place for place, cell in enumerate(cells[:MAX_WORDS]) if reads_as_cell(cell)]
    start = places[0] if len(places) > 3 else 0  # in a table, a # before the grid labels the row
    fields = [*cells[:start], *_before_comment(cells[start:MAX_WORDS])]
    if _has_other_separator(fields):
        fields = _before_comment(_split(" ".join(fields)))
    words: list[str] = []
    for field in fields:
        # pandas takes the top row for headings, and numbers those that are empty or repeated.
        if (heading := _NUMBERED_BY_PANDAS.fullmatch(field)) and heading[1] in (None, *words):
            field = heading[1] or ""
        words.append(usual_spelling(field))
    return words


def usual_spelling(word: str) -> str:
    """Return a cell in its usual spelling, and any other word as it is."""
    cell = normalize_keyword(word.strip("`")).capitalize() if len(word) < 5 else word
    return cell if is_cell(cell) else word


def is_cell(word: str) -> bool:
    return word in CELLS or word == NO_SPACE


def reads_as_cell(word: str) -> bool:
    """Return whether the word is a cell in any spelling."""
    return is_cell(usual_spelling(word))


def cells_in(word: str) -> int:
    """Return how many cells the word may be meant for: 0 if it is plainly something else."""
    if len(word) > 3 * MAX_SIDE:
        return 0
    if is_cell(word) or _TYPO.fullmatch(word):
        return 1
    return len(re.findall(CELL, word, re.IGNORECASE)) if _JOINED.fullmatch(word) else 0


def is_prose(word: str) -> bool:
    return len(word) > 2 and any(map(str.isalpha, word)) and not cells_in(word)


def describes_a_space(word: str) -> bool:
    """Return whether the word may stand in place of a cell, as "ice" and "?" may."""
    return bool(_DESCRIBED.fullmatch(word.lower()))


def are_headings(words: Sequence[str]) -> bool:
    """Return whether the words number or letter the columns or rows, after any corner's label."""
    given = [word.upper().strip(".:)") for word in words if word]
    for labels in given, given[1:]:
        numbered = all(word[-1:].isdigit() for word in labels) and len(set(labels)) == len(labels)
        lettered = [chr(ord("A") + place) for place in range(len(labels))]
        if len(labels) > 1 and (numbered or lettered in (labels, labels[::-1])):
            return labels is given or not is_cell(given[0].capitalize())
    return False


def is_explained(row: Row, column: int) -> bool:
    """Return whether a column has a cell with its meaning beside it, as in ``V = volcano``."""
    cell = row.cell(column)
    for step in (1, -1) if is_cell(cell) else ():
        beside = row.cell(column + step).strip("=:-\u2013\u2014") or row.cell(column + 2 * step)
        if re.search("|".join(_MEANINGS[char] for char in cell), beside[:50], re.IGNORECASE):
            return True
    return False


def _split(text: str) -> list[str]:
    return _GAP.split(text.replace('"', " ").strip(), MAX_WORDS)


def _has_other_separator(fields: Sequence[str]) -> bool:
    """Return whether spaces, or a separator that is not the file's, part this row's cells."""
    shapes = ("".join("c" if reads_as_cell(w) else "-" for w in _split(f)) for f in fields)
    has_several = any(shape == "cc" or "ccc" in shape for shape in shapes)
    return has_several or not any(cells_in(usual_spelling(field)) for field in fields)


def _before_comment(words: Sequence[str]) -> list[str]:
    """Shorten a comment to one word, or to none if it is alone. Cells after a # are no comment."""
    for place, word in enumerate(words):
        if word.startswith(("#", "//")):
            after = _split(" ".join(words[place : place + 3]))[1:3]
            if len(after) < 2 or not all(map(reads_as_cell, after)):
                return [*words[:place], "# a comment"] if any(words[:place]) else []
    return list(words)
