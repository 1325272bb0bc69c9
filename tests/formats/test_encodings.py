"""Files in each encoding that is read, files in others, and text that the library wrote itself."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, formats, pocket
from monsterrules.common.words import slug

HEADER, WEAK = "name,volcano,swamp,ice,city\n", ",weak,weak,weak,weak\n"
TITLES = {
    "cp1250": "Południca",
    "cp1251": "Баба Яга",
    "cp1252": "Niño del Río",
    "mac_roman": "Rübezahl",
    "shift_jis": "天狗",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read(encoding):
    text = HEADER + "".join(title + WEAK for title in TITLES.values())
    assert [card.title for card in pocket.parse_deck(text.encode(encoding))] == [*TITLES.values()]


@pytest.mark.parametrize("encoding", TITLES)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_another_encoding_is_refused_with_its_line_and_the_remedy(encoding, end):
    text = (HEADER + "Roc" + WEAK + TITLES[encoding] + WEAK).replace("\n", end)
    with pytest.raises(mr.FormatError, match=r'^Line 3: .*"CSV UTF-8" or as \.xlsx') as caught:
        pocket.parse_deck(text.encode(encoding))
    assert caught.value.line == 3
    assert TITLES[encoding] in pocket.parse_deck(text)


@pytest.mark.parametrize(
    "data",
    [
        "game: pocket\n# é\n".encode("utf-8-sig") + "# é".encode("cp1252"),
        b"game: pocket\n\n" + "0 resign".encode("utf-16-le"),
        "game: pocket\n\n# x".encode("utf-16")[:-1],
    ],
    ids=["Windows-1252 after UTF-8", "UTF-16 after UTF-8", "UTF-16 cut off"],
)
def test_a_file_that_changes_its_encoding_is_refused_at_that_line(data):
    with pytest.raises(mr.FormatError, match=r"^Line 3: the record .*is not in UTF-8\. Save it as"):
        formats.read_record(data)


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
