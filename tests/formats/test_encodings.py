"""Files in each encoding that is read, files in others, and text that the library wrote itself."""

import subprocess
import sys
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, formats, pocket
from monsterrules.common.words import slug
from tests.kit import ROOT

HEADER, WEAK = "name,volcano,swamp,ice,city\n", ",weak,weak,weak,weak\n"
MANY = "".join(card.title + WEAK for card in pocket.DECK)
WESTERN = [
    ["Niño del Río"],
    ["Å"],
    ["Ääkkönen", "Yö", "Jäätiö"],
    ["CAFÉ\u2019S", "«NIÑÓ»"],
    ["Þórr", "Ægir", "Šárka", "Müßiggänger"],
    ["Ogre™ ©1990", "Roc ½"],
]
OTHER = {
    "cp1251": ["Баба Яга", "Кощей", "Леший"],
    "koi8_r": ["Кощей"],
    "cp1253": ["Μέδουσα", "Ύδρα"],
    "gbk": ["年兽", "饕餮", "麒麟"],
    "shift_jis": ["天狗", "かっぱ"],
    "euc_kr": ["도깨비", "구미호"],
    "cp850": ["Rübezahl"],
    "mac_roman": ["Höllenhund", "Bête Noire"],
}


def files_of(titles):
    rows = "".join(title + WEAK for title in titles)
    return "name\n" + "\n".join(titles), HEADER + rows, HEADER + MANY + rows


def last_titles(data, count):
    return [card.title for card in pocket.parse_deck(data)][-count:]


@pytest.mark.parametrize("titles", [*WESTERN, *OTHER.values()], ids=ascii)
def test_a_deck_in_each_encoding(titles):
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    for text in files_of(titles):
        for encoding in encodings + ["cp1252"] * (titles in WESTERN):
            assert last_titles(text.encode(encoding), len(titles)) == titles, encoding


@pytest.mark.parametrize("encoding", OTHER)
def test_another_encoding_is_refused_however_few_its_names(encoding):
    for text in files_of(OTHER[encoding]):
        with pytest.raises(mr.FormatError, match="Save it as UTF-8"):
            pocket.parse_deck(text.encode(encoding))


@pytest.mark.parametrize("titles", [*WESTERN, *OTHER.values(), ["Île", "Nguyễn"]], ids=ascii)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_with_a_row_added_in_windows_1252(titles, encoding):
    for text in files_of(titles)[1:]:
        data = text.encode(encoding) + f"Dämon{WEAK}".encode("cp1252")
        assert last_titles(data, len(titles) + 1) == [*titles, "Dämon"]


def test_too_much_windows_1252_to_mend_is_refused():
    with pytest.raises(mr.FormatError, match="Save it as UTF-8"):
        formats.read_record(b"game: pocket\n# " + b"caf\xe9 " * 250_000)


def test_utf_8_needs_neither_library():
    script = "import sys; sys.modules.update(ftfy=None, charset_normalizer=None)\n"
    script += "import monsterrules as mr; print(len(mr.pocket.parse_deck(b'name\\nNi\\xc3\\xb1o')))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"1"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Ogre \u2694\ufe0f", "ogre"),
        ("\u2764\ufe0f\u200d\U0001f525 Imp", "imp"),
        ("\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "\u0639\u0644\u06cc\u0631\u0636\u0627"),
        ("\u2694\ufe0f", "\ufe0f"),  # a save may hold this card
    ],
    ids=ascii,
)
def test_an_emoji_or_a_joiner_stays_in_a_title_and_out_of_its_name(title, name):
    deck = pocket.parse_deck(HEADER + title + WEAK)
    shown = title if name == "\ufe0f" else title.replace("\ufe0f", "")
    assert (deck[title].title, deck[title].name, slug(name)) == (shown, name, name)
    assert title in deck


def test_a_leader_that_is_typed_as_in_the_file_is_that_card():
    deck = pocket.parse_deck("name\nOgre \u2694\ufe0f\nRoc\nHag")
    state = pocket.new_game(deck=deck, leaders=["Ogre \u2694\ufe0f", "Roc"], card_count=1)
    assert mr.legal_actions(state) == (pocket.Deal("hag"),)


def test_a_card_keeps_its_emoji_selector_if_nothing_else_tells_it_from_another():
    deck = pocket.parse_deck("name\nOgre\nOgre \u2694\ufe0f")
    assert [deck[card.title].name for card in deck] == ["ogre", "ogre-\ufe0f"]


def test_players_whose_names_differ_only_by_a_joiner_have_the_same_name():
    with pytest.raises(mr.InvalidSetupError, match="same name"):
        mr.Match.start(pocket.new_game(), names=["Zoë", "Zoë\u200d"])


PIECES = [
    *"aZ9 ,;|#>`\"'.:-*_[]{}\\/&+()=?\xa0\xad\xdf\u0130\u2013\u200b\u200c\u200d\u201c\u201d\uff21",
    *["Ã©", "â€™", " and ", "```", "\u13a4\u13a7", "\u0639\u0644", "\u2694\ufe0f", "e\u0301"],
    *["weak", "1. ", "#N/A", "\U0001f9df", "\u03c2", "\uff0c", "\uff1a", "\u3002", "\u3164"],
    '"format": "monsterrules',
]


def a_name(rng, letter):
    pieces = [letter, *rng.choices(PIECES, k=rng.randint(0, 3))]
    return "".join(rng.sample(pieces, len(pieces)))


@pytest.mark.parametrize(
    "seeds",
    [range(80), pytest.param(range(80, 1500), marks=pytest.mark.slow)],
    ids=["few", "many"],
)
def test_any_name_comes_back_from_a_save_and_from_a_record(seeds):
    for rng in map(Random, seeds):
        titles = [a_name(rng, letter) for letter in "BCD"]
        if rng.random() < 0.5:
            start = created.new_game(deck=created.Deck(titles))
        else:
            deck = pocket.Deck(pocket.Card(title, *["weak"] * 4) for title in titles)
            start = pocket.new_game(deck=deck, card_count=1, leaders=titles[1:])
        match = mr.Match.start(start, seed=1, names=[a_name(rng, letter) for letter in "XY"])
        if start.game == "created":
            match = match.correct(discards=match.state.draw_pile[-3:])
        record = formats.write_record(match)
        for found in (
            mr.loads(mr.dumps(match).encode(), mr.Match),
            formats.read_record(record.encode(), seed=1),
        ):
            assert found == match, record
            assert formats.write_record(found) == record
