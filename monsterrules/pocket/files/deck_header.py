"""Finding a deck's header, and which column holds what."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

from monsterrules.common.errors import FormatError
from monsterrules.common.words import listed, quote
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.files.sheet import Row, row_error

COLUMNS: Final = ("name", *TERRITORIES)

# Headings are matched by their letters alone. A usual one wins over any other for its column.
_THING = "(?:card|monster|warrior|creature|character)"
_PLACE = (
    "(?P<volcano>volcano(?:pit)?)|(?P<swamp>swamp)|(?P<ice>ice(?:cave)?)"
    "|(?P<city>city|newyork(?:city)?{})"
)
_MEASURE = "(?:rating|strength|power)"
_USUAL = re.compile(f"(?:the)?(?:(?P<name>name)|{_PLACE.format('')})")
_OTHER = re.compile(
    f"(?P<name>(?:{_THING}s?)?(?:name|title)s?(?:of(?:the)?{_THING})?|{_THING}s?)"
    f"|{_MEASURE}?(?:in)?(?:the)?(?:{_PLACE.format('|nyc?')}){_MEASURE}?"
)
_NOT_A_LETTER = re.compile(r"[\W_]+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_INDEX = re.compile(r"(?:Unnamed: 0|index)?")


def find_header(rows: Sequence[Row]) -> tuple[Row, dict[str, int]]:
    """The first row with the most of the five headings, and where each column is."""
    read = ((row, headings(row.cells)) for row in rows)
    header, found = max(read, key=lambda each: _merit(*each), default=(None, {}))
    if header is None or not found or _is_a_name(header, found, rows):
        raise FormatError(
            f"The deck has no header row. It needs {listed(COLUMNS)}, parted by commas, "
            "semicolons or tabs; or just name, if no rating is known."
        )
    return header, _places(header, found)


def _places(header: Row, found: dict[str, list[int]]) -> dict[str, int]:
    """All five columns, or the name alone."""
    first = header.cells[0]
    if "name" not in found and _INDEX.fullmatch(first):
        found["name"] = [0]  # pandas writes an index that holds the names with no heading
    for column in COLUMNS if list(found) != ["name"] else found:
        if column not in found:
            raise row_error(header.number, f"the header has no {column} column")
        if len(found[column]) > 1:
            both = listed(quote(header.cells[place]) for place in found[column][:2])
            raise row_error(header.number, f"the header has more than one {column} column: {both}")
    return {column: found[column][0] for column in COLUMNS if column in found}


def headings(cells: Sequence[str]) -> dict[str, list[int]]:
    """The places of the cells that may be each column's heading."""
    usual: dict[str, list[int]] = {}
    other: dict[str, list[int]] = {}
    for place, cell in enumerate(cells):
        if not 1 < len(cell) < 200:
            continue
        if match := _USUAL.fullmatch(_letters(cell)):
            usual.setdefault(str(match.lastgroup), []).append(place)
        elif match := _OTHER.fullmatch(_letters(_ASIDE.sub("", cell))):
            other.setdefault(str(match.lastgroup), []).append(place)
    return other | usual


def _letters(heading: str) -> str:
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", heading).casefold())


def _merit(row: Row, found: dict[str, list[int]]) -> tuple[int, bool, bool]:
    return len(found), _says_name(row, found), len(found) == 1 == sum(map(bool, row.cells))


def _says_name(row: Row, found: dict[str, list[int]]) -> bool:
    return any(_letters(row.cells[place]) == "name" for place in found.get("name", ()))


def _is_a_name(header: Row, found: dict[str, list[int]], rows: Sequence[Row]) -> bool:
    """In the midst of a list with no header, a word such as Monster is one of the names."""
    follows_on = any(row.number == header.number - 1 for row in rows)
    return len(found) == 1 and follows_on and not _says_name(header, found)
