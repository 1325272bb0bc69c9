"""Rows and cells of text that a spreadsheet saved."""

import csv
import re
from collections.abc import Iterator, Sequence

from monsterrules.core.errors import FormatError
from monsterrules.core.limits import MAX_COMPONENT_BYTES
from monsterrules.core.text import clean_text

_SEPARATOR_LINE = re.compile(r'\s*"?sep *= *([^\s"]|\t)"?[\s,;]*', re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_LAST_LINE = "\ufeff"  # no cell holds it, so only an open quote can swallow it


def sheet_lines(source: str | bytes, what: str) -> tuple[list[str], str]:
    """The lines, and the separators that may part their cells. A ``sep=`` line is made blank."""
    lines = clean_text(source, what, MAX_COMPONENT_BYTES).translate(_INVISIBLE).split("\n")
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if declared := _SEPARATOR_LINE.fullmatch(lines[first][:200]):
        lines[first] = ""
        return lines, declared[1]
    return lines, ",;\t"


def cells_of(line: str, separator: str) -> list[str]:
    """The cells of one line, read alone."""
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [line]
    return [cell.strip() for cell in cells]


def rows_of(lines: Sequence[str], separator: str, first: int) -> Iterator[tuple[int, list[str]]]:
    """Each row with its number, as a spreadsheet shows it. A quoted cell may span lines."""
    text = (line + "\n" for line in [*lines, _LAST_LINE])
    reader, number = csv.reader(text, delimiter=separator, skipinitialspace=True), first
    try:
        while (cells := next(reader)) != [_LAST_LINE]:
            if any(_LAST_LINE in cell for cell in cells):
                raise row_error(number, "a quotation mark is never closed")
            yield number, [cell.strip() for cell in cells]
            number += 1
    except csv.Error as error:
        raise row_error(number, str(error)) from None


def row_error(number: int, fault: str) -> FormatError:
    return FormatError(f"Row {number}: {fault.rstrip('.')}.", line=number)
