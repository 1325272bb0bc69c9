"""Splitting a deck's or a board's file into rows and cells, whether it is text or a workbook."""

import csv
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Final, TypeVar

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_COMPONENT_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.text_input.pasting import IsContent, strip_paste_markup, without_numbering
from monsterrules.common.words import printable, quote
from monsterrules.pocket.files.rows import NO_VALUE, Row, Sheet
from monsterrules.pocket.files.workbook import read_workbook

T = TypeVar("T")
TOP_ROWS: Final = 100

_SEPARATORS = ",;\t|"
_PATH = re.compile(r"[^\n]{1,300}\.(csv|tsv|txt|xlsx?)", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'\s*"?sep *= *([^\s"]|\t)"?[\s,;]*', re.IGNORECASE)
_RULE = re.compile(r"(?=.*?(?:---|===|[|+][ :]*[-=]+[ :]*[|+]))[-=+:|\s]++")
_FAILED = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!)")
_CURLY_CELL = re.compile(r"(?<![^,;\t|]) *+\u201c([^\u201c\u201d]*+)\u201d *+(?![^,;\t|])")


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


def read_sheet(
    source: str | bytes, what: str, is_content: IsContent, score: Callable[[Iterable[Row]], int]
) -> Sheet:
    """Return the sheet that holds a file's deck or board, and the rows that lie outside it.

    `score` says how much some first rows look like a deck or a board. It chooses among the
    separators of a text, and among the sheets of a workbook.
    """
    if isinstance(source, bytes | bytearray) and source.startswith(b"PK\x03\x04"):
        sheets = read_workbook(source, what)
        best = max(sheets, key=lambda s: score(islice(s.rows, TOP_ROWS)), default=Sheet([], []))
        others = [(s.title, row) for s in sheets if s.rows != best.rows for row in s.rows]
        return best._replace(elsewhere=others)
    if isinstance(source, str) and _PATH.fullmatch(source):
        raise FormatError(f"{quote(source)} is a path and not a {what}. Read it with load_{what}.")
    text = clean_text(source, what, MAX_COMPONENT_BYTES).replace("\u2502", "|")
    lines, message = strip_paste_markup(text, is_content)
    filled = [
        (number, _FAILED.sub(NO_VALUE, line))
        for number, line in enumerate(without_numbering(lines, is_content), 1)
        if line.replace('""', "").strip(" " + _SEPARATORS) and not _RULE.fullmatch(line)
    ]
    if filled and (declared := _SEPARATOR_LINE.fullmatch(filled[0][1][:200])):  # as Excel writes
        separator, filled = declared[1], filled[1:]
    else:
        top = filled[: 10 * TOP_ROWS]  # a row may have several lines
        marks = sorted(_SEPARATORS, key=text.count, reverse=True)
        separator = max(marks, key=lambda m: score(islice(_rows(top, m, is_content), TOP_ROWS)))
    outside = (_row(number, line, separator) for number, line in message if line)
    return Sheet(_rows(filled, separator, is_content), ((None, r) for r in outside if any(r.cells)))


def _rows(lines: Sequence[tuple[int, str]], separator: str, is_content: IsContent) -> Iterator[Row]:
    """Yield the rows of numbered lines. A quoted cell may span lines, but never takes in a row."""
    # After the last line comes an empty one, which only a quotation left open can take in.
    texts = (_with_straight_quotes(line) + "\n" for _, line in chain(lines, [(0, "")]))
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    folded = 0  # the line breaks within cells so far, which a spreadsheet does not count
    while (start := reader.line_num) < len(lines):
        try:
            cells, problem = next(reader), ""
        except csv.Error as error:
            cells, problem = [], str(error)
        span = lines[start : reader.line_num]
        broken = _misquoted("\n".join(line for _, line in span), separator)
        within = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
        if reader.line_num > len(lines):
            problem = "a quotation mark is never closed"
        elif span[1:] and (broken or any(separator in x and is_content(x) for x in within)):
            problem = "a stray quotation mark joins it to the rows below"
        if problem:
            for number, line in span:  # only the first is at fault, and it may be a mere title
                yield _row(number - folded, _with_straight_quotes(line), separator, problem)
                problem = ""
        elif any(cells := [cell.strip() for cell in cells]):
            yield Row(span[0][0] - folded, cells, misquoted=broken)
            folded += span[-1][0] - span[0][0]


def possible_rows(number: int, line: str) -> list[Row]:
    """Return the rows that a line may be, with the strictest first: standard CSV."""
    texts = line, _with_straight_quotes(line)
    return [_row(number, text, mark) for text in texts for mark in _SEPARATORS]


def _row(number: int, line: str, separator: str, problem: str = "") -> Row:
    """Return the row that one line makes when it is read alone."""
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        cells = [line]
    return Row(number, [cell.strip() for cell in cells], problem, _misquoted(line, separator))


def _misquoted(text: str, separator: str) -> list[int]:
    """Return the columns of a row in which text goes on after the closing quotation mark."""
    mark = re.escape(separator)
    cell = rf'(?: *+"(?:[^"]|"")*+"([^{mark}]*+)|[^{mark}]*+)(?:{mark}|$)'
    tails = re.findall(cell, text) if '"' in text else []
    return [column for column, tail in enumerate(tails) if tail.strip()]


def _with_straight_quotes(line: str) -> str:
    """Return the line with the quotation marks that a word processor has curled made straight."""
    if "\u201c" not in line or '"' in line:
        return line
    quoted = _CURLY_CELL.findall(line)
    # Round one cell that needs none, they may be part of a title.
    needed = len(quoted) > 1 or any(char in _SEPARATORS for cell in quoted for char in cell)
    return _CURLY_CELL.sub(r'"\1"', line) if needed else line
