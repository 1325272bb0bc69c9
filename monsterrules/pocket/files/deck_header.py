"""Finding a deck's header, and which column holds what."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

from monsterrules.common.errors import FormatError
from monsterrules.common.words import listed, quote
from monsterrules.pocket.components.board import TERRITORIES
from monsterrules.pocket.files.rows import MAX_COLUMNS, Row, is_comment, row_error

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
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def find_header(rows: Sequence[Row]) -> tuple[Row, dict[str, int]]:
    """Return the first row with the most headings, and where all five columns, or the name, are."""
    header = max(rows, key=_header_rank, default=Row(0, []))
    found = headings(header.cells)
    if not found:
        needs = f"{listed(COLUMNS)}, parted by commas, semicolons or tabs; or just name"
        raise FormatError(f"The deck has no header row. It needs {needs}, if no rating is known.")
    is_a_list = list(found) == ["name"] and len(header.filled) < len(COLUMNS)
    for column in found if is_a_list else COLUMNS:
        if column not in found:
            problem = f"the header has no {column} column. One row must have {listed(COLUMNS)}"
            raise row_error(header.number, problem)
        if len(found[column]) > 1:
            two = listed(quote(header.cells[place]) for place in found[column][:2])
            raise row_error(header.number, f"the header has more than one {column} column: {two}")
    return header, {column: found[column][0] for column in COLUMNS if column in found}


def headings(cells: Sequence[str]) -> dict[str, list[int]]:
    """Return, for each column, the places of the cells that may be its heading."""
    usual: dict[str, list[int]] = {}
    other: dict[str, list[int]] = {}
    for place, cell in enumerate(cells[:MAX_COLUMNS]):
        if not 1 < len(cell) < 200:
            continue
        if match := _USUAL.fullmatch(_letters(cell)):
            usual.setdefault(str(match.lastgroup), []).append(place)
        elif match := _OTHER.fullmatch(_letters(_BRACKETS.sub("", cell))):
            other.setdefault(str(match.lastgroup), []).append(place)
    return other | usual


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", heading).casefold())


def _header_rank(row: Row) -> tuple[int, bool, bool]:
    """Rank a row as the header: by its headings, by being no comment, and by saying "name"."""
    found = headings(row.cells)
    says_name = any(_letters(row.cells[place]) == "name" for place in found.get("name", ()))
    return len(found), not is_comment(row.filled[0]), says_name
