"""Playing the Game 1 and 2: the turn and the spin."""

from fractions import Fraction

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Pass, Spin
from tests.harness.properties import every_value
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import armed, next_after, rivals, seats_in


@pytest.mark.clause("pocket.turn.actor")
@reaches("the defender has won", "one side has picked")
@given(some.positions())
def test_a_step_belongs_to_chance_to_one_player_or_to_the_two_sides_of_a_battle(state):
    actors = {"spin": {mr.CHANCE}, "rate": {mr.CHANCE}, "field": {state.victor}}
    if battle := state.battle:
        actors["pick"] = {battle.challenger, battle.defender} - set(battle.picked)
    due = actors.get(state.phase, {state.turn})
    assert set(mr.to_act(state)) == {action.seat for action in legal(state)} == due
    for seat in set(range(state.players)) - due:
        assert refused(state, Pass(seat)) == "pocket.turn.actor"


@pytest.mark.clause("pocket.turn.order")
@reaches("a seat is skipped")
@given(some.turns(some.positions()).filter(where("the game goes on")))
def test_turns_go_up_the_seats_and_round_skipping_those_who_are_out(turn):
    assert turn.after.turn == next_after(turn.player, seats_in(turn.after))
    assert [event.seat for event in turn.events(mr.TurnBegan)] == [turn.after.turn]


@pytest.mark.clause("pocket.turn.order")
@given(some.turns(some.layings()))
def test_the_chosen_player_begins(turn):
    assert next(state.turn for state in turn.states if state.phase == "spin") == turn.before.turn


@pytest.mark.clause("pocket.turn.spin")
@reaches("the spinner repeats a sector")
@given(some.positions("spin"))
def test_a_turn_opens_with_one_spin_and_every_sector_is_as_likely(state):
    sectors = state.spinner
    odds = {Spin(result): Fraction(sectors.count(result), len(sectors)) for result in sectors}
    assert mr.probabilities(state) == odds
    assert legal(state) == odds.keys()
    assert refused(state, Spin(7)) == "pocket.turn.spin"


@pytest.mark.clause("pocket.turn.one-result")
@given(some.plays(some.positions("give") | some.positions("take")))
def test_give_and_take_replace_the_move(trade):
    assert not legal(trade.before, pocket.Move)
    assert trade.ends_turn
    assert not trade.moved


@pytest.mark.clause("pocket.turn.one-result", "pocket.take.may")
@every_value("pocket.empty_trade")
@reaches("nothing to give", "nothing to take")
@given(some.spins(some.with_few_armies(), "give", "take"))
def test_where_no_card_can_change_hands_the_turn_is_lost_or_the_player_spins_again(spin):
    state, trade = spin.before, spin.action.result
    if armed(state) & ({spin.player} if trade == "give" else rivals(state)):
        assert (spin.after.phase, spin.after.turn) == (trade, spin.player)
    elif state.options.empty_trade == "spin_again":
        assert spin.after == state
    else:
        assert spin.ends_turn
