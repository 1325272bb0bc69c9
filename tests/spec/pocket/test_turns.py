"""Playing the Game 1 and 2: the turn, the spin, give and take."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Give, Pass, Spin, Take
from tests.harness.properties import every_value, reaches
from tests.kit import legal, refused
from tests.spec.pocket.strategies import (
    edit,
    layings,
    plays,
    positions,
    protecting,
    spare_cards,
    spins,
    turns,
)
from tests.spec.pocket.words import all_cards, armed, next_after, rivals, seats_in, unprotected


def with_one_card(state):
    return edit(state, armies={state.turn: spare_cards(state)[:1]})


@st.composite
def with_few_armies(draw):
    state = draw(positions("spin", shield="leader"))
    return edit(state, armies={seat: [] for seat in sorted(armed(state)) if draw(st.booleans())})


def has_armed_rivals(state):
    return armed(state) & rivals(state)


@pytest.mark.clause("pocket.turn.actor")
@reaches(defender_won=lambda state: state.victor not in (None, state.turn))
@reaches(one_has_picked=lambda state: state.phase == "pick" and state.battle.picked)
@given(positions())
def test_a_step_belongs_to_chance_to_one_player_or_to_the_two_sides_of_a_battle(state):
    actors = {"spin": {mr.CHANCE}, "rate": {mr.CHANCE}, "field": {state.victor}}
    if battle := state.battle:
        actors["pick"] = {battle.challenger, battle.defender} - set(battle.picked)
    due = actors.get(state.phase, {state.turn})
    assert set(mr.to_act(state)) == {action.seat for action in legal(state)} == due
    for seat in set(range(state.players)) - due:
        assert refused(state, Pass(seat)) == "pocket.turn.actor"


@pytest.mark.clause("pocket.turn.order")
@reaches(skips=lambda turn: turn.after.turn != (turn.player + 1) % turn.before.players)
@given(turns(positions()).filter(lambda turn: not mr.outcome(turn.after)))
def test_turns_go_up_the_seats_and_round_skipping_those_who_are_out(turn):
    assert turn.after.turn == next_after(turn.player, seats_in(turn.after))
    assert [event.seat for event in turn.events(mr.TurnBegan)] == [turn.after.turn]


@pytest.mark.clause("pocket.turn.order")
@given(turns(layings()).map(lambda turn: turn.states))
def test_the_chosen_player_begins(states):
    assert next(state.turn for state in states if state.phase == "spin") == states[0].turn


@pytest.mark.clause("pocket.turn.spin")
@reaches(repeated_sector=lambda state: len(state.spinner) > len(set(state.spinner)))
@given(positions("spin"))
def test_a_turn_opens_with_one_spin_and_every_sector_is_as_likely(state):
    sectors = state.spinner
    odds = {Spin(result): Fraction(sectors.count(result), len(sectors)) for result in sectors}
    assert mr.probabilities(state) == odds
    assert legal(state) == odds.keys()
    assert refused(state, Spin(7)) == "pocket.turn.spin"


@pytest.mark.clause("pocket.turn.one-result")
@given(plays(positions("give") | positions("take")))
def test_give_and_take_replace_the_move(trade):
    assert not legal(trade.before, pocket.Move)
    assert trade.ends_turn
    assert not trade.moved


@pytest.mark.clause("pocket.turn.one-result", "pocket.take.may")
@every_value("pocket.empty_trade")
@reaches(nothing_to_give=lambda spin: spin.action == Spin("give") and spin.after.phase != "give")
@reaches(nothing_to_take=lambda spin: spin.action == Spin("take") and spin.after.phase != "take")
@given(spins(with_few_armies(), "give", "take"))
def test_where_no_card_can_change_hands_the_turn_is_lost_or_the_player_spins_again(spin):
    state, trade = spin.before, spin.action.result
    if armed(state) & ({spin.player} if trade == "give" else rivals(state)):
        assert (spin.after.phase, spin.after.turn) == (trade, spin.player)
    elif state.options.empty_trade == "spin_again":
        assert spin.after == state
    else:
        assert spin.ends_turn


@pytest.mark.clause("pocket.give.must")
@reaches(last_card=lambda gift: not gift.after.armies[gift.player])
@reaches(three_rivals=lambda gift: len(rivals(gift.before)) == 3)
@given(plays(positions("give")))
def test_on_give_the_player_hands_any_card_of_their_army_to_any_rival(gift):
    state, me = gift.before, gift.player
    assert legal(state) == {Give(me, card, to) for card in state.armies[me] for to in rivals(state)}
    assert refused(state, Pass(me)) == "pocket.give.must"
    assert gift.lost(me) == gift.gained(gift.action.rival) == {gift.action.card}


@pytest.mark.clause("pocket.give.must")
@reaches(would_go_out=lambda spin: not spin.before.board_cards)
@given(spins(positions("spin").map(with_one_card).filter(lambda x: x.armies[x.turn]), "give"))
def test_a_player_must_give_even_their_last_card(spin):
    assert (spin.after.phase, spin.after.turn) == ("give", spin.player)


@pytest.mark.clause("pocket.take.may")
@reaches(unarmed=lambda take: not take.before.armies[take.player] and not take.before.board_cards)
@given(plays(positions("take", shield="leader"), Take))
def test_on_take_the_player_takes_any_card_of_any_rivals_army_or_passes(take):
    state, me = take.before, take.player
    owners = {card: rival for rival in rivals(state) for card in state.armies[rival]}
    assert legal(state) == {Pass(me), *(Take(me, card) for card in owners)}
    assert take.gained(me) == take.lost(owners[take.action.card]) == {take.action.card}
    assert mr.apply(state, Pass(me)).armies == state.armies


@pytest.mark.clause("pocket.trade.armies-only")
@reaches(own_pile=lambda trade: trade.before.victory_piles[trade.player])
@given(plays(positions("give") | positions("take")))
def test_give_and_take_never_touch_a_victory_pile(trade):
    state, me = trade.before, trade.player
    for card in all_cards(state.victory_piles):
        tried = Give(me, card, min(rivals(state))) if state.phase == "give" else Take(me, card)
        assert refused(state, tried) == "pocket.trade.armies-only"
    assert trade.after.victory_piles == state.victory_piles


@pytest.mark.clause("pocket.trade.armies-only")
@given(spins(protecting("rival").filter(lambda state: state.armies[state.turn]), "give"))
def test_protection_never_stops_a_give(spin):
    for rival in rivals(spin.before):
        assert not refused(spin.after, Give(spin.player, spin.after.armies[spin.player][0], rival))


@pytest.mark.clause("pocket.trade.armies-only")
@every_value("pocket.shield")
@reaches(some_are_open=lambda spin: has_armed_rivals(spin.before) & unprotected(spin.before))
@given(spins(protecting("rival").filter(has_armed_rivals), "take"))
def test_protection_stops_a_take_only_under_shield_army(spin):
    state = spin.before
    owners = rivals(state) & unprotected(state) if state.options.shield == "army" else rivals(state)
    cards = all_cards(state.armies[owner] for owner in owners)
    assert {take.card for take in legal(spin.after, Take)} == cards
    for card in all_cards(state.armies) if cards else ():
        assert bool(refused(spin.after, Take(spin.player, card))) == (card not in cards)
