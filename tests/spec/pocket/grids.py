"""A board as the rows of cells in which it is written."""

from monsterrules import pocket

LETTERS = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city", "*": None}
MARKS = {"o": "mouth", "f": "field", "t": "transporter"}


def rows_of(board):
    return [line.split() for line in str(board).splitlines()]


def cell_of(board, name):
    return rows_of(board)[int(name[1:]) - 1][ord(name[0]) - ord("a")]


def board_of(rows):
    return pocket.parse_board("\n".join(map(" ".join, rows)))


def with_cell(board, name, cell):
    rows = rows_of(board)
    rows[int(name[1:]) - 1][ord(name[0]) - ord("a")] = cell
    return board_of(rows)
