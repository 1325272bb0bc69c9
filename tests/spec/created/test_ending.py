"""Winning and resigning."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules.created import Discard, Wild, monster_of
from tests.harness.properties import reaches
from tests.kit import refused
from tests.spec.created.strategies import (
    hand,
    positions,
    resignations,
    sixth_parts,
    slots,
    steps,
    table,
)


def monsters(step):
    """The monsters whose parts are on the player's table after a step."""
    return {monster_of(part) for part in step.after.tables[step.player]}


@pytest.mark.clause("created.win.mixed")
@reaches(stolen=lambda step: isinstance(step.action, Wild), motley=lambda s: len(monsters(s)) > 3)
@given(sixth_parts("A"))
def test_version_a_is_won_by_filling_all_six_slots(step):
    outcome = mr.outcome(step.after)
    assert (outcome.winners, outcome.reason) == ((step.player,), "monster_built")
    assert outcome.scores == tuple(len(slots(parts)) for parts in step.after.tables)


@pytest.mark.clause("created.win.mixed")
@reaches(six_parts=lambda step: len(table(step.before)) >= 6 > len(slots(table(step.after))))
@given(steps(positions(version="A")))
def test_version_a_is_not_won_while_a_slot_is_empty(step):
    outcome = mr.outcome(step.after)
    assert bool(outcome and outcome.winners) == (len(slots(step.after.tables[step.player])) == 6)


@pytest.mark.clause("created.win.matching")
@reaches(matching=lambda step: len(monsters(step)) == 1, mixed=lambda step: len(monsters(step)) > 1)
@given(sixth_parts("B"))
def test_version_b_is_won_only_with_all_six_parts_of_one_monster(step):
    outcome = mr.outcome(step.after)
    winners = outcome.winners if outcome else ()
    assert winners == ((step.player,) if len(monsters(step)) == 1 else ())


@pytest.mark.clause("created.win.at-once")
@reaches(plays_left=lambda step: step.before.plays_left > 1 and len(hand(step.before)) > 1)
@reaches(over_the_limit=lambda step: len(hand(step.before)) > step.before.hand_size + 2)
@given(sixth_parts("A"))
def test_the_game_stops_on_the_winning_placement_and_not_before(step):
    assert mr.outcome(step.before) is None
    assert (mr.to_act(step.after), mr.legal_actions(step.after)) == ((), ())
    assert refused(step.after, Discard(step.player, "wild")) == "created.win.at-once"


@pytest.mark.clause("created.resign.leaves")
@reaches(**{p: lambda step, p=p: step.before.phase == p for p in ("draw", "trim", "refill")})
@given(resignations())
def test_anyone_may_resign_at_any_moment_and_their_cards_are_discarded(step):
    seat = step.action.seat
    assert step.discarded == [*step.before.hands[seat], *step.before.tables[seat]]
    assert step.after.hands[seat] == step.after.tables[seat] == ()
    assert refused(step.after, step.action)


@pytest.mark.clause("created.resign.leaves")
@reaches(own_turn=lambda step: step.action.seat == step.player and not mr.outcome(step.after))
@reaches(out_of_turn=lambda step: step.turn_goes_on)
@given(resignations())
def test_a_resignation_ends_only_ones_own_turn_and_the_last_player_left_wins(step):
    left = tuple(seat for seat in range(step.after.players) if seat not in step.after.resigned)
    if len(left) == 1:
        outcome = mr.outcome(step.after)
        assert (outcome.winners, outcome.reason) == (left, "resignation")
    else:
        assert step.turn_goes_on == (step.action.seat != step.player)
