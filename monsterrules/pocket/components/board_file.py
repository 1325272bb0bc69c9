"""Reading a board from a grid of text."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from monsterrules.core.errors import FormatError
from monsterrules.core.rulebook import implements
from monsterrules.core.words import counted, quote
from monsterrules.pocket.components.board import (
    CELLS,
    MAX_SIDE,
    NO_SPACE,
    TERRITORIES,
    Board,
    space_name,
)
from monsterrules.pocket.components.sheet import cells_of, row_error, sheet_lines

_MAX_ROWS = _MAX_COLUMNS = 200  # the grid, and the titles and notes around it


@implements("pocket.board.territories", "pocket.board.specials")
def parse_board(text: str | bytes) -> Board:
    """Read a board: a grid of cells parted by spaces, tabs, commas or semicolons.

    A cell is ``V``, ``S``, ``I`` or ``N`` for its territory, and then ``o`` for a mouth, ``f`` for
    a force field or ``t`` for a transporter. ``*`` is the start, and ``.`` is no space. It takes
    text as spreadsheets save it. Anything unclear raises `FormatError`, with the place.
    """
    rows = _without_titles(_rows(*sheet_lines(text, "board")))
    columns = [i for row in rows.values() for i, cell in enumerate(row) if _is_cell(cell)]
    left = min(columns)
    _check_lengths(rows, left, max(columns))
    grid: list[tuple[str, ...]] = []
    for number, row in rows.items():
        cells = [cell or NO_SPACE for cell in row[left : max(columns) + 1]]
        for column, cell in enumerate(cells[:MAX_SIDE]):
            if not _is_cell(cell):
                raise row_error(
                    number,
                    f"{quote(cell)} at {space_name(column, len(grid))} is not a cell. Write V, S, "
                    "I or N, then o, f or t for a special space; * for the start; . for no space",
                )
        grid.append(tuple(cell.capitalize() for cell in cells))
    return Board(tuple(grid))


def _is_cell(text: str) -> bool:
    return text == NO_SPACE or text.capitalize() in CELLS


def _rows(lines: Sequence[str], separators: str) -> dict[int, list[str]]:
    """The cells of each row that has any, by the row's number."""
    rows: dict[int, list[str]] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip(' "' + separators):
            continue
        row = _split(line, separators)
        while len(row) > _MAX_COLUMNS and not row[-1]:
            row.pop()
        if len(rows) == _MAX_ROWS or len(row) > _MAX_COLUMNS:
            raise row_error(number, f"a board has a limit of {MAX_SIDE} by {MAX_SIDE} cells")
        if any(row):
            rows[number] = row
    return rows


def _split(line: str, separators: str) -> list[str]:
    """The line's cells, by whichever separator finds the most. A blank one keeps its place."""
    loose = line.translate(dict.fromkeys(map(ord, separators + '"'), " ")).split()
    splits = [cells_of(line, separator) for separator in separators if separator in line]
    best = max(splits, key=lambda cells: sum(map(_is_cell, cells)), default=loose)
    # Cells that still hold several of the board's were parted by spaces too.
    crowded = any(cell.split()[1:] and all(map(_is_cell, cell.split())) for cell in best)
    return loose if crowded or sum(map(_is_cell, best)) * 2 <= sum(map(_is_cell, loose)) else best


def _without_titles(rows: dict[int, list[str]]) -> dict[int, list[str]]:
    width = max((sum(map(_is_cell, row)) for row in rows.values()), default=0)
    top = next((number for number, row in rows.items() if not _is_title(row, width)), None)
    kept = {number: row for number, row in rows.items() if top and number >= top}
    if not any(_is_cell(cell) for row in kept.values() for cell in row):
        raise FormatError("The board has no rows of cells. For a path, use load_board.")
    return kept


def _is_title(row: list[str], width: int) -> bool:
    """A title, or a row of column letters. What may be a misspelt row of the board is neither."""
    words = [cell.upper() for cell in row if cell]
    valid = sum(map(_is_cell, words))
    if len(words) > 1 and words == list(ascii_uppercase[: len(words)]):
        return True
    run_together = "".join(words).replace("O", "").replace("F", "").replace("T", "")
    if len(run_together) == width and all(map(_is_cell, run_together)):
        return False
    if len(row) < width - 1:
        return valid < len(words)
    misspelt = len(words) == width and all(len(w) <= 2 or w.lower() in TERRITORIES for w in words)
    return valid * 2 < len(words) and not misspelt


def _check_lengths(rows: dict[int, list[str]], left: int, right: int) -> None:
    """A row that is short or long has lost or gained a cell somewhere, and nobody can say where."""
    lengths = {number: len(row[left : right + 1]) for number, row in rows.items()}
    usual = Counter(lengths.values()).most_common(1)[0][0]
    for number, length in lengths.items():
        if length != usual:
            has = f"it has {counted(length, 'cell')} where most rows have {usual}"
            raise row_error(number, f"{has}; write . for no space")
