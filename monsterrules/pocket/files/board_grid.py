"""Finding a board's grid among titles, headings, notes and keys.

The grid is a rectangle. It begins at the longest stretch of cells, and grows over every row and
neighbouring column that is not plainly something else. What is wrong inside it is then refused.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from monsterrules.common.errors import FormatError
from monsterrules.common.words import quote
from monsterrules.pocket.components.board import MAX_SIDE
from monsterrules.pocket.files.board_cells import (
    are_headings,
    cells_in,
    describes_a_space,
    is_cell,
    is_explained,
    is_prose,
)
from monsterrules.pocket.files.rows import Row, row_error, shown

ADVICE = "If it is no part of the board, delete it or put # before it"


def find_grid(rows: Sequence[Row]) -> tuple[list[Row], range]:
    """Return the rows that the grid lies in, and its columns."""
    first = max(rows, key=lambda row: len(_longest_stretch(row)), default=Row(0, []))
    if not (stretch := _longest_stretch(first)):
        raise FormatError("The board has no rows of cells, such as: I  It  Io  N  No")
    middle, columns = stretch[(len(stretch) - 1) // 2], range(stretch[0], stretch[-1] + 1)
    taken: set[int] = set()
    while more := {first.number, *(r.number for r in rows if _may_be_a_row(r, columns))} - taken:
        taken |= more
        body = [row for row in rows if min(taken) <= row.number <= max(taken)]
        columns = range(_edge(body, middle, -1), _edge(body, middle, 1) + 1)
        if len(columns) > MAX_SIDE or len(body) > MAX_SIDE:
            break
    return body, columns


def has_a_run(words: Sequence[str], width: int) -> bool:
    """Return whether three cells stand together, and repeat or make up half of a row."""
    for like_cells, group in groupby(filter(None, words), lambda word: cells_in(word) > 0):
        size, cells = sum(map(cells_in, run := list(group))), list(filter(is_cell, run))
        if like_cells and size >= 3 and (2 * size >= width or len(set(cells)) < len(cells)):
            return True
    return False


def check_surroundings(body: Sequence[Row], columns: range) -> None:
    """Refuse what may be the board's and was left out, and what may not be and was taken in."""
    for edge, step in (columns[0], -1), (columns[-1], 1):
        _check_beside(body, edge, step)
        _check_for_a_key(body, edge, step)
    for rows, mark in (body, "N"), (body[::-1], "S"):
        _check_for_a_compass(rows, columns, mark)


def _longest_stretch(row: Row) -> list[int]:
    """Return the columns of the most cells that no other word parts."""
    filled = [column for column, word in enumerate(row.cells) if word]
    runs = (list(run) for cell, run in groupby(filled, lambda c: is_cell(row.cells[c])) if cell)
    return max(runs, key=len, default=[])


def _may_be_a_row(row: Row, columns: range) -> bool:
    """Return whether a row may be the board's, however it is typed, and so is no title or key."""
    words, width = [word for word in row.cells if word], len(columns)
    if are_headings(words):
        return False
    if has_a_run(words, width) or all(map(is_cell, words)):
        return True
    # A board repeats its words, as a sentence does not: "Eis Eis Eis Stadt", or "1 1 2 2".
    parts = words if words[1:] else re.findall(r"[^\W\d_]+", words[0][:200])
    parts = [part for part in parts if part.strip("-=_+~")]
    if len(parts) >= max(3, 2 * len(set(parts))):
        return True
    inside = [row.cells[column] for column in columns if row.cell(column)]
    cells = sum(is_cell(row.cell(column)) and not is_explained(row, column) for column in columns)
    if 2 * (cells + sum(map(describes_a_space, inside))) > width:
        return True
    if len(row.cells) < columns.stop:  # a short title may have a word such as "it"
        is_a_sentence = all(row.cells) and any(map(is_prose, words))
        return cells > 0 and all(map(cells_in, inside)) and not is_a_sentence
    if len(inside) == width and max(map(len, inside)) <= 2:
        return True
    return bool(inside) and (2 * cells >= len(inside) or all(map(cells_in, inside)))


def _edge(body: Sequence[Row], column: int, step: int) -> int:
    """Return the grid's last column in one direction: the next is empty, headings or a key."""
    while True:
        words = [row.cell(column + step) for row in body]
        cells = list(filter(is_cell, words))
        explained = sum(is_explained(row, column + step) for row in body)
        if not cells or are_headings(words) or 1 < len(cells) == len(set(cells)) == explained:
            return column
        column += step


def _check_beside(body: Sequence[Row], edge: int, step: int) -> None:
    """Going out from the grid, a note or a key must come before anything like a cell."""
    beyond = range(edge + step, max(len(row.cells) for row in body) if step > 0 else -1, step)
    columns = [c for c in beyond if not are_headings([row.cell(c) for row in body])]
    described = [row for row in body if describes_a_space(row.cell(edge + step))]
    if 2 * len(described) > len(body):
        problem = f"{shown(described[0].cell(edge + step))} may begin a column of spaces. {ADVICE}"
        raise row_error(described[0].number, problem)
    for row in body:
        for column in filter(row.cell, columns):
            word, begins_a_note = row.cell(column), is_prose(row.cell(column + step))
            if is_prose(word) or is_explained(row, column):
                break
            if (is_cell(word) or (cells_in(word) and column == edge + step)) and not begins_a_note:
                problem = "is not connected to it" if is_cell(word) else "is not a cell"
                raise row_error(row.number, f"{shown(word)} beside the board {problem}. {ADVICE}")


def _check_for_a_key(body: Sequence[Row], edge: int, step: int) -> None:
    """Refuse an outer column of a few different cells that has another sign of being a key."""
    entries = [row for row in body if is_cell(row.cell(edge))]
    cells = [row.cell(edge) for row in entries]
    if not len(body) > len(cells) == len(set(cells)) > 0:
        return
    noted = [row for row in body if row.cell(edge + step)]
    has_notes = noted == entries and len({row.cell(edge + step) for row in noted}) == len(noted) > 1
    is_unbroken = body.index(entries[-1]) - body.index(entries[0]) < len(entries)
    explained = all(is_explained(row, edge) for row in entries)
    if has_notes or explained or (is_unbroken and set(cells) >= set("VSIN")):
        why = "at the board's edge may begin a key. If not, write . in that column's empty cells"
        raise row_error(entries[0].number, f"{quote(cells[0])} {why}. {ADVICE}")


def _check_for_a_compass(rows: Sequence[Row], columns: range, mark: str) -> None:
    """Refuse the first of the rows if it shows two of the three signs of a stray mark."""
    cells = list(filter(None, map(rows[0].cell, columns)))
    steps = [abs(a.number - b.number) for a, b in pairwise(rows)]
    stands_apart = bool(steps) and steps[0] > min(steps)
    others_are_full = all(row.cell(column) for row in rows[1:] for column in columns)
    if (cells == [mark]) + stands_apart + (2 * len(cells) < len(columns) and others_are_full) >= 2:
        problem = "may be a compass mark or a key. If it is not, write . in that row's empty cells"
        raise row_error(rows[0].number, f"{quote(' '.join(cells))} {problem}. {ADVICE}")
