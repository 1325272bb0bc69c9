"""Ending the Game."""

import pytest
from hypothesis import given

import monsterrules as mr
from tests.harness.properties import every_value
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import armed, largest_piles, seats_in, stayed


@pytest.mark.clause("pocket.end.out")
@reaches("the turn clears the board", "a protected player goes out")
@given(some.last_turns())
def test_when_a_turn_ends_with_no_card_on_the_board_everyone_without_an_army_is_out(turn):
    left = seats_in(turn.before) if turn.after.board_cards else armed(turn.after)
    assert seats_in(turn.after) == left
    assert all(seats_in(state) == seats_in(turn.before) for state in turn.states[:-1])


@pytest.mark.clause("pocket.end.over")
@reaches("nobody is left", "two are left on a bare board", "all are protected on a bare board")
@given(some.last_turns() | some.endings())
def test_the_game_ends_when_at_most_one_player_is_left(turn):
    is_over = len(seats_in(turn.after)) <= 1
    assert bool(mr.outcome(turn.after)) == (not legal(turn.after)) == is_over
    assert (refused(turn.after, "chance spin 1") == "pocket.end.over") == is_over


@pytest.mark.clause("pocket.end.over")
@given(some.turns(some.with_a_safe_lead()))
def test_the_game_goes_on_even_if_a_lead_cannot_be_made_up(turn):
    assert mr.outcome(turn.after) is None


@pytest.mark.clause("pocket.end.winner")
@pytest.mark.option("pocket.winners", "anyone")
@reaches("a winner was out already")
@given(some.endings(winners="anyone", ties="shared"))
def test_the_largest_victory_pile_wins_even_for_a_player_who_is_out(turn):
    outcome = mr.outcome(turn.after)
    assert outcome.scores == tuple(len(pile) for pile in turn.after.victory_piles)
    assert set(outcome.winners) == largest_piles(turn.after, stayed(turn.after))


@pytest.mark.clause("pocket.end.winner")
@pytest.mark.option("pocket.winners", "still_in")
@reaches("one who was out has the largest pile")
@given(some.endings(winners="still_in", ties="shared"))
def test_still_in_only_those_who_were_in_when_the_last_turn_began_can_win(turn):
    assert set(mr.outcome(turn.after).winners) == largest_piles(turn.after, seats_in(turn.before))


@pytest.mark.clause("pocket.end.ties")
@every_value("pocket.ties")
@reaches("three are tied", "the tie is broken")
@given(some.endings(winners="anyone").filter(where("the largest piles are tied")))
def test_a_tie_is_shared_or_under_last_victor_goes_to_the_latest_to_win_a_battle(turn):
    tied = largest_piles(turn.after, stayed(turn.after))
    victors = [seat for seat in turn.after.recent_victors if seat in tied]
    is_broken = turn.after.options.ties == "last_victor" and victors
    assert set(mr.outcome(turn.after).winners) == ({victors[-1]} if is_broken else tied)


@pytest.mark.clause("pocket.end.ties")
@given(some.turns(some.positions("pick", ties="last_victor")))
def test_last_victor_the_order_of_victories_is_remembered(turn):
    winner = turn.action.seat
    earlier = [seat for seat in turn.before.recent_victors if seat != winner]
    assert turn.after.recent_victors == (*earlier, winner)
