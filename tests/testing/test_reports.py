"""A test that fails on the shipped strategies shows a picture, and Python that rebuilds it."""

import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, render, testing
from tests.kit import ROOT, SETUPS, both_games, play

POSITIONS = {
    "pocket": testing.pocket_positions(SETUPS["pocket"]),
    "created": testing.created_positions(SETUPS["created"]),
}
few = settings(max_examples=15)


def rebuilt(text, name):
    """The value that the Python at the end of a report gives to a name."""
    exec(text[text.index("import monsterrules") :], names := {})
    return names[name]


def failure(strategy):
    """The value on which a test fails, and the notes in its report."""
    drawn = []

    @settings(phases=[Phase.generate])
    @given(strategy)
    def fails(value):
        drawn.append(value)
        assert len(drawn) < 4

    with pytest.raises(AssertionError) as caught:
        fails()
    return drawn[-1], caught.value.__notes__


@pytest.mark.parametrize(
    "strategy",
    [
        *SETUPS.values(),
        *POSITIONS.values(),
        testing.states(POSITIONS["pocket"], max_actions=9),
        testing.matches(SETUPS["created"], max_actions=9),
        st.from_type(pocket.State),
    ],
    ids=["board set-up", "card set-up", "board", "cards", "states", "matches", "from_type"],
)
def test_a_failure_reports_what_was_drawn_and_not_what_that_was_built_on(strategy):
    value, notes = failure(strategy)
    (text,) = [note for note in notes if "import monsterrules" in note]
    is_match = isinstance(value, mr.Match)
    assert render.text(value.state if is_match else value) in text
    assert rebuilt(text, "match" if is_match else "state") == value


@both_games
@few
@given(data=st.data())
def test_a_state_is_rebuilt_by_edit_with_the_same_picture(game, data):
    state = data.draw(testing.states(SETUPS[game] | POSITIONS[game], max_actions=20))
    text = testing.report(state)
    assert "loads" not in text
    assert rebuilt(text, "state") == state
    assert render.text(rebuilt(text, "state")) == render.text(state)


@both_games
@few
@given(data=st.data())
def test_a_match_is_rebuilt_by_its_seed_and_its_actions(game, data):
    match = data.draw(testing.matches(SETUPS[game] | POSITIONS[game], max_actions=10))
    text = testing.report(match)
    assert "loads" not in text
    assert rebuilt(text, "match") == match


def test_a_match_that_plain_play_does_not_give_is_loaded_from_a_save():
    match = mr.Match.start(created.new_game(), seed=1)
    refereed = mr.Match.start(created.new_game(), manual_chance=True)
    for odd in match.rename(["Ann", "Bo"]), match.correct(turn=1), match.stop(), refereed:
        assert rebuilt(testing.report(odd), "match") == odd


def test_a_fact_that_is_seat_0_is_not_left_out():
    game = pocket.new_game()
    won = pocket.edit(game, positions=["a2", "a2"], victory_piles={0: ["roc", "ogre"]}, victor=0)
    assert "victor=0" in testing.report(won)


def test_a_state_that_edit_cannot_make_is_loaded_from_a_save(monkeypatch):
    state = play(created.new_game(), "chance draw wild")
    monkeypatch.setattr(type(mr.GAMES["created"]), "edit", lambda game, first, changes: first)
    text = testing.report(state)
    monkeypatch.undo()
    assert "loads" in text
    assert rebuilt(text, "state") == state


def test_printed_titles_are_kept():
    cards = created.new_game(deck=created.Deck(["Frankenstein's Monster", "Yeti"]))
    board = pocket.new_game(leaders=["Dr. O'Hara", "Tengu"])
    for state in play(cards, "chance draw frankensteins-monster-head"), board:
        again = rebuilt(testing.report(state), "state")
        assert mr.view(again, 0).to_dict() == mr.view(state, 0).to_dict()


def test_only_a_state_or_a_match_has_a_report():
    with pytest.raises(mr.MonsterRulesError, match="a State or a Match, not View"):
        testing.report(mr.view(created.new_game(), 0))


def test_repr_holds_no_secret():
    state = created.edit(created.new_game(), hands={0: ["wolfman-head"]})
    match = mr.Match.start(state, seed=987654321)
    assert "wolfman-head" in testing.report(match)
    assert "987654321" in testing.report(match)
    for shown in repr(state), repr(match):
        assert "wolfman" not in shown
        assert "987654321" not in shown


@pytest.mark.parametrize(
    "kind",
    [mr.Match, mr.State, pocket.Board]
    + [getattr(game, x) for game in (pocket, created) for x in ("State", "Settings", "Options")],
)
@settings(max_examples=3)
@given(data=st.data())
def test_from_type_draws_each_class(kind, data):
    assert isinstance(data.draw(st.from_type(kind)), kind)


@pytest.mark.parametrize("kind", [pocket.State, created.State])
@settings(max_examples=4)
@given(data=st.data())
def test_from_type_draws_the_matches_of_one_game(kind, data):
    assert isinstance(data.draw(st.from_type(mr.Match[kind])).state, kind)


PROPERTY = """
from hypothesis import Phase, given, settings
from monsterrules import created, testing

@settings(phases=[Phase.generate], database=None)
@given(testing.created_positions(phase="play").map(lambda x: created.edit(x, plays_left=7)))
def test_it(state):
    assert False
"""


@pytest.mark.slow
def test_our_own_properties_report_the_position_that_they_were_given(tmp_path):
    (tmp_path / "test_it.py").write_text(PROPERTY)
    command = [sys.executable, "-m", "pytest", "-p", "tests.harness.plugin", tmp_path, "--tb=short"]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert output.count("created.edit(\n") == output.count("plays_left=7,\n") > 0
