"""The rows of a table, as the readers of decks and boards are given them."""

import re
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from monsterrules.common.errors import FormatError
from monsterrules.common.text_input.pasting import HOW_TO_SKIP
from monsterrules.common.words import quote

MAX_COLUMNS: Final = 200  # that are searched for a deck's headings or a board's cells
FAILED_FORMULA: Final = re.compile(r"#(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0|SPILL|ERROR)!|NAME\?)")


class Row(NamedTuple):
    """A row that is not empty."""

    number: int  # as a spreadsheet shows it
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return list(filter(None, self.cells))

    def cell(self, column: int) -> str:
        """Return the text in a column, which is empty beyond the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""


class Merge(NamedTuple):
    """Cells of a workbook that are merged into one, such as ``A4:B4``."""

    name: str
    rows: range
    columns: range  # from 0


class Sheet(NamedTuple):
    """A text file, or one sheet of a workbook."""

    rows: list[Row]
    title: str | None = None  # None for a text file
    merges: Sequence[Merge] = ()
    fences: Sequence[int] = ()  # the numbers of a text's lines that are code fences

    def check_unmerged(self, rows: range, columns: Collection[int]) -> None:
        """Refuse merged cells among these rows and columns, since only the first has a value."""
        for merge in self.merges:
            number = max(rows.start, merge.rows.start)
            is_among_rows = number in rows and number in merge.rows
            if is_among_rows and any(column in merge.columns for column in columns):
                raise row_error(number, f"unmerge {merge.name}, and fill in each cell")


def is_comment(cell: str) -> bool:
    """Return whether a cell begins a comment. ``#7`` is a number, and ``#N/A`` a failed formula."""
    return bool(re.match(r"#(?!\d)|//", cell)) and not FAILED_FORMULA.fullmatch(cell)


def shown(cell: str) -> str:
    """Return a cell's text as a message quotes it."""
    return "a formula with no value" if FAILED_FORMULA.fullmatch(cell) else quote(cell)


def row_error(number: int, problem: str, sheet: str | None = None) -> FormatError:
    """Return the error for a problem in a row, which may be on another sheet."""
    place = f"Row {number} of the sheet {quote(sheet)}" if sheet else f"Row {number}"
    return FormatError(f"{place}: {problem.rstrip('.')}.", line=number)


def stray_row(row: Row, problem: str) -> FormatError:
    """Return the error for a row that may be a slip, or may be no part of the deck or board."""
    return row_error(row.number, f"{problem}. If this is a note, {HOW_TO_SKIP}")
