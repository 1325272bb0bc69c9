"""The rows and cells of a deck's or a board's file, whether it is text or a workbook."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Final, NamedTuple, TypeAlias

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_COMPONENT_BYTES
from monsterrules.common.words import listed, quote
from monsterrules.pocket.files.workbook import NO_VALUE, is_workbook, sheets_of
from monsterrules.text_input.decoding import check_size, clean_text
from monsterrules.text_input.pasting import IsContent, strip_paste_markup, unnumbered

SEPARATORS: Final = ",;\t|"
TOP_ROWS: Final = 100

_PATH = re.compile(r"[^\n]{1,300}\.(csv|tsv|txt|xlsx?)", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'\s*"?sep *= *([^\s"]|\t)"?[\s,;]*', re.IGNORECASE)
_RULE = re.compile(r"(?=.*?(?:---|===|\|[ :]*-+[ :]*\|))[-=+:|\s]++")
_FAILED = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!)")
_CURLY_CELL = re.compile(r"(?<![^,;\t|]) *+\u201c([^\u201c\u201d]*+)\u201d *+(?![^,;\t|])")


class Row(NamedTuple):
    """A row that is not empty."""

    number: int  # as a spreadsheet shows it
    cells: list[str]
    fault: str = ""  # why the cells may not be what was meant
    whole: bool = False  # from a workbook, which leaves out a row's last empty cells


Likeness: TypeAlias = Callable[[Sequence[Row]], int]


def read_sheet(
    source: str | bytes, what: str, is_content: IsContent, likeness: Likeness
) -> Iterator[Row]:
    """The rows of a file.

    :param likeness: How much some first rows look like the thing that is wanted. It chooses among
        the separators of a text, and among the sheets of a workbook.
    """
    if is_workbook(source):
        check_size(len(source), what, MAX_COMPONENT_BYTES)
        return iter(_only_sheet(sheets_of(source, what), what, likeness))
    if isinstance(source, str) and _PATH.fullmatch(source):
        raise FormatError(f"{quote(source)} is a path and not a {what}. Read it with load_{what}.")
    text = clean_text(source, what, MAX_COMPONENT_BYTES).replace("\u2502", "|")
    lines = unnumbered(strip_paste_markup(text, is_content), is_content)
    separators = _declared(lines) or sorted(SEPARATORS, key=text.count, reverse=True)
    filled = [
        (n, _FAILED.sub(NO_VALUE, line)) for n, line in enumerate(lines, 1) if _is_filled(line)
    ]
    top = filled[: 10 * TOP_ROWS]  # a row may have several lines
    tops = {mark: [*islice(_rows_of(top, mark, is_content), TOP_ROWS)] for mark in separators}
    return _rows_of(filled, max(tops, key=lambda mark: likeness(tops[mark])), is_content)


def _rows_of(
    lines: Sequence[tuple[int, str]], separator: str, is_content: IsContent
) -> Iterator[Row]:
    """The rows of numbered lines. A quoted cell may span lines, but never swallows a row."""
    # After the last line comes an empty one, which only a quotation left open can take in.
    texts = (straightened(line) + "\n" for _, line in chain(lines, [(0, "")]))
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    folded = 0
    while (start := reader.line_num) < len(lines):
        try:
            cells, fault = next(reader), ""
        except csv.Error as error:
            cells, fault = [], str(error)
        span = lines[start : reader.line_num]
        if reader.line_num > len(lines):
            fault = "a quotation mark is never closed"
        elif span[1:] and not fault and _swallows(span, cells, separator, is_content):
            fault = "a stray quotation mark joins it to the rows below"
        if fault:
            for number, line in span:
                yield Row(number - folded, cells_of(line, separator), fault)
                fault = ""
        else:
            if any(cells := [cell.strip() for cell in cells]):
                yield Row(span[0][0] - folded, cells)
            folded += span[-1][0] - span[0][0]


def shown(cell: str) -> str:
    """A cell, for a message."""
    return "a formula with no value" if cell == NO_VALUE else quote(cell)


def row_error(number: int, fault: str) -> FormatError:
    return FormatError(f"Row {number}: {fault.rstrip('.')}.", line=number)


def _only_sheet(
    sheets: dict[str, dict[int, list[str]]], what: str, likeness: Likeness
) -> list[Row]:
    rows = {title: [Row(*row, whole=True) for row in sheets[title].items()] for title in sheets}
    scores = {title: likeness(rows[title][:TOP_ROWS]) for title in rows}
    if not scores:
        return []
    best = max(scores, key=scores.__getitem__)
    rivals = [title for title in scores if 2 * scores[title] > scores[best]]
    if any(rows[title] != rows[best] for title in rivals):
        raise FormatError(
            f"The sheets {listed(map(quote, rivals))} each look like a {what}. "
            "Hide or delete all but one."
        )
    return rows[best]


def _declared(lines: list[str]) -> list[str]:
    """The separator that Excel's ``sep=`` line gives, if there is one. That line is emptied."""
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if declared := _SEPARATOR_LINE.fullmatch(lines[first][:200]):
        lines[first] = ""
    return [declared[1]] if declared else []


def _is_filled(line: str) -> bool:
    """Whether it has more than empty cells, and is not a rule under a heading."""
    return bool(line.replace('""', "").strip(" " + SEPARATORS)) and not _RULE.fullmatch(line)


def straightened(line: str) -> str:
    """The line with the quotation marks that a word processor has curled made straight again."""
    if "\u201c" not in line or '"' in line:
        return line
    quoted = _CURLY_CELL.findall(line)
    # Round one cell that needs none, they may be part of a title.
    needed = len(quoted) > 1 or any(char in SEPARATORS for cell in quoted for char in cell)
    return _CURLY_CELL.sub(r'"\1"', line) if needed else line


def _swallows(
    span: Sequence[tuple[int, str]], cells: list[str], separator: str, is_content: IsContent
) -> bool:
    """Whether a quotation over several lines ends in mid-cell, or has whole rows inside it."""
    quoted = '"(?:[^"]|"")*+" *+'
    cell = rf' *+(?:{quoted}|(?!")[^{re.escape(separator)}]*+)'
    text = "\n".join(line for _, line in span)
    if not re.fullmatch(f"{cell}(?:{re.escape(separator)}{cell})*+", text):
        return True
    inside = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
    return any(separator in line and is_content(line) for line in inside)


def cells_of(line: str, separator: str) -> list[str]:
    """The cells of one line, read alone."""
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        cells = [line]
    return [cell.strip() for cell in cells]
