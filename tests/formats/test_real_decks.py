"""Decks as owners really keep them: each habit, with its right result."""

import io
import zipfile

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.formats.variants import as_csv, as_workbook, file_id, with_an_index

HEADER = ["name", "volcano", "swamp", "ice", "city"]
CARDS = [["Yeti", "weak", "normal", "superpower", "?"], ["Niño", "strong", "weak", "weak", "weak"]]
DECK = pocket.Deck(pocket.Card(*row) for row in CARDS)
TEXT = as_csv([HEADER, *CARDS])
WEAK = ",weak,weak,weak,weak\n"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("name", "Title"),
        TEXT.replace("name", "Monster"),
        as_csv([["card", *HEADER], ["1", *CARDS[0]], ["2", *CARDS[1]]]),
        "sep=:\n" + TEXT.replace(",", ":"),
        TEXT.replace("volcano", '"Volcano\nPit"'),
        TEXT.replace("Yeti,", '"Yeti" , '),
        TEXT + "# Roc,weak,weak,weak,weak\n# 48 cards\n",
        as_csv([["#", *HEADER], ["#1", *CARDS[0]], ["#2", *CARDS[1]], ["3"]]),
        as_csv(with_an_index([HEADER, *CARDS])).replace(",name", "Unnamed: 0,name"),
        TEXT.replace("weak\n", "weak.\n").replace("superpower", "Super\u2013Power"),
        TEXT.replace("Niño", "# the rare ones\nname,volcano,swamp,ice,city\nNiño"),
        TEXT.replace("city", "city" + "," * 50_000) + "\n" * 50_000,
        as_workbook([HEADER, *CARDS]),
        as_workbook([["Typed in by Ann"]], [[], *(["", *row] for row in [HEADER, *CARDS])]),
    ],
    ids=file_id,
)
def test_an_ordinary_deck(data):
    assert pocket.parse_deck(data) == DECK


@pytest.mark.parametrize(
    "data",
    [
        "name\nYeti\nNiño",
        "Monsters\n\n1. Yeti\n2. Niño",
        as_workbook([["Name"], ["Yeti"], ["Niño"]]),
    ],
    ids=["csv", "a list", "a workbook"],
)
def test_names_alone_have_every_rating_unknown(data):
    assert pocket.parse_deck(data).cards == tuple(pocket.Card(t, *"????") for t in ("Yeti", "Niño"))


def padded(workbook):
    with zipfile.ZipFile(out := io.BytesIO(workbook), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 1_000_000)
    return out.getvalue()


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (f'{TEXT}"Roc{WEAK}"Imp{WEAK}', 4, "quotation mark is out of place"),
        (f'{TEXT}"Roc{WEAK}Imp"{WEAK}', 4, "stray quotation"),
        ('name\n"Roc\nImp"', 2, "several cells in one"),
        (f"Roc{WEAK}{TEXT}", 1, "above the header"),
        ("name,fire\nRoc,weak", 1, "there are ratings under 'fire'"),
        ("name\nJack, the Giant", 2, "quote a name"),
        ("Yeti\nMonster\nRoc", 1, "above the header in row 2"),
        (TEXT.replace("name", ""), 1, "no name column"),
        (f"{TEXT}#Roc{WEAK}", 4, "may begin a card or a comment"),
        ("notes,name\n# check,Yeti", 2, "may begin a card or a comment"),
        (f"{TEXT}\u201cJack, the Giant\u201d{WEAK}", 4, "one name in two cells"),
        (TEXT.replace("name", "title,monster"), 1, "more than one name"),
        (as_workbook([HEADER, ["Roc", "=A1", *CARDS[0][2:]]]), 2, "formula with no value"),
        (
            as_workbook([HEADER, CARDS[0]], [HEADER, CARDS[1]]),
            1,
            "sheet 'Sheet1'.* more of the deck",
        ),
        (padded(as_workbook([HEADER, *CARDS])), None, "limit of 1,000,000 bytes unpacked"),
        (as_workbook([HEADER, *CARDS])[:-99], None, "damaged"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_deck_in_doubt_names_the_row_and_the_cause(data, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        pocket.parse_deck(data)
    assert caught.value.line == line
