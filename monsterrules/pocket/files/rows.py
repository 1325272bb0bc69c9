"""The rows of a table, as the readers of decks and boards are given them."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from monsterrules.common.errors import FormatError
from monsterrules.common.words import quote

# Stands for a formula that failed or was never worked out. No text holds it: it is invisible.
NO_VALUE: Final = "\0"


class Row(NamedTuple):
    """A row that is not empty."""

    number: int  # as a spreadsheet shows it
    cells: list[str]
    problem: str = ""  # why the whole row may not be what was meant
    misquoted: Sequence[int] = ()  # the columns whose text goes on after its closing quotation mark

    def cell(self, column: int) -> str:
        """Return the text in a column, which is empty beyond either end of the row."""
        return self.cells[column] if 0 <= column < len(self.cells) else ""


class Merge(NamedTuple):
    """Cells of a workbook that are merged into one, such as ``A4:B4``."""

    name: str
    rows: range
    columns: range  # from 0


class Sheet(NamedTuple):
    """A text file, or one sheet of a workbook."""

    rows: Iterable[Row]
    # The file's other rows, each with its sheet's title: other sheets, or a message round a paste.
    elsewhere: Iterable[tuple[str | None, Row]]
    merges: Sequence[Merge] = ()
    title: str | None = None  # None for a text file


def shown(cell: str) -> str:
    """Return a cell's text as a message quotes it."""
    return "a formula with no value" if cell == NO_VALUE else quote(cell)


def row_error(number: int, problem: str, sheet: str | None = None) -> FormatError:
    """Return the error for a problem in a row, which may be on another sheet."""
    place = f"Row {number} of the sheet {quote(sheet)}" if sheet else f"Row {number}"
    return FormatError(f"{place}: {problem.rstrip('.')}.", line=number)
