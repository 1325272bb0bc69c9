"""Decks as owners really keep them: each habit, with its right result."""

import io
import subprocess
import sys
import zipfile

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.formats.variants import as_csv, as_workbook, file_id, with_an_index
from tests.kit import ROOT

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
        TEXT.replace("name", ""),  # pandas, with the names for its index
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


def test_curled_quotation_marks_stay_in_a_row_that_has_straight_ones():
    title = "Roc, \u201cBig, Bad\u201d, Jr"
    assert pocket.parse_deck(f'{TEXT}"{title}"{WEAK}')[title].title == title


def test_each_row_is_read_in_its_own_encoding():
    deck = pocket.parse_deck(TEXT.encode() + f"Dämon{WEAK}".encode("cp1252"))
    assert [card.title for card in deck] == ["Yeti", "Niño", "Dämon"]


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
        (f'{TEXT}"Roc{WEAK}"Imp{WEAK}', 4, "stray quotation"),
        (f'{TEXT}"Roc{WEAK}Imp"{WEAK}', 4, "stray quotation"),
        ('name\n"Roc\nImp"', 2, "several cells in one"),
        (f"Roc{WEAK}{TEXT}", 1, "above the header"),
        ("name,fire\nRoc,weak", 1, "there are ratings under 'fire'"),
        ("name\nJack, the Giant", 2, "quote a name"),
        ("Yeti\nMonster\nRoc", None, "no header row"),
        (TEXT.replace("name", "title,monster"), 1, "more than one name"),
        (as_workbook([HEADER, ["Roc", "=A1", *CARDS[0][2:]]]), 2, "formula with no value"),
        (as_workbook([HEADER, CARDS[0]], [HEADER, CARDS[1]]), 1, "sheet 'Sheet1'.* more of a deck"),
        (padded(as_workbook([HEADER, *CARDS])), None, "limit of 1,000,000 bytes unpacked"),
        (as_workbook([HEADER, *CARDS])[:-99], None, "damaged"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_deck_in_doubt_names_the_row_and_the_cause(data, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        pocket.parse_deck(data)
    assert caught.value.line == line


def test_a_workbook_without_openpyxl_names_the_extra():
    script = "import sys; sys.modules['openpyxl'] = None; import monsterrules as mr\n"
    script += "mr.pocket.parse_deck(sys.stdin.buffer.read())"
    data = as_workbook([HEADER, *CARDS])
    done = subprocess.run([sys.executable, "-c", script], input=data, cwd=ROOT, capture_output=True)
    assert b"FormatError: The deck is a workbook" in done.stderr
    assert b"'xlsx' extra" in done.stderr
