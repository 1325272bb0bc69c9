"""Small games of three players, walked whole: every action and resignation in every state."""

import pytest

import monsterrules as mr
from monsterrules import created
from tests.harness.lockstep import walk
from tests.spec.created import bridge, model

WOLFMAN = [f"wolfman-{slot}" for slot in created.SLOTS]
# The version, a value of each option in the order of `model.OPTIONS`, and the number of states.
GAMES = [
    ("A", ["matching", "locked", "any_time", "table", "never", 1, "stack", "stalemate"], 1045),
    ("A", ["matching", "replace", "when_no_part", "hand", "never", 0, "reset", "stalemate"], 4384),
    ("A", ["matching", "several", "any_time", "table", "never", 0, "forbidden", "stalemate"], 2386),
    ("B", ["matching", "locked", "any_time", "table", "always", 1, "reset", "stalemate"], 1260),
    ("B", ["replace", "locked", "any_time", "table", "never", 1, "stack", "stalemate"], 2424),
    ("B", ["several", "locked", "any_time", "hand", "never", 1, "forbidden", "stalemate"], 4850),
    ("B", ["locked", "locked", "any_time", "table", "wild", 0, "stack", "stalemate"], 1444),
    ("A", ["matching", "locked", "any_time", "table", "never", 1, "stack", "reshuffle"], 5388),
]


def start(version, values):
    """Seat 0 needs a head. Where the discards return, the deck is smaller and has no thieves."""
    options = created.Options(**dict(zip(model.OPTIONS, values, strict=True)))
    if options.empty_pile == "reshuffle":
        game = created.new_game(3, hand_size=1, deck=created.Deck(["wolfman"], 0, 0, 1))
        tables = [WOLFMAN[:2], WOLFMAN[2:4], WOLFMAN[4:5]]
        return created.edit(game, tables=tables, hands={0: ["mad-scientist"]})
    deck = created.Deck(["wolfman", "mummy"], igors_per_slot=1, wilds=1, scientists=2)
    return created.edit(
        created.new_game(3, version=version, hand_size=1, options=options, deck=deck),
        tables=[WOLFMAN[1:], WOLFMAN[:1], ["mummy-body"]],
        hands=[["mad-scientist", "wild", "mummy-left-arm"], ["igor-body"], ["igor-head"]],
        draw_pile=["mad-scientist", "mummy-head"],
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize(("version", "values", "states"), GAMES)
def test_the_library_agrees_with_the_model_in_a_whole_small_game(version, values, states):
    found = walk(bridge, start(version, values), refusals=True)
    assert len(found.successors) == states
    if "reshuffle" in values:
        assert {"created.pile.empty", "created.hand.refill"} <= found.clauses
        return
    occurred = {clause.removeprefix("created.") for clause in found.clauses}
    assert {"igor.steals", "wild.steals", "scientist.plays", "hand.trim"} <= occurred
    reasons = {end.reason for end in map(mr.outcome, found.successors) if end}
    assert reasons == {"monster_built", "stalemate", "resignation"}


def test_the_small_games_have_every_value_of_every_option():
    for index, values in enumerate(model.OPTIONS.values()):
        assert {row[index] for _, row, _ in GAMES} == set(values)
