"""Reading a board from a grid of text."""

from collections import Counter

from monsterrules.common.words import counted
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import MAX_SIDE, NO_SPACE, Board, space_name
from monsterrules.pocket.files.board_cells import CONTENT, is_cell, likeness, words_of
from monsterrules.pocket.files.board_grid import ADVICE, Rows, check_surroundings, find_grid
from monsterrules.pocket.files.sheet import read_sheet, row_error, shown

_MAX_ROWS = 200  # the grid, and the titles and notes round it


@implements("pocket.board.territories", "pocket.board.specials")
def parse_board(text: str | bytes) -> Board:
    """Read a board: a grid of cells parted by spaces, tabs, commas or semicolons.

    A cell is ``V``, ``S``, ``I`` or ``N`` for its territory, and then ``o`` for a mouth, ``f`` for
    a force field or ``t`` for a transporter. ``*`` is the start, and ``.`` is no space. It takes
    text as people save and paste it, and the bytes of an ``.xlsx`` workbook. Anything unclear
    raises `FormatError`, with the place.
    """
    words: dict[int, list[str]] = {}
    for count, row in enumerate(read_sheet(text, "board", CONTENT.search, likeness)):
        if count == _MAX_ROWS:
            raise row_error(row.number, f"a board has a limit of {MAX_SIDE} by {MAX_SIDE} cells")
        words[row.number] = words_of(row)
    body, columns = find_grid({number: row for number, row in words.items() if any(row)})
    grid = {number: row[columns.start : columns.stop] for number, row in body.items()}
    _check_lengths(grid)
    _check_cells(grid)
    check_surroundings(body, columns)
    return Board(tuple(tuple(cell or NO_SPACE for cell in row) for row in grid.values()))


def _check_lengths(grid: Rows) -> None:
    """A row that is short or long has lost or gained a cell somewhere, and nobody can say where."""
    usual = Counter(map(len, grid.values())).most_common(1)[0][0]
    for number, row in grid.items():
        if len(row) != usual:
            fault = f"it has {counted(len(row), 'cell')} where most rows have {usual}"
            if odd := [word for word in row if word and not is_cell(word)]:
                raise row_error(number, f"{fault}, and {shown(odd[0])} is not a cell. {ADVICE}")
            raise row_error(number, f"{fault}; write . for no space. {ADVICE}")


def _check_cells(grid: Rows) -> None:
    for place, (number, row) in enumerate(grid.items()):
        for column, word in enumerate(row[:MAX_SIDE]):
            if word and not is_cell(word):
                raise row_error(
                    number,
                    f"{shown(word)} at {space_name(column, place)} is not a cell. Write V, S, I or "
                    "N, then o, f or t for a special space; * for the start; . for no space",
                )
