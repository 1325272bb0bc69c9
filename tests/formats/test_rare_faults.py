"""Files with faults that are seldom met, each of which still gets its true cause."""

import io
import sys
import zipfile

import openpyxl
import pytest

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket.files.deck_file import parse_cards
from tests.formats.variants import as_workbook

HEADER = ["name", "volcano", "swamp", "ice", "city"]
YETI = ["Yeti", "weak", "weak", "superpower", "weak"]
DECK = pocket.Deck([pocket.Card(*YETI)])


def repacked(data, old, new):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def hidden(data, *sheets):
    book, out = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    for sheet in sheets:
        book.worksheets[sheet].sheet_state = "hidden"
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "card,volcano,swamp,ice,city\n1,weak,weak,weak,weak", "no name column"),
        (lambda: "name,a,b,c,d\nYeti,1,2,3,4", "no volcano column"),
        (lambda: as_workbook([]), "no header row"),
        (lambda: as_workbook(*[[HEADER]] * 51), "limit of 50 sheets"),
        (lambda: as_workbook([HEADER, ["Yeti", "#REF!", *YETI[2:]]]), "a formula with no value"),
        (
            lambda: repacked(as_workbook([HEADER]), b"<sheetData>", b"<a/>" * 50_001),
            "limit of 50,000 elements",
        ),
    ],
)
def test_a_deck_is_refused_for_its_true_cause(make, cause):
    with pytest.raises(mr.FormatError, match=cause):
        pocket.parse_deck(make())


def test_shaded_empty_cells_are_named_as_a_cause_of_too_large_a_workbook():
    shaded = b"".join(b'<c r="F%d" s="0"/>' % row for row in range(3, 51_000))
    data = repacked(as_workbook([HEADER, YETI]), b"</row>", shaded + b"</row>")
    with pytest.raises(mr.FormatError, match=r"empty cells that are shaded.*Delete them, or save"):
        pocket.parse_deck(data)


@pytest.mark.parametrize("size", [512, 2_000_000])
def test_an_xls_file_of_any_size_is_named_with_what_to_do(size):
    with pytest.raises(mr.FormatError, match=r"\(\.xls\).*Save it as \.xlsx or CSV"):
        pocket.parse_deck(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(size, b"\0"))


def test_a_hidden_sheet_a_note_and_a_row_of_blanks_are_no_cards():
    other = [HEADER, ["Roc", *YETI[1:]]]
    assert pocket.parse_deck(hidden(as_workbook([HEADER, YETI], other), 1)) == DECK
    rows = ",".join([*HEADER, "notes"]), ",".join(YETI), ",,,,,# from the attic", '" "," "'
    assert pocket.parse_deck("\n".join(rows)) == DECK


def test_a_whole_number_in_a_workbook_has_no_decimal_point():
    data = repacked(as_workbook([HEADER, [13, *YETI[1:]]]), b"<v>13</v>", b"<v>13.0</v>")
    assert [card.title for card in pocket.parse_deck(data)] == ["13"]


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Bog_x000A_Hag", "Bog Hag"),
        ("Bog_x000D__x000A_Hag_x0009_", "Bog Hag"),
        ("Imp _xD83D__xDD25_", "Imp \U0001f525"),
    ],
)
def test_a_workbooks_escapes_are_undone(typed, title):
    assert pocket.parse_deck(as_workbook([HEADER, [typed, *YETI[1:]]])).cards[0].title == title


def test_a_strict_open_xml_workbook_is_named_with_what_to_do():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006/main"
    data = repacked(as_workbook([HEADER, YETI]), usual, b"purl.oclc.org/ooxml/spreadsheetml/main")
    with pytest.raises(mr.FormatError, match=r'Strict Open XML.*"Excel Workbook"'):
        pocket.parse_deck(data)


def test_without_the_extra_a_workbook_says_how_to_install_it(monkeypatch):
    data = as_workbook([HEADER, YETI])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(mr.FormatError, match=r"xlsx.*save it as CSV"):
        pocket.parse_deck(data)


def test_a_records_cards():
    assert parse_cards("\n" + ",".join(YETI)) == DECK
    for text, cause in (",".join([*YETI, "weak"]), "a fifth rating"), ("", "from 1 to"):
        with pytest.raises(mr.FormatError, match=cause):
            parse_cards(text)


def test_an_endless_row_is_past_the_limit():
    with pytest.raises(mr.FormatError, match="26 by 26"):
        pocket.parse_board("I " * 500)


def test_a_save_inside_a_list_is_not_taken_for_one_with_words_round_it():
    save = mr.dumps(pocket.new_game())
    with pytest.raises(mr.FormatError, match="not a save"):
        mr.loads(f"[\n{save}\n]", pocket.State)
