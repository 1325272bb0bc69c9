"""Decks and boards, as people save them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import rngs

HEADER = ["name", "volcano", "swamp", "ice", "city"]
CARDS = [
    ["Quetzalcóatl", "strong", "normal", "weak", "weak"],
    ["Jack, the Giant; #1", "weak", "superpower", "normal", "strong"],
    ["Jötunn’s Œil", "normal", "weak", "superpower", "normal"],  # noqa: RUF001
]
DECK = pocket.Deck(pocket.Card(*row) for row in CARDS)
GRID = [line.split() for line in [". I Io Nt No", "It If I N Nf", "S Sf * N .", "So St Vt Vf Vo"]]
BOARD = pocket.parse_board("\n".join(map(" ".join, GRID)))
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@st.composite
def saved(draw, rows):
    """The rows as a file, with any mixture of the habits of spreadsheets and of people."""
    separator, rng = draw(st.sampled_from(",;\t")), draw(rngs)
    pad, trailing = draw(st.sampled_from(["", " ", "\xa0"])), [""] * draw(st.integers(0, 2))
    rows = [[pad + cell + pad for cell in row] + trailing for row in rows]
    for _ in range(draw(st.integers(0, 3))):
        rows.insert(rng.randint(0, len(rows)), rng.choice([[], [""] * 5]))
    titles = [
        [],
        [["My game, as I own it"]],
        [["Name", "Ann"], ["Typed in", "2026"]],
        [["I made it"]],
    ]
    text, end = io.StringIO(), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    text.write(f"sep={separator}{end}" * draw(st.booleans()))
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    writer = csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting)
    writer.writerows(draw(st.sampled_from(titles)) + rows)
    return text.getvalue().encode(draw(st.sampled_from(ENCODINGS)))


cases = st.sampled_from([str.lower, str.upper, str.title])


@given(st.data(), st.permutations(range(6)), cases)
def test_a_deck_reads_the_same_however_it_is_saved(data, order, case):
    rows = [[*map(case, HEADER), "Notes"]] + [
        [r[0], *map(case, r[1:]), "two\r\nlines"] for r in CARDS
    ]
    assert pocket.parse_deck(data.draw(saved([[row[i] for i in order] for row in rows]))) == DECK


@given(st.data(), cases, st.sampled_from([[], ["# a note"]]), st.sampled_from([".", ""]))
def test_a_board_reads_the_same_however_it_is_saved(data, case, note, hole):
    rows = [[case(cell).replace(".", hole) for cell in row] + note for row in GRID]
    assert pocket.parse_board(data.draw(saved(rows))) == BOARD


@pytest.mark.parametrize(
    "text",
    [
        "My own board\n\n" + str(BOARD),
        "\n".join(", ".join(row) for row in GRID),
        "\n".join("\t" + "  ".join(row) + "\t" for row in GRID),
        ",A,B,C,D,E\n" + "\n".join(",".join([str(n), *row]) for n, row in enumerate(GRID, 1)),
        "\n".join(",".join(row) + "," * 300 for row in GRID),
        "\n".join(f'"{" ".join(row)}"' for row in GRID),
        '""\n"",""\n' + str(BOARD) + "\n\xa0;\xa0",
    ],
)
def test_other_ways_to_type_a_board(text):
    assert pocket.parse_board(text) == BOARD


def test_the_books_territory_names_serve_as_headers():
    header = "Name,The Volcano Pit,THE SWAMP,Ice Cave,New York City\n"
    assert pocket.parse_deck(header + "Yeti,weak,normal,Super Power,strong").cards == (
        pocket.Card("Yeti", "weak", "normal", "superpower", "strong"),
    )


TOP = "title\n" + ",".join(HEADER) + "\nYeti,weak,weak,weak,weak\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no header row"),
        ("name,volcano,swamp,city\n", 1, "no ice column"),
        (",".join([*HEADER, "Ice Cave"]), 1, "more than one ice"),
        (",".join(HEADER), 1, "no card below"),
        (TOP + "Roc,weak,,weak,weak", 4, "'Roc' has no swamp rating"),
        (TOP + "Roc,weak,weak,weak", 4, "no city rating"),
        (TOP + "Roc,weak,3,weak,weak", 4, "'3' for its swamp rating"),
        (TOP + "\nYETI,weak,weak,weak,weak", 5, "same name as the card in row 3"),
        (TOP + "Roc,weak,weak,weak,weak,strong", 4, "column without a heading"),
        (TOP + ",weak,weak,weak,weak", 4, "no name"),
        (TOP + "???,weak,weak,weak,weak", 4, "a letter or a digit"),
        (TOP + 'Roc,weak,weak,weak,weak,"oops\nImp', 4, "never closed"),
        (TOP + 'Roc,weak,weak,weak,weak,"a\nImp,weak,weak,weak,weak,b"', 4, "stray quotation"),
        ("volcano,swamp,ice,city,name\nweak,weak,weak,weak,Jack, the Giant", 2, "quote a name"),
        pytest.param(
            TOP + "".join(f"c{n},weak,weak,weak,weak\n" for n in range(1000)),
            1003,
            "limit of 1,000",
            id="many",
        ),
        pytest.param(TOP + "x" * 200_000, 4, "field larger", id="wide"),
        pytest.param("x\n" * 10_001, 10_001, "limit of 10,000 filled rows", id="tall"),
        pytest.param(" " * 1_000_001, None, "limit of 1,000,000 bytes", id="large"),
        (b"PK\x03\x04", None, "Save it as CSV"),
        (b"name\x81\x8d", 1, "not in UTF-8"),
        (TOP + "Roc\0,", 4, "has a NUL"),
        (None, None, "must be text or bytes"),
    ],
)
def test_an_unclear_deck_names_the_row_and_the_cause(text, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        pocket.parse_deck(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("It If I ", "It If X ", "Row 2: 'X' is not a cell"),
        (".  I  Io Nt No", "Ix Ix Iq Nx Ny", "Row 1: 'Ix' is not"),
        (".  I  Io Nt No", ".IIoNtNo", "Row 1: it has 1 cell where"),
        (".  I  Io Nt No", "Ice Ice Ice City City", "Row 1: 'Ice' is not"),
        (".  I  Io Nt No", "l l l C C", "Row 1: 'l' is not"),
        ("It If I ", "It If ", "Row 2: it has 4 cells where most rows have 5"),
        ("It If I ", "It If I I ", "Row 2: it has 6 cells"),
        ("Sf *  N  .", "Sf *  * .", "has 2 starts: c3 and d3"),
        ("Sf *  N  .", "Sf *  Vo .", "volcano needs exactly one mouth"),
        ("Vf Vo", "Vf .\n. . . . Vo", "not connected.* e5"),
        pytest.param("Vf Vo", "Vf Vo" + "\nV V V V V" * 23, "at most 26 by 26", id="tall"),
        pytest.param("Vf Vo", "Vf Vo" + "\nV" * 300, "Row 201: a board has a limit", id="vast"),
        (str(BOARD), "Nothing here", "no rows of cells"),
        (str(BOARD), "A B C D E F G H I", "no rows of cells"),
    ],
)
def test_an_unclear_board_names_the_place_and_the_cause(old, new, cause):
    assert old in str(BOARD)
    with pytest.raises(mr.FormatError, match=cause):
        pocket.parse_board(str(BOARD).replace(old, new))


def test_files_are_read_by_the_same_parsers_and_an_error_names_the_file(tmp_path):
    (tmp_path / "board.txt").write_text(str(BOARD))
    (tmp_path / "deck.csv").write_text(TOP)
    assert pocket.load_board(tmp_path / "board.txt") == BOARD
    assert pocket.load_deck(str(tmp_path / "deck.csv")) == pocket.parse_deck(TOP)
    with pytest.raises(mr.FormatError, match=r"board\.txt: The deck has no header"):
        pocket.load_deck(tmp_path / "board.txt")
    with pytest.raises(mr.FormatError, match="Read it with load_deck"):
        pocket.parse_deck("cards/deck.csv")
    with pytest.raises(FileNotFoundError):
        pocket.load_deck(tmp_path / "missing.csv")
    with pytest.raises(mr.FormatError, match="path of a file"):
        pocket.load_board(0)


@pytest.mark.parametrize(
    "text",
    [
        "1, 1 6 and GIVE.\n",
        "My spinner:\n1. 1\n2. 1\n3. 6\n4. give",
        "Spinner of 1990: 1;1;6;give  # from the lid",
        "sep=,\nsector,\n1,\n1,\n,\n6,\n# the red one\ngive,",
        "```\n> 1 1 6 give\n```",
    ],
)
def test_a_spinner_is_read_from_text(text):
    assert pocket.parse_spinner(text) == (1, 1, 6, "give")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 seven", 1, "'seven', which is not 1 to 6"),
        ("three\n1\n2", 1, "'three', which is not"),
        ("Spin again\n1\n2", 1, "'spin', which is not"),
        ("Miss a turn, or steal\n1\n2", 1, "'miss', which is not"),
        ("1.\n2.\n3.", None, "lists no sector. A list's numbers"),
        ("plus 5 and 6\n1 2 3 4", 1, "'plus', which is not"),
        ("sector,count\n1,2\ngive,1", 3, "may be counts or row numbers"),
        (",sector\n1,4\n2,5", 3, "may be counts or row numbers"),
        ("1 2 3 give\n2 2 1 1", 2, "may be counts"),
        ("1: 2\n2: 3", 1, "'1:', which is not"),
        ("> 1 2 3 4\n\nplus 5 and 6", 3, "not quoted"),
        ("```\n1 2\n```\n```\n3 fiv\n```", 5, "'fiv', which is not"),
        ("Sectors: 3\n1\n2\n3", 1, "'sectors:', which is not"),
        ("Gives\n1\n2", 1, "'gives', which is not"),
        ("give take", None, "needs a number"),
    ],
)
def test_an_unclear_spinner_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        pocket.parse_spinner(text)
    assert caught.value.line == line
