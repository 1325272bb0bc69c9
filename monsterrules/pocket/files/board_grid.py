"""Finding a board's grid among titles, headings, notes and keys.

The grid is a rectangle. It begins at the longest stretch of cells in the file, and grows until it
holds every row that may be the board's and every neighbouring column with a cell in it. So it errs
on the large side, and what is wrong inside it is refused by name. Last, whatever lies round it must
plainly be something else: a word, a heading or a key.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

from monsterrules.common.errors import FormatError
from monsterrules.common.words import quote
from monsterrules.pocket.components.board import MAX_SIDE, TERRITORIES
from monsterrules.pocket.files.board_cells import (
    are_headings,
    cells_in,
    is_cell,
    is_explained,
    is_prose,
)
from monsterrules.pocket.files.sheet import row_error, shown

Rows: TypeAlias = Mapping[int, Sequence[str]]  # each row's words, by its number

ADVICE = "If it is no part of the board, delete it or put # before it"


def find_grid(rows: Rows) -> tuple[Rows, range]:
    """The rows that the grid lies in, and its columns."""
    stretches = {number: _longest_stretch(words) for number, words in rows.items()}
    first = max(rows, key=lambda number: len(stretches[number]), default=0)
    if not rows or not stretches[first]:
        raise FormatError("The board has no rows of cells, such as: I  It  Io  N  No")
    stretch = stretches[first]
    middle, columns = stretch[(len(stretch) - 1) // 2], range(stretch[0], stretch[-1] + 1)
    plainly = {first} | {n for n, words in rows.items() if _has_a_run(words, len(stretch))}
    taken: set[int] = set()
    while more := {n for n in rows if n not in taken and (n in plainly or _fits(rows[n], columns))}:
        taken |= more
        body = {n: words for n, words in rows.items() if min(taken) <= n <= max(taken)}
        columns = range(_edge(body, middle, -1), _edge(body, middle, 1) + 1)
        if len(columns) > MAX_SIDE or len(body) > MAX_SIDE:
            break
    return body, columns


def check_surroundings(body: Rows, columns: range) -> None:
    """Refuse what may be the board's and was left out, and what may not be and was taken in."""
    for edge, step in (columns[0], -1), (columns[-1], 1):
        _check_beside(body, edge, step)
        _check_for_a_key(body, edge, step)
    _check_for_a_compass({n: words[columns.start : columns.stop] for n, words in body.items()})


def _longest_stretch(words: Sequence[str]) -> list[int]:
    """The places of the most cells that no other word parts."""
    filled = [place for place, word in enumerate(words) if word]
    runs = (list(run) for cell, run in groupby(filled, lambda p: is_cell(words[p])) if cell)
    return max(runs, key=len, default=[])


def _has_a_run(words: Sequence[str], width: int) -> bool:
    """Whether it is the board's wherever it lies: it is all cells, or has several together."""
    given = [word for word in words if word]
    if are_headings(given):
        return False
    for run in (list(run) for like, run in groupby(given, lambda w: cells_in(w) > 0) if like):
        size, cells = sum(map(cells_in, run)), list(filter(is_cell, run))
        if size >= 3 and (2 * size >= width or len(set(cells)) < len(cells)):
            return True
    return all(map(is_cell, given))


def _fits(words: Sequence[str], columns: range) -> bool:
    """Whether what it has in the grid's columns may be a row, however badly typed."""
    inside = [place for place in columns if _at(words, place)]
    if not inside or are_headings(words) or _is_a_title(words, columns):
        return False
    given = [words[place] for place in inside]
    cells = sum(is_cell(words[p]) and not is_explained(words, p) for p in inside)
    if len(words) < columns.stop:
        return cells > 0 and all(map(cells_in, given))
    brief = all(len(word) <= 2 or word.lower() in TERRITORIES for word in given)
    full = len(inside) == len(columns)
    return 2 * cells >= len(given) or all(map(cells_in, given)) or (brief and full)


def _is_a_title(words: Sequence[str], columns: range) -> bool:
    """A sentence that begins left of the grid may run over it with a word such as "it"."""
    has_a_pair = any(cells_in(a) and cells_in(b) for a, b in pairwise(words))
    has_prose = any(map(is_prose, words[: columns.stop]))
    return columns.start > 0 and all(words) and has_prose and not has_a_pair


def _edge(body: Rows, column: int, step: int) -> int:
    """The last column of the grid in one direction."""
    while _is_the_boards(body, column + step):
        column += step
    return column


def _is_the_boards(body: Rows, column: int) -> bool:
    words = _column(body, column)
    return any(map(is_cell, words)) and not are_headings(words) and not _is_a_key(body, column)


def _is_a_key(body: Rows, column: int) -> bool:
    """Whether the column's cells all differ, and each has its meaning beside it."""
    entries = [words for words in body.values() if is_cell(_at(words, column))]
    differ = 1 < len(entries) == len({words[column] for words in entries})
    return differ and all(is_explained(words, column) for words in entries)


def _check_beside(body: Rows, edge: int, step: int) -> None:
    """Going out from the grid, a word or a key must come before anything like a cell."""
    reach = range(edge + step, max(map(len, body.values())) if step > 0 else -1, step)
    labels = {c for c in reach if are_headings(_column(body, c))}
    for number, words in body.items():
        for column in (c for c in reach if _at(words, c) and c not in labels):
            word, begins_a_note = words[column], is_prose(_at(words, column + step))
            if is_prose(word) or (is_cell(word) and is_explained(words, column)):
                break
            if (is_cell(word) or (cells_in(word) and column == edge + step)) and not begins_a_note:
                fault = "is not connected to it" if is_cell(word) else "is not a cell"
                raise row_error(number, f"{shown(word)} beside the board {fault}. {ADVICE}")


def _check_for_a_key(body: Rows, edge: int, step: int) -> None:
    """An outer column may be a key that `_is_a_key` cannot be sure of."""
    entries = {n: words for n, words in body.items() if is_cell(_at(words, edge))}
    cells = [words[edge] for words in entries.values()]
    if len(entries) == len(body) or len(set(cells)) < len(cells):
        return
    notes = {n: _at(words, edge + step) for n, words in body.items() if _at(words, edge + step)}
    glossed = notes.keys() == entries.keys() and len(set(notes.values())) == len(notes) > 1
    in_one_run = sum(is_entry for is_entry, _ in groupby(body, entries.__contains__)) == 1
    explained = all(is_explained(words, edge) for words in entries.values())
    if entries and (glossed or explained or (in_one_run and set(cells) >= set("VSIN"))):
        raise row_error(
            min(entries),
            f"{quote(cells[0])} at the board's edge may begin a key. If it is a space, write . "
            f"in that column's empty cells. {ADVICE}",
        )


def _check_for_a_compass(grid: Rows) -> None:
    """The first or last row is in doubt if it shows two of the three signs of a stray mark."""
    numbers = list(grid)
    for (outer, *others), mark in (numbers, "N"), (numbers[::-1], "S"):
        cells = list(filter(None, grid[outer]))
        steps = [abs(a - b) for a, b in zip([outer, *others], others, strict=False)]
        is_the_mark = cells == [mark] and len(grid[outer]) > 1
        stands_apart = bool(steps) and steps[0] > min(steps)
        alone_has_gaps = 2 * len(cells) < len(grid[outer]) and all(all(grid[n]) for n in others)
        if is_the_mark + stands_apart + alone_has_gaps >= 2:
            raise row_error(
                outer,
                f"{quote(' '.join(cells))} may be a compass mark or a key. If it is a row of the "
                f"board, write . in its empty cells. {ADVICE}",
            )


def _column(body: Rows, column: int) -> list[str]:
    return [_at(words, column) for words in body.values()]


def _at(words: Sequence[str], column: int) -> str:
    return words[column] if 0 <= column < len(words) else ""
