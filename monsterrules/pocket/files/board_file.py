"""Reading a board from a grid of cells."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from monsterrules.common.words import counted
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import MAX_SIDE, NO_SPACE, Board, space_name
from monsterrules.pocket.files.board_cells import CELL, MAX_WORDS, is_cell, reads_as_cell, words_of
from monsterrules.pocket.files.board_grid import ADVICE, check_surroundings, find_grid, has_a_run
from monsterrules.pocket.files.rows import Row, Sheet, row_error, shown
from monsterrules.pocket.files.sheet import read_file, read_sheet

# A line of cells and nothing else, or any line with three in a row.
_CONTENT = re.compile(
    rf"^[>\d ]*+[,;\t|\"]*+(?:{CELL}[\s,;|\"]*+)++$|(?<!\w){CELL}(?:[\s,;|\"]++{CELL}){{2}}(?!\w)",
    re.IGNORECASE,
)
_SPELLING = "Write V, S, I or N, with o, f or t if special; * for the start; or . for no space"


@implements("pocket.board.territories", "pocket.board.specials")
def parse_board(text: str | bytes) -> Board:
    r"""Return the board in a grid of cells that are parted by spaces, tabs, commas or semicolons.

    A cell is ``V``, ``S``, ``I`` or ``N`` for its territory, and then ``o`` for a mouth, ``f`` for
    a force field or ``t`` for a transporter. ``*`` is the start, and ``.`` is no space.

    >>> pocket.parse_board("If It Io Nf Nt\nSf St * No .\nSo Vf Vt Vo .").start
    'c2'

    :param text: The grid as text or bytes, or the bytes of an ``.xlsx`` workbook.
    :raises FormatError: If anything is unclear, or the grid is not a valid board.

    Rules:
        - pocket.board.territories: The four territories
        - pocket.board.specials: The special spaces
    """
    sheet = read_sheet(text, "board", _CONTENT.search, _neighbouring_cells)
    body, columns = find_grid([row for row in _rows_of_words(sheet) if any(row.cells)])
    for merge in sheet.merges:
        number = next((row.number for row in body if row.number in merge.rows), 0)
        if number and any(column in merge.columns for column in columns):
            raise row_error(number, f"unmerge {merge.name}, and give each space a cell of its own")
    grid = [Row(row.number, row.cells[columns.start : columns.stop]) for row in body]
    _check_grid(grid)
    check_surroundings(body, columns)
    for title, row in sheet.elsewhere:
        if has_a_run(words_of(row.cells), len(columns)):
            raise row_error(row.number, "it looks like more of a board. Hide or delete it", title)
    return Board(tuple(tuple(cell or NO_SPACE for cell in row.cells) for row in grid))


@implements("pocket.board.territories", "pocket.board.specials")
def load_board(path: str | os.PathLike[str]) -> Board:
    """Return the board in the file at a path, as `parse_board` reads it.

    >>> with open("board.txt", "w") as file:
    ...     print(pocket.BOARD, file=file)
    >>> pocket.load_board("board.txt")
    <pocket.Board: 9 by 9>

    :raises OSError: If the file cannot be opened.
    :raises FormatError: If anything in it is unclear. The message names the file and the row.

    Rules:
        - pocket.board.territories: The four territories
        - pocket.board.specials: The special spaces
    """
    return read_file(path, parse_board)


def _neighbouring_cells(rows: Iterable[Row]) -> int:
    """Count the cells that stand side by side, as a key's do not, up to what any board has."""
    marks = ([reads_as_cell(cell) for cell in row.cells[:MAX_WORDS]] for row in rows)
    return min(sum(a and b for row in marks for a, b in pairwise(row)), 8)


def _rows_of_words(sheet: Sheet) -> Iterator[Row]:
    for count, row in enumerate(sheet.rows):
        words = words_of(row.cells)
        if count == MAX_WORDS or len(words) > MAX_WORDS or any(row.cells[MAX_WORDS:]):
            raise row_error(row.number, f"a board has a limit of {MAX_SIDE} by {MAX_SIDE} cells")
        # A workbook leaves out the last cells of a row if they are empty.
        yield Row(row.number, words + [""] * (MAX_WORDS - len(words) if sheet.title else 0))


def _check_grid(grid: Sequence[Row]) -> None:
    """Refuse a row that has lost or gained a cell, and then any word that is no cell."""
    usual = Counter(len(row.cells) for row in grid).most_common(1)[0][0]
    for row in (row for row in grid if len(row.cells) != usual):
        odd = [f"{shown(word)} is not a cell" for word in row.cells if word and not is_cell(word)]
        problem = f"it has {counted(len(row.cells), 'cell')} where most rows have {usual}"
        raise row_error(row.number, f"{problem}; {[*odd, 'write . for no space'][0]}. {ADVICE}")
    for place, row in enumerate(grid):
        for column, word in enumerate(row.cells[:MAX_SIDE]):
            if word and not is_cell(word):
                problem = f"{shown(word)} at {space_name(column, place)} is not a cell. {_SPELLING}"
                raise row_error(row.number, problem)
