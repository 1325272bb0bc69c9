"""Splitting a deck's or a board's file into rows and cells, whether it is text or a workbook."""

import csv
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Final, TypeAlias, TypeVar

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_CARDS, MAX_COMPONENT_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.text_input.pasting import FENCE, plain_lines
from monsterrules.common.words import printable, quote
from monsterrules.pocket.files.rows import Row, Sheet, row_error
from monsterrules.pocket.files.workbook import read_workbook

T = TypeVar("T")
Score: TypeAlias = Callable[[Sequence[str]], int]  # how well a row's cells suit a reader

SEPARATORS: Final = ",;\t|"
TOP_ROWS: Final = 100

_MAX_ROWS = 10 * MAX_CARDS
_PATH = re.compile(r"[^\n]{1,300}\.(csv|tsv|txt|xlsx?)", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'\s*+"?sep *+= *+([^\s"]|\t)"?[\s,;]*+', re.IGNORECASE)


def read_file(path: str | os.PathLike[str], parse: Callable[[bytes], T]) -> T:
    """Return what `parse` makes of a file's bytes. This is all of the game's I/O."""
    try:
        with Path(path).open("rb") as file:  # Path refuses bytes, which may be the file itself
            data = file.read(MAX_COMPONENT_BYTES + 1)
    except (TypeError, ValueError):
        raise FormatError(f"Expected the path of a file, not {quote(path)}.") from None
    try:
        return parse(data)
    except FormatError as error:
        raise FormatError(f"{printable(os.fsdecode(path))}: {error}", line=error.line) from None


def read_sheets(source: str | bytes, what: str, score: Score) -> list[Sheet]:
    """Return a text's one sheet, or a workbook's sheets with the best by `score` first."""
    if isinstance(source, bytes | bytearray) and source.startswith(b"PK\x03\x04"):
        sheets = read_workbook(source, what) or [Sheet([])]
        return sorted(sheets, key=lambda sheet: -_best(score, (row.cells for row in sheet.rows)))
    if isinstance(source, str) and _PATH.fullmatch(source):
        raise FormatError(f"{quote(source)} is a path and not a {what}. Read it with load_{what}.")
    text = clean_text(source, what, MAX_COMPONENT_BYTES, save_as='"CSV UTF-8" or as .xlsx')
    lines = [
        (n, line) for n, line in enumerate(plain_lines(text), 1) if line.strip(SEPARATORS + " ")
    ]
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0][1])):  # as Excel writes
        separator, lines = declared[1], lines[1:]
    else:
        marks = sorted(SEPARATORS, key=text.count, reverse=True)  # the commonest wins a tie
        separator = max(marks, key=lambda m: _best(score, (line.split(m) for _, line in lines)))
    rows = list(islice(csv_rows(lines, separator), _MAX_ROWS + 1))
    if len(rows) > _MAX_ROWS:
        raise row_error(rows[-1].number, f"a file has a limit of {_MAX_ROWS:,} filled rows")
    fences = [number for number, line in enumerate(text.split("\n"), 1) if FENCE.fullmatch(line)]
    return [Sheet(rows, fences=fences)]


def csv_rows(lines: Sequence[tuple[int, str]], separator: str) -> Iterator[Row]:
    """Yield the filled rows of CSV, given its lines with their numbers."""
    # Strict CSV allows spaces before a quoted cell, but none after it.
    mark = re.escape(separator)
    quoted_cell = re.compile(rf'(?<![^{mark}])( *+"(?:[^"]|"")*+") *+(?![^{mark}])')
    texts = (quoted_cell.sub(r"\1", line) + "\n" for _, line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    breaks = 0  # within cells so far: a spreadsheet does not count them as rows
    while reader.line_num < len(lines):
        first_line = lines[reader.line_num][0]
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error as error:
            problem = 'a quotation mark is out of place or never closed; in a name, write it as ""'
            is_too_long = "limit" in str(error)
            raise row_error(first_line - breaks, str(error) if is_too_long else problem) from None
        if any(cells):
            yield Row(first_line - breaks, cells)
        breaks += lines[reader.line_num - 1][0] - first_line


def _best(score: Score, rows: Iterable[Sequence[str]]) -> int:
    return max(map(score, islice(filter(any, rows), TOP_ROWS)), default=0)
