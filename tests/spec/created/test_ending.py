"""Winning and resigning."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules.created import Discard
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches
from .words import monsters, slots


@pytest.mark.clause("created.win.mixed")
@reaches("a Wild steals", "the table has parts of four monsters or more")
@given(some.sixth_parts("A"))
def test_version_a_is_won_by_filling_all_six_slots(step):
    outcome = mr.outcome(step.after)
    assert (outcome.winners, outcome.reason) == ((step.player,), "monster_built")
    assert outcome.scores == tuple(len(slots(parts)) for parts in step.after.tables)


@pytest.mark.clause("created.win.mixed")
@reaches("six parts leave a slot empty")
@given(some.steps(some.positions(version="A")))
def test_version_a_is_not_won_while_a_slot_is_empty(step):
    outcome = mr.outcome(step.after)
    assert bool(outcome and outcome.winners) == (len(slots(step.after.tables[step.player])) == 6)


@pytest.mark.clause("created.win.matching")
@reaches("all six parts match", "the parts do not match")
@given(some.sixth_parts("B"))
def test_version_b_is_won_only_with_all_six_parts_of_one_monster(step):
    outcome = mr.outcome(step.after)
    winners = outcome.winners if outcome else ()
    assert winners == ((step.player,) if len(monsters(step)) == 1 else ())


@pytest.mark.clause("created.win.at-once")
@reaches("plays and cards are left", "the hand is well over the limit")
@given(some.sixth_parts("A"))
def test_the_game_stops_on_the_winning_placement_and_not_before(step):
    assert mr.outcome(step.before) is None
    assert (mr.to_act(step.after), mr.legal_actions(step.after)) == ((), ())
    assert refused(step.after, Discard(step.player, "wild")) == "created.win.at-once"


@pytest.mark.clause("created.resign.leaves")
@reaches("in a draw", "in a trim", "in a refill")
@given(some.resignations())
def test_anyone_may_resign_at_any_moment_and_their_cards_are_discarded(step):
    seat = step.action.seat
    assert step.discarded == [*step.before.hands[seat], *step.before.tables[seat]]
    assert step.after.hands[seat] == step.after.tables[seat] == ()
    assert refused(step.after, step.action)


@pytest.mark.clause("created.resign.leaves")
@reaches("in one's own turn", "the turn goes on")
@given(some.resignations())
def test_a_resignation_ends_only_ones_own_turn_and_the_last_player_left_wins(step):
    left = tuple(seat for seat in range(step.after.players) if seat not in step.after.resigned)
    if len(left) == 1:
        outcome = mr.outcome(step.after)
        assert (outcome.winners, outcome.reason) == (left, "resignation")
    else:
        assert step.turn_goes_on == (step.action.seat != step.player)
