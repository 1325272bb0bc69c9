"""Taking a board's rows from a sheet, without the titles, comments and labels round them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from string import ascii_uppercase

from monsterrules.common.errors import FormatError
from monsterrules.common.text_input.pasting import normalize_keyword
from monsterrules.common.words import counted
from monsterrules.pocket.components.board import CELLS, MAX_SIDE, NO_SPACE
from monsterrules.pocket.files.rows import (
    MAX_COLUMNS,
    Row,
    Sheet,
    is_comment,
    row_error,
    shown,
    stray_row,
)

_MAX_ROWS = 200  # with room for titles and comments
_WORD = re.compile(r"[^\W_]+|(?<!\w)[*.?]")
# Cells, whether apart or run together, and what people write in place of one.
_MEANT_AS_CELL = re.compile(
    r"(?:[VSIN][oft]?)++|[*.?]|volcano|swamp|ice|city|nyc|start", re.IGNORECASE
)


def board_rows(sheet: Sheet) -> list[Row]:
    """Return the grid's rows. Each cell has its usual spelling, and stays in its column."""
    rows = _split(sheet)
    width = max((count_cells(row.cells) for row in rows), default=0)
    length = _usual_length(rows)
    rows = [_before_comment(row, length) for row in rows]
    rows = list(dropwhile(lambda row: _is_title(row, width), (row for row in rows if row.filled)))
    for edge in 0, -1:
        if rows and _labels_the_columns(rows[edge].filled):
            del rows[edge]
    if not any(count_cells(row.cells) for row in rows):
        raise FormatError("The board has no rows of cells, such as: I  It  Io  N  No")
    _check_lengths(rows)
    return _without_row_labels(rows)


def is_cell(word: str) -> bool:
    return word in CELLS or word == NO_SPACE


def count_cells(words: Sequence[str]) -> int:
    """Return how many of the words are cells, in any spelling."""
    return sum(is_cell(_respelt(word.strip(' "'))) for word in words[:MAX_COLUMNS])


def words_in(row: Row) -> list[str]:
    """Return a row's words, whatever parts them."""
    return " ".join(row.cells).split()


def _respelt(word: str) -> str:
    """Return a cell in its usual spelling, and any other word as it is."""
    cell = normalize_keyword(word).capitalize() if len(word) < 4 else word
    return cell if is_cell(cell) else word


def _split(sheet: Sheet) -> list[Row]:
    """Return the rows as the table has them or, if spaces part most cells, cut at the spaces."""
    for count, row in enumerate(sheet.rows):
        if count == _MAX_ROWS or any(row.cells[MAX_COLUMNS:]):
            raise row_error(row.number, f"a board has a limit of {MAX_SIDE} by {MAX_SIDE} cells")
    in_table = sum(count_cells(row.cells) for row in sheet.rows)
    is_spaced = 2 * in_table < sum(count_cells(words_in(row)) for row in sheet.rows)
    rows = []
    for row in sheet.rows:
        words = words_in(row) if is_spaced else row.cells[:MAX_COLUMNS]
        if sheet.title and not is_spaced:  # a workbook leaves out a row's last cells if empty
            words += [""] * (MAX_COLUMNS - len(words))
        rows.append(Row(row.number, [_respelt(word) for word in words]))
    return rows


def _before_comment(row: Row, usual_length: int) -> Row:
    """Return the cells that come before any comment."""
    first, *rest = row.filled
    # In "# I I N" the # may be meant as no space, unless it makes the row too long. The whole row
    # is then kept, to be refused. In "# I,I,N" it cannot be.
    is_full_row = len(row.cells) == usual_length and all(is_cell(w) or w == "#" for w in rest)
    if is_full_row and count_cells(rest) > 1 and not count_cells([first.lstrip("#/")]):
        return row
    return Row(row.number, list(takewhile(lambda word: not is_comment(word), row.cells)))


def _is_title(row: Row, width: int) -> bool:
    """Return whether a row above the grid cannot be its top row, however that might be typed."""
    words = _WORD.findall(" ".join(row.cells))[:MAX_COLUMNS]
    others = [word for word in words if not _MEANT_AS_CELL.fullmatch(word)]
    first_cells = [word for word in words[: width + 1] if word not in others]
    signs_of_a_row = (
        all(len(word) <= 2 for word in others),  # no real word: "l l C x"
        len(row.filled) == width,  # one word for each space
        len(first_cells) >= min(width / 2, max(3, len(others))),  # cells, then a typo or a note
        "" in row.cells and count_cells(row.cells) > 0,  # a few cells among empty ones
        any(word == after for word, after in pairwise(words)),  # "lava lava mud"
        2 * len(set(words)) <= len(words),  # "lava mud lava mud"
    )
    return not any(signs_of_a_row)


def _are_labels(words: Sequence[str]) -> bool:
    """Return whether the words count from A, 0 or 1, in either direction."""
    labels, size = [word.upper().strip(".:)") for word in words], len(words)
    series = ascii_uppercase[:size], range(size), range(1, size + 1)
    return size > 1 and any(list(map(str, each)) in (labels, labels[::-1]) for each in series)


def _labels_the_columns(words: Sequence[str]) -> bool:
    """Return whether a row is labels, perhaps after a word in the corner."""
    return _are_labels(words) or (not is_cell(words[0]) and _are_labels(words[1:]))


def _without_row_labels(rows: list[Row]) -> list[Row]:
    """Empty the first filled cell of each row of cells, if those number or letter the rows."""
    labels = {row.number: row.filled[0] for row in rows if count_cells(row.filled[1:])}
    if _are_labels(list(labels.values())):
        for row in (row for row in rows if row.number in labels):
            row.cells[row.cells.index(labels[row.number])] = ""
    return rows


def _usual_length(rows: Sequence[Row]) -> int:
    lengths = Counter(len(row.cells) for row in rows if count_cells(row.cells))
    return max(lengths, key=lengths.__getitem__, default=0)


def _check_lengths(rows: Sequence[Row]) -> None:
    """Refuse a row that has lost or gained a cell. Empty cells right of the board do not count."""
    usual = _usual_length(rows)
    used = [c for row in rows for c, word in enumerate(row.cells[:usual]) if is_cell(word)]
    end = max(used, default=0) + 1
    for row in rows:
        if len(row.cells) < end or any(row.cells[usual:]):
            odd = [word for word in row.filled if not is_cell(word) and not word.isdigit()]
            cause = f"{shown(odd[0])} is not a cell" if odd else "write . for no space"
            size = counted(len(row.cells), "cell")
            raise stray_row(row, f"it has {size} where most rows have {end}; {cause}")
