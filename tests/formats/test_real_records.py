"""Records and saves as people type and paste them, and their limits."""

import json

import pytest

import monsterrules as mr
from monsterrules import formats, pocket

RECORD = "game: pocket\ncard_count: 1\nchance deal tengu\nchance lay e3\nchance spin 2\n0 move e3\n"
MATCH = formats.read_record(RECORD, seed=1)
SAVE = mr.dumps(MATCH)


@pytest.mark.parametrize(
    "text",
    [
        "Friday's game\n\n" + RECORD,
        "Game 3\nDate: 25 May 2026\nFirst game of the year\n" + RECORD,
        RECORD.replace("chance lay", "2. chance lay").replace("0 move", "4) 0 move"),
        RECORD.replace("spin 2", "spin \uff12.").replace(":", "\uff1a"),
        f"Look:\n```\n{RECORD}```\n# Is that legal?",
        "2 player game\n3 May 2026\nLast chance saloon\n" + RECORD,
        "1. Friday\n" + RECORD,
        "".join(f"{number:6}\t{line}\n" for number, line in enumerate(RECORD.split("\n"), 1)),
        "---\n" + RECORD.replace("chance deal", "---\nchance deal") + "=====",
    ],
)
def test_an_ordinary_record(text):
    assert formats.read_record(text, seed=1) == MATCH


@pytest.mark.parametrize(
    "names", ["wolfman; mummy; sea hag", "Wolfman, Mummy, and Sea Hag.", "wolfman\tmummy\tsea hag"]
)
def test_a_list_of_monsters(names):
    deck = formats.read_record(f"game: created\nmonsters: {names}").state.deck
    assert deck.monsters == ("wolfman", "mummy", "sea-hag")


@pytest.mark.parametrize(
    ("names", "leaders"),
    [
        ("roc and hydra", ("roc", "hydra")),
        ("roc, jekyll and hyde", ("roc", "jekyll-and-hyde")),
        ("roc; hydra", ("roc", "hydra")),
    ],
)
def test_the_number_of_players_settles_a_list_of_leaders(names, leaders):
    found = formats.read_record(f"game: pocket\nleaders: {names}").state.leaders
    assert found == leaders


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("game: created\nmonsters: wolfman, mummy and sea hag", 2, "one name or several"),
        ("game: created\nmonsters: wolfman, mummy; sea hag", 2, "one name or several"),
        ("game: pocket\nleaders: Jack, the Giant; roc", 2, "one name or several"),
        ("backtraking: none at all\n" + RECORD, 1, "looks like one"),
        ("seats: 3\n" + RECORD, 1, "looks like one"),
        ("No backtracking\n" + RECORD, 1, "looks like one"),
        ("game;pocket\nplayers;2", 1, "'game;pocket' is not a setting.* write it as 'key: value'"),
        ("players 3\n" + RECORD, 1, "looks like one"),
        ("ties = last victor\n" + RECORD, 1, "looks like one"),
        (RECORD + RECORD, 7, "a second game begins here, give each a record"),
        (RECORD + "\nRematch\nformat: 1\n" + RECORD, 9, "a second game"),
        (RECORD + "players: 3", 7, "cannot come after the first action"),
        ("game: pocket\nnames: Jo, Jr., Ann", 2, "holds a comma, write a list in JSON"),
        ("game: pocket\ncard: Jack, the Giant,?,?,?,?", 2, "quote a name that holds a comma"),
        ('game: pocket\ncard: "Ib ""Tiny" Moss",?,?,?,?', 2, "quotation mark is out of place"),
        ("game: pocket\ncard: Roc,?,?,?,?,Imp,?,?,?,?", 2, "a second set of ratings"),
        (RECORD + "then Bob resigned", 7, "not an action"),
        (f"```\n{RECORD}```\nMy move: 1 resign", 9, "not an action.* put # before it"),
        (RECORD + "-- \nAnn", 7, "not an action"),
        ("My move: 0 move e3\n" + RECORD, 1, "may hold an action"),
        ("discard wild\n" + RECORD, 1, "may hold an action"),
        ("Then I move to e3\n" + RECORD, 1, "may hold an action"),
        ("0 mvoe e3\n" + RECORD, 1, "may hold an action"),
        ("Ann wrote:\n" + "".join(f"> {x}\n" for x in RECORD.splitlines()), 1, "not quoted"),
        (RECORD.replace("card_count", "Hello Bob\ncard_count"), 2, "neither a setting nor"),
        (RECORD + 'correct {"positions": ["a1",\n"i9"]}', 7, "If a mail wrapped it"),
        (RECORD + 'correct {"turn":\n1}', 7, "If a mail wrapped it"),
        ('game: pocket\nposition: {"turn": 0,\n"phase": "spin"}', 2, "If a mail wrapped it"),
        (RECORD + "1", 7, "not an action"),
        (f"```\n{RECORD}```\n1 resing", 9, "not an action"),
        ("game: pocket\ncard: Roc weak weak weak weak", 2, "no volcano rating"),
    ],
)
def test_a_line_that_may_matter_is_never_dropped(text, line, cause):
    with pytest.raises(mr.FormatError, match=cause) as caught:
        formats.read_record(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "odd",
    ["> A", "1. A", "# A", "```A", "\u201cA;B\u201d", "A #N/A", "A \u2013 B.", "and A", "A|B"],
)
def test_a_title_or_a_name_that_looks_like_markup_comes_back_whole(odd):
    deck = pocket.Deck(pocket.Card(odd.replace("A", name, 1), *["weak"] * 4) for name in "WXYZ")
    start = pocket.new_game(deck=deck, card_count=1)
    match = mr.Match.start(start, seed=1, names=["Ann", odd]).correct(positions=["a1", "i9"])
    assert formats.read_record(formats.write_record(match), seed=1) == match
    assert mr.loads(mr.dumps(match), mr.Match) == match


@pytest.mark.parametrize("text", [f"```json\n{SAVE}\n```", f"> {SAVE}\n\n# Thanks", f"{SAVE} # ok"])
def test_a_pasted_save(text):
    assert mr.loads(text, mr.Match) == MATCH
    with pytest.raises(mr.FormatError, match="Read a save with loads"):
        formats.read_record(text)


@pytest.mark.parametrize(
    ("text", "line"),
    [(f"Here: {SAVE}", 1), (f"\nHere:\n{SAVE}", 2), (f"```\n{SAVE}\n```\nMy move: 1 resign", 4)],
    ids=["beside", "above", "below"],
)
def test_words_round_a_save_are_refused(text, line):
    with pytest.raises(mr.FormatError, match=f"^Line {line}: .* no part of the save.* put #"):
        mr.loads(text, mr.Match)


def test_a_save_that_was_encoded_twice_is_not_taken_for_a_record():
    with pytest.raises(mr.FormatError, match="Read a save with loads"):
        formats.read_record(json.dumps(SAVE))


@pytest.mark.parametrize("text", [SAVE + SAVE, f"{SAVE}\nand\n{SAVE}", f"[{SAVE}]", SAVE + ", 1"])
def test_a_save_is_not_picked_out_of_other_data(text):
    with pytest.raises(mr.FormatError):
        mr.loads(text, mr.Match)


@pytest.mark.parametrize(
    ("part", "key", "item", "count", "cause"),
    [
        ("setup", "deck", {}, 300_000, "limit of 20,000 values"),
        ("setup", "leaders", "a", 30_000, "limit of 20,000 values"),
        ("match", "history", "", 600_000, "500,000 actions"),
        ("match", "history", 0, 400_000, r"\$.match.history\[0\] must be text"),
    ],
)
def test_a_long_list_in_a_save_is_refused_before_it_is_built(part, key, item, count, cause):
    data = json.loads(SAVE)
    data[part][key] = [item] * count
    with pytest.raises(mr.FormatError, match=cause):
        mr.loads(json.dumps(data), mr.Match)


def test_the_largest_deck_is_within_the_limit_of_values():
    deck = pocket.Deck(pocket.Card(f'{n} {{[",:', *["weak"] * 4) for n in range(1000))
    state = pocket.new_game(deck=deck)
    assert mr.loads(mr.dumps(state), pocket.State) == state


@pytest.mark.parametrize("comment", ["", "#guests", " #2 of 3"])
def test_a_number_that_is_joined_to_a_name_is_no_comment(comment):
    match = formats.read_record(f"game: pocket\nnames: Ann, Bob#2{comment}")
    assert match.names == ("Ann", "Bob#2")
