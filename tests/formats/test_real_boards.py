"""Boards among titles, comments and labels: all of the grid is read, or the doubt is named."""

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.formats.variants import as_csv, as_workbook, file_id, with_an_index

TEXT = str(pocket.BOARD)
ROWS = [line.split() for line in TEXT.splitlines()]
KEY = [["V", "volcano"], ["S", "swamp"], ["I", "ice"], ["N", "city"], *[["", ""]] * 5]
NOTE = "this is the side of the box where the lid has its hinge, by the logo"
COMPASS = ",,,,N,,,,\n"


def beside(notes):
    return as_csv(row + note for row, note in zip(ROWS, notes, strict=True))


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", f" # {NOTE}\n", 1),
        beside([[f"# {NOTE}"], *[[]] * 8]),
        TEXT.replace("\n", "\n# the next row was V V V V V V V V V\n", 1),
        TEXT.replace("\n", "\n// not sure of the next row\n", 1),
        as_csv([*ROWS, ["# V", *"VVVVVVVV"]]),
        "#" + COMPASS + as_csv(ROWS),
        "I made it\n" + as_csv(["", "", *row] for row in ROWS),
        "3 May 2026\nSo this is the board that is in my attic\n" + TEXT + "\n# V = volcano",
        "".join(f"{9 - n} {' '.join(row)}\n" for n, row in enumerate(ROWS)) + "a b c d e f g h i",
        as_csv([["row", *"123456789"], *([chr(65 + n), *row] for n, row in enumerate(ROWS))]),
        as_csv(with_an_index([list("012345678"), *ROWS])),
        as_workbook([["My board"], [], *(["", *row] for row in ROWS)]),
    ],
    ids=file_id,
)
def test_an_ordinary_board(data):
    assert pocket.parse_board(data) == pocket.BOARD


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("I I I I IN N N\n" + TEXT.partition("\n")[2], 1, "7 cells where most rows have 9"),
        (TEXT + "\nS S S S VV V V", 10, "7 cells where most rows have 9"),
        (COMPASS + ",,,,,,,,\n" + as_csv(ROWS), 1, "compass"),
        (COMPASS + as_csv(ROWS), 1, "compass"),
        (TEXT + "\nice ice-cave swamp volcano city nyc start ? ??", 10, "'ice' is not a cell"),
        (beside([["Vx"], *[[]] * 8]), 1, "'Vx' is not a cell"),
        (beside(pair[:1] for pair in KEY), 1, "a compass mark or a key"),
        (beside([["", "V"], *[["", ""]] * 8]), None, "not connected.* k1"),
        (TEXT.replace("\n", f" {NOTE}\n", 1), 1, "'this' is not a cell.* put # before it"),
        (beside([[NOTE], *[[]] * 8]), 1, "is not a cell.* put # before it"),
        (f",,,V,,,,,,{NOTE}\n" + as_csv(ROWS), 1, "is not a cell"),
        (beside(KEY), 1, "'volcano' is not a cell"),
        (TEXT + "\n\nV = volcano", 11, "put # before it"),
        (f"```\n{TEXT}\n```\n```\nS S S Sx\n```", 13, "'Sx' is not a cell"),
        (TEXT + "\n-- \nAnn", 10, "put # before it"),
        (as_csv(["# photo" * (n == 3), *row] for n, row in enumerate(ROWS)), 4, "'# photo' is not"),
        (as_csv([["I", "I.1", "I.2", *ROWS[0][3:]], *ROWS[1:]]), 1, "'I.1' is not a cell"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_board_in_doubt_names_the_row_and_the_cause(text, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        pocket.parse_board(text)
    assert caught.value.line == line
