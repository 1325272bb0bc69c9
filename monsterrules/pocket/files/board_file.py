"""Reading a board from a grid of cells."""

import os
from collections.abc import Sequence

from monsterrules.common.words import quote
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import NO_SPACE, Board
from monsterrules.pocket.files.board_rows import board_rows, count_cells, is_cell, words_in
from monsterrules.pocket.files.rows import Row, row_error, shown, stray_row
from monsterrules.pocket.files.sheet import read_file, read_sheets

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
    sheet, *other_sheets = read_sheets(text, "board", count_cells)
    rows = board_rows(sheet)
    for row in rows:
        for word in row.filled:
            if not is_cell(word):
                raise stray_row(row, f"{shown(word)} is not a cell. {_SPELLING}")
    used = [column for row in rows for column, cell in enumerate(row.cells) if cell]
    columns = range(min(used), max(used) + 1)
    sheet.check_unmerged(range(rows[0].number, rows[-1].number + 1), columns)
    grid = [Row(row.number, [row.cell(column) for column in columns]) for row in rows]
    _check_edges(grid)
    for other in other_sheets:
        for row in other.rows:
            if count_cells(words := words_in(row)) >= max(3, len(words) / 2):
                problem = "it may be more of the board. Hide or delete that sheet"
                raise row_error(row.number, problem, other.title)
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


def _check_edges(grid: Sequence[Row]) -> None:
    """Refuse an outer row or column that has empty cells, and just a compass mark or a key."""
    edges = [[(row, cell) for cell in row.cells] for row in (grid[0], grid[-1])]
    edges += [[(row, row.cells[column]) for row in grid] for column in (0, -1)]
    for edge in edges:
        filled = [(row, cell) for row, cell in edge if cell]
        marks = " ".join(sorted(cell for _, cell in filled))
        if len(filled) < len(edge) and marks in ("N", "S", "I N S V"):
            raise row_error(
                filled[0][0].number,
                f"{quote(marks)} at the board's edge may be a compass mark or a key. If so, delete "
                "it. If not, write . in the empty cells of that edge",
            )
