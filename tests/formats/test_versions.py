"""Each save and record gets the lowest format version that can hold it."""

import json

import pytest

import monsterrules as mr
from monsterrules import created, formats, pocket
from monsterrules.core.options import option_values
from tests.kit import ROOT

FIXTURES = ROOT / "tests" / "formats" / "fixtures"
UNRATED = pocket.Deck([*pocket.DECK, pocket.Card("Nobody Knows", None, "weak", "weak", "weak")])
NEW_IN_VERSION_3 = [
    (pocket, "tunnel_entry", "on_landing"),
    *(
        (game, name, value)
        for game, names in [
            (pocket, ["turning", "tunnel_exit", "sharing", "summons", "shield", "winners"]),
            (created, ["scientist_cost", "mixed_building"]),
        ]
        for name in names
        for value in option_values(game.Options)[name][1:]
    ),
]


def start(game, names=None, **setup):
    return mr.Match.start(game.new_game(**setup), seed=1, names=names)


def one_on(match):
    action = mr.legal_actions(match.state)[0]
    return match.play(action, seat=action.seat)


@pytest.mark.parametrize(
    ("match", "of_the_save", "of_the_record"),
    [
        (one_on(start(pocket)), 1, 1),
        (one_on(start(created, version="B", options=created.RECOMMENDED)), 1, 1),
        (one_on(start(created)).rewind(0), 1, 1),
        (start(created).correct(turn=0), 1, 1),
        (start(created, names=["Ann", "Bob"]), 2, 2),
        (start(created, hand_size=4), 2, 2),
        (start(created).correct(turn=1), 2, 2),
        (one_on(start(created)).take_back(0), 2, 1),
        (start(pocket, options=pocket.Options(empty_trade="spin_again")), 2, 2),
        (start(pocket, deck=UNRATED), 2, 2),
        (start(created).stop(), 3, 3),
        *((start(game, options=game.Options(**{k: v})), 3, 3) for game, k, v in NEW_IN_VERSION_3),
    ],
)
def test_the_lowest_version_that_will_do_is_written(match, of_the_save, of_the_record):
    assert json.loads(mr.dumps(match))["version"] == of_the_save
    assert formats.write_record(match).startswith(f"format: {of_the_record}\n")


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_version_2_keeps_opening(game):
    save = (FIXTURES / f"{game}-match-v2.json").read_text("utf-8")
    record = (FIXTURES / f"{game}-custom-v2.txt").read_text("utf-8")
    match = mr.loads(save, mr.Match)
    assert (json.loads(mr.dumps(match)), formats.write_record(match)) == (json.loads(save), record)
    assert formats.read_record(record, seed=2) == match
    assert match.names == ("Zoë", "Bob, #2")
    assert sum(isinstance(step, mr.Correction) for step in match.history) == 1
    assert match.outcome.winners


@pytest.mark.parametrize(("game", "winners"), [("pocket", (2,)), ("created", ())])
def test_version_3_keeps_opening(game, winners):
    save = (FIXTURES / f"{game}-match-v3.json").read_text("utf-8")
    record = (FIXTURES / f"{game}-custom-v3.txt").read_text("utf-8")
    match = mr.loads(save, mr.Match)
    assert (json.loads(mr.dumps(match)), formats.write_record(match)) == (json.loads(save), record)
    assert formats.read_record(record, seed=3) == match
    assert match.outcome.winners == winners


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_names_that_differ_only_by_an_emoji_keep_opening_with_the_same_chance(game):
    """Release 0.2.0 wrote the save, played 15 actions more, and wrote the record."""
    save = (FIXTURES / f"{game}-emoji-v1.json").read_text("utf-8")
    record = (FIXTURES / f"{game}-emoji-v1.txt").read_text("utf-8")
    match = mr.loads(save, mr.Match)
    assert json.loads(mr.dumps(match)) == json.loads(save)
    for _ in range(15):
        match = one_on(match)
    assert formats.write_record(match) == record
    assert formats.read_record(record, seed=4) == match


def test_a_finished_state_of_version_3_keeps_who_was_still_in():
    state = mr.loads((FIXTURES / "pocket-state-v3.json").read_text("utf-8"), pocket.State)
    match = mr.loads((FIXTURES / "pocket-match-v3.json").read_text("utf-8"), mr.Match)
    assert (state, mr.outcome(state)) == (match.state, match.outcome)
    assert state.finalists
