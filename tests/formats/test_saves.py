"""Saves and game records."""

import json
import pickle
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, formats, pocket, testing
from tests.kit import ROOT, STARTS, both_games, play_on, rngs

FIXTURES = ROOT / "tests" / "formats" / "fixtures"
PINNED = json.loads((FIXTURES / "expected.json").read_text())
MATCH = play_on(mr.Match.start(pocket.new_game(card_count=2), seed=1), Random(0), 3)
SAVE = mr.dumps(MATCH)


@both_games
@given(data=st.data(), seed=st.integers(0, 99))
def test_a_save_resumes_exactly_and_goes_on_with_the_same_chance(game, data, seed):
    match = data.draw(testing.matches(STARTS[game], max_actions=60))
    loaded = mr.loads(mr.dumps(match), mr.Match)
    assert (loaded, loaded.state, loaded.ticket(0)) == (match, match.state, match.ticket(0))
    assert play_on(loaded, Random(seed), 20) == play_on(match, Random(seed), 20)


@both_games
def test_a_save_resumes_from_every_step_of_a_game(game):
    match, rng, seen = mr.Match.start(getattr(mr, game).new_game(), seed=2**127), Random(2), set()
    while not match.outcome and len(match.history) < 250:
        text = mr.dumps(match)
        assert mr.loads(text, mr.Match) == match
        json.loads(text, parse_int=lambda n: pytest.fail(n) if int(n) >= 2**53 else 0)
        seen.add(
            match.state.plays_left
            if game == "created"
            else match.state.battle and len(match.to_act)
        )
        match = play_on(match, rng, 1)
    assert {1, 2} <= seen  # a pending pick, or a Scientist's plays


@both_games
@given(data=st.data(), limit=st.none() | st.integers(0, 30), manual=st.booleans(), rng=rngs)
def test_a_record_holds_everything_but_the_seed(game, data, limit, manual, rng):
    start = mr.Match.start(
        data.draw(STARTS[game]), seed=987654, max_actions=limit, manual_chance=manual
    )
    match = play_on(start, rng, 40)
    record = formats.write_record(match)
    assert formats.read_record(record, seed=987654) == match
    assert formats.read_record(record.replace(" ", "  "), seed=987654) == match
    assert formats.read_record(record.upper(), seed=987654).history == match.history
    assert "987654" not in record


@both_games
@given(data=st.data(), rng=rngs)
def test_settings_survive_a_new_game_a_save_and_a_record(game, data, rng):
    start = data.draw(STARTS[game])
    state = play_on(mr.Match.start(start, seed=1), rng, 80).state
    match = mr.Match.start(state, seed=1, manual_chance=True)
    for other in (
        state.settings.new_game(),
        mr.loads(mr.dumps(state), mr.State),
        formats.read_record(formats.write_record(match)).state,
    ):
        assert other.settings == start.settings
        assert other.settings.values() == start.settings.values()


def test_ratings_from_chance_are_saved_apart_from_the_deck():
    state = mr.sample_state(MATCH.view(0), Random(0))
    match = mr.Match.start(state, seed=1)
    assert mr.loads(mr.dumps(state), pocket.State).deck == state.deck != state.settings.deck
    assert formats.read_record(formats.write_record(match), seed=1) == match


def test_a_record_leaves_out_usual_settings_but_no_option():
    match = mr.Match.start(created.new_game(3, dealer=0, deck=created.Deck(wilds=1)))
    header = formats.write_record(match).split("\n\n")[0].splitlines()
    options = [f"{name}: {value}" for name, value in attrs.asdict(created.Options()).items()]
    assert header == ["format: 4", "game: created", "players: 3", "first: 1", *options, "wilds: 1"]


@pytest.mark.parametrize(
    ("names", "line"),
    [
        (["Jean-François", "O'Neil"], "Jean-François, O'Neil"),
        (["Zoë, Jr.", "अनिल"], '["Zoë, Jr.", "अनिल"]'),
        (["Bob#2", "A\u200bnn\xad"], r'["Bob\u00232", "A\u200bnn\u00ad"]'),
        (["Tom and Jo", "_x_"], '["Tom and Jo", "_x_"]'),
    ],
)
def test_a_record_writes_names_as_people_read_them(names, line):
    record = formats.write_record(mr.Match.start(created.new_game(), names=names))
    assert f"names: {line}" in record.splitlines()
    assert formats.read_record(record).names == tuple(names)


def test_a_record_holds_a_deck_and_leaders_of_ones_own():
    deck = pocket.Deck(pocket.Card(title, *["weak"] * 4) for title in ('#1, "Él": x', "B", "C"))
    match = mr.Match.start(pocket.new_game(deck=deck, leaders=["Él", "C"], card_count=2), seed=0)
    assert formats.read_record(formats.write_record(match), seed=0) == match


TYPED = """# A game for a bug report
Game : Pocket
Card Count: 1
backtracking: No Reverse   # a house rule

chance deal tengu
CHANCE  lay  e3
chance spin 2   # lucky
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_saves_and_records_forgive_marks_and_line_ends(encoding, end):
    pretty = json.dumps(json.loads(SAVE), indent=1).replace("\n", end)
    assert (
        mr.loads(pretty.encode(encoding), mr.Match)
        == mr.loads("\ufeff" + pretty, mr.Match)
        == MATCH
    )
    match = formats.read_record((TYPED + "0 move e3").replace("\n", end).encode(encoding))
    assert match.state.armies == (("tengu",), ())


def test_an_illegal_line_is_reported_with_its_number_and_its_clause():
    with pytest.raises(
        mr.FormatError, match=r"Line 9: '0 move d2'.*pocket\.field\.no-landing"
    ) as caught:
        formats.read_record(TYPED + "0 move d2")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.refusal.clause) == (9, "pocket.field.no-landing")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no line 'game: pocket'"),
        pytest.param(SAVE, "Read a save with loads", id="a save"),
        ("game: chess", "Line 1: game: The value must be 'pocket' or 'created'"),
        ("format: 5\ngame: pocket", "newer than this library's"),
        ("game: pocket\nplayers: 5", "players must be a whole number from 2 to 4"),
        ("game: pocket\nplayers: two", "Line 2: players: 'two' is not a whole number"),
        ("game: created\ndealer: 2", "dealer must be a whole number from 0 to 1"),
        ("game: created\ndealer: 0\nfirst: 0", "Line 2: 'dealer' is not a setting"),
        ("game: pocket\nversion: B", "Line 2: 'version' is not a setting"),
        ("game: pocket\ngame: pocket", "Line 2: game is given twice"),
        (
            "game: pocket\ncard: A,weak,weak,weak,weak\n\ncard: B,weak",
            "Line 4: card: 'B' has no swamp",
        ),
        ("game: pocket\nposition: {}", "Line 2: position: \\$.phase is missing"),
        (TYPED + "players: 2", "Line 9: a setting cannot come after"),
        (TYPED + "0 dance", "Line 9: '0 dance' is not an action"),
        pytest.param("\n" * 1_100_001, "limit of 1,100,000 lines", id="many lines"),
        pytest.param("a:\n" * 2001, "limit of 2,000 lines", id="long header"),
        pytest.param(TYPED + "x\n" * 500_000, "limit of 500,000 actions", id="long record"),
    ],
)
def test_a_bad_record_names_the_line_and_the_cause(text, cause):
    with pytest.raises(mr.FormatError, match=cause):
        formats.read_record(text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 4', '"version": 5', "version 5, which is newer"),
        ('"version": 4', '"version": true', "format version must be a whole number"),
        ('"format": "monsterrules"', '"format": "other"', "not a save"),
        ('"game": "pocket"', '"game": "os.system"', "must be 'pocket' or 'created'"),
        ('"turn": 0', '"turn": "0"', r"\$.position.turn must be a whole number"),
        ('"turn": 0', '"turn": 0, "turn": 1', "given twice"),
        ('"turn": 0', '"turn": 0, "py/object": "x"', 'position cannot have "py/object"'),
        ('"turn": 0', '"turn": 0.5', "turn must be a whole number"),
        ('"title": "Roc"', '"title": "?"', r"setup.deck\[33\] is wrong. A card's title"),
        pytest.param(SAVE, json.dumps(SAVE), "encoded as JSON twice", id="twice"),
        ('"turn": 0', '"turn": 9007199254740993', r"limit of 2\^53"),
        ('"turn": 0', '"turn": ' + "[" * 99, "limit of 20 levels"),
        ('"turn": 0', '"turn": 0,,', "not valid JSON.* line 1"),
        ('["e5", "e5"]', '["d2", "d2"]', "Two leaders are on the force field"),
        ('"I  It I  If', '"I  It I  Ix', "'Ix' at d2"),
        ('"I  It I  If', '"I  It If', "Row 2 of the board"),
        ('"ties": "shared"', '"ties": "duel"', "Option ties"),
        ('"ratings": {}', '"ratings": {"roc": []}', "four ratings at 'roc'"),
        ('"ratings": {}', '"ratings": {"roc": [null, null, null, null]}', "changes a rating"),
        ('"seed": "1"', '"seed": "one"', "seed is not an integer"),
        ('"history": [', '"history": ["0 pass", ', r"history\[0\].*pocket.turn.actor"),
        pytest.param(SAVE, SAVE[:-40], "cut off", id="cut off"),
        pytest.param(SAVE, " ", "is empty", id="empty"),
        pytest.param("{", " " * 20_000_000, "limit of 20,000,000 bytes", id="large"),
    ],
)
def test_a_bad_save_names_the_cause(old, new, cause):
    assert old in SAVE
    with pytest.raises(mr.MonsterRulesError, match=cause):
        mr.loads(SAVE.replace(old, new, 1), mr.Match)


@pytest.mark.parametrize("name", ["pocket-match-v4.json", "created-match-v3.json"])
def test_a_save_and_a_view_whose_numbers_have_gained_a_decimal_point_are_read(name):
    def through_godot(text):
        return json.dumps(json.loads(text, parse_int=float), sort_keys=True)

    text = (FIXTURES / name).read_text("utf-8")
    match = mr.loads(text, mr.Match)
    assert mr.loads(through_godot(text), mr.Match) == match
    view = match.rewind(3).view(0)
    assert mr.View.from_dict(json.loads(through_godot(json.dumps(view.to_dict())))) == view


def test_the_largest_deck_with_every_rating_from_chance_can_be_read_back():
    deck = pocket.Deck(pocket.Card(f"Card {n}", *[None] * 4) for n in range(1000))
    state = mr.sample_state(mr.view(pocket.new_game(deck=deck), 0), Random(0))
    assert mr.loads(mr.dumps(state), pocket.State) == state


def test_a_save_is_loaded_only_as_the_kind_that_it_holds():
    state = mr.dumps(MATCH.state)
    for text, kind, cause in [
        (SAVE, pocket.State, "holds a Match"),
        (state, mr.Match, "holds a pocket.State"),
        (state, created.State, "holds a pocket.State"),
        (SAVE, mr.Match[created.State], r"holds a Match\[pocket"),
        (TYPED[26:], mr.Match, "formats.read_record"),
        (state, dict, "kind must be"),
    ]:
        with pytest.raises(mr.MonsterRulesError, match=cause):
            mr.loads(text, kind)


def test_what_could_not_be_read_back_is_not_written(monkeypatch):
    monkeypatch.setattr("monsterrules.formats.replay.MAX_SAVE_BYTES", 50)
    for write in mr.dumps, formats.write_record:
        with pytest.raises(mr.FormatError, match="larger than the limit"):
            write(MATCH)


@pytest.mark.parametrize("name", PINNED["saves"])
def test_version_1_saves_keep_opening(name):
    expected, text = PINNED["saves"][name], (FIXTURES / name).read_bytes()
    found = mr.loads(text, mr.Match if "match" in name else getattr(mr, name.split("-")[0]).State)
    state = found.state if "match" in name else found
    assert sorted(map(str, mr.legal_actions(state))) == expected["legal"]


@pytest.mark.parametrize("name", PINNED["records"])
def test_a_seed_gives_the_same_game_in_every_release_and_on_every_python(name):
    expected, recorded = (
        PINNED["records"][name],
        formats.read_record((FIXTURES / name).read_bytes()),
    )
    header = (FIXTURES / name).read_text("utf-8").split("\n\n")[0]
    match = formats.read_record(header, seed=int(expected["seed"]))
    for action in recorded.history:
        if action.seat is not mr.CHANCE:
            match = match.play(action, seat=action.seat)
    assert match.history == recorded.history
    assert [list(match.outcome.winners), list(match.outcome.scores)] == expected["outcome"]
