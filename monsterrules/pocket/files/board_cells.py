"""What a word in a board's file is: a cell, a slip for one, a heading, or part of a key."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from monsterrules.pocket.components.board import CELLS, MAX_SIDE, NO_SPACE
from monsterrules.pocket.files.sheet import Row, row_error
from monsterrules.pocket.files.workbook import NO_VALUE
from monsterrules.text_input.pasting import plain

MAX_WORDS: Final = 200  # in a row, with the notes round the grid

_CELL = r"(?:[VSIN][oft]?|[*.])"
# A line of cells and nothing else, or any line with three in a row.
CONTENT: Final = re.compile(
    rf"^[>\d ]*+[,;\t|\"]*+(?:{_CELL}[\s,;|\"]*+)++$"
    rf"|(?<!\w){_CELL}(?:[\s,;|\"]++{_CELL}){{2}}(?!\w)",
    re.IGNORECASE,
)
_GAP = re.compile(r"\s*[,;|]\s*|\s+")
_JOINED = re.compile(rf"(?:{_CELL}[-/_]?)++", re.IGNORECASE)
# A wrong mark, a wrong letter, or a cell among punctuation. W and E are the compass; x is a tick.
_SLIP = re.compile(
    rf"[VSIN][^1-9]|[^\W\d_WEX]|\w[oft]|\W{{0,2}}{_CELL}\W{{0,2}}|{NO_VALUE}", re.IGNORECASE
)
_NUMBERED_BY_PANDAS = re.compile(r"(.+)\.\d+|Unnamed: \d+")
_MEANINGS = {
    "volcano": "volcano",
    "swamp": "swamp",
    "ice": "ice",
    "city": "city|new york|nyc|^new$",
    "start": "start",
    "mouth": "mouth|tunnel",
    "field": "field|force",
    "transporter": "transport",
    "N": "north",
    "S": "south",
    NO_SPACE: "no space|empty|none|hole",
}


def words_of(row: Row) -> list[str]:
    """The row's words, with each cell spelt as in `CELLS`. An empty one keeps its place."""
    fields = _before_comment(row.cells[:MAX_WORDS])
    if _parted_otherwise(fields):
        fields = _before_comment(_split(" ".join(fields)))
    if any(row.cells[MAX_WORDS:]) or len(fields) > MAX_WORDS:
        raise row_error(row.number, f"a board has a limit of {MAX_SIDE} by {MAX_SIDE} cells")
    if row.whole:
        fields += [""] * (MAX_WORDS - len(fields))
    words: list[str] = []
    for field in fields:
        # pandas takes the top row for headings, and numbers those that are empty or repeated.
        if (heading := _NUMBERED_BY_PANDAS.fullmatch(field)) and heading[1] in (None, *words):
            field = heading[1] or ""
        words.append(_spelt(field))
    return words


def likeness(rows: Sequence[Row]) -> int:
    """The cells that stand side by side, as a key's do not, up to what the least board has."""
    marks = ([is_cell(_spelt(field)) for field in row.cells[:MAX_WORDS]] for row in rows)
    return min(sum(a and b for row in marks for a, b in pairwise(row)), len(CELLS) // 2)


def is_cell(word: str) -> bool:
    return word in CELLS or word == NO_SPACE


def cells_in(word: str) -> int:
    """How many cells the word may have been meant for: 0 if it is plainly something else."""
    if len(word) > 3 * MAX_SIDE:
        return 0
    if is_cell(word) or _SLIP.fullmatch(word):
        return 1
    return len(re.findall(_CELL, word, re.IGNORECASE)) if _JOINED.fullmatch(word) else 0


def is_prose(word: str) -> bool:
    return len(word) > 2 and any(map(str.isalpha, word)) and not cells_in(word)


def are_headings(words: Sequence[str]) -> bool:
    """Whether they number or letter the columns, or the rows. The first may be a corner's label."""
    given = [word.upper().strip(".:)") for word in words if word]
    for labels in given, given[1:]:
        numbered = all(word[-1:].isdigit() for word in labels) and len(set(labels)) == len(labels)
        lettered = [chr(ord("A") + place) for place in range(len(labels))]
        if len(labels) > 1 and (numbered or lettered in (labels, labels[::-1])):
            return labels is given or not is_cell(given[0].capitalize())
    return False


def is_explained(words: Sequence[str], place: int) -> bool:
    """Whether a cell has its meaning next to it, as in a key: ``V = volcano``."""
    cell = words[place]
    meanings = [_MEANINGS[key] for key in (cell, *CELLS.get(cell, ())) if key in _MEANINGS]
    for side in words[place + 1 : place + 3], words[max(place - 2, 0) : place][::-1]:
        beside = next((word for word in side if word.strip("=:-\u2013\u2014")), "")
        if re.search("|".join(meanings), beside[:50], re.IGNORECASE):
            return True
    return False


def _spelt(word: str) -> str:
    cell = plain(word.strip("`")).capitalize() if len(word) < 5 else word
    return cell if is_cell(cell) else word


def _split(text: str) -> list[str]:
    return _GAP.split(text.replace('"', " ").strip(), MAX_WORDS)


def _parted_otherwise(fields: Sequence[str]) -> bool:
    """Whether spaces, or a separator that is not the file's, part this row's cells."""
    for field in fields:
        cells = "".join("c" if is_cell(_spelt(word)) else "-" for word in _split(field))
        if cells == "cc" or "ccc" in cells:
            return True
    return not any(cells_in(_spelt(field)) for field in fields)


def _before_comment(words: Sequence[str]) -> list[str]:
    """A comment becomes one word, or none if it is all there is. Cells after a # are no comment."""
    for place, word in enumerate(words):
        if word.startswith(("#", "//")):
            after = _split(" ".join(words[place : place + 3]))[1:3]
            if len(after) < 2 or not all(is_cell(_spelt(word)) for word in after):
                return [*words[:place], "# a comment"] if any(words[:place]) else []
    return list(words)
