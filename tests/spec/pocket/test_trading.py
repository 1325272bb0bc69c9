"""Playing the Game 2: give and take."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules.pocket import Give, Pass, Take
from tests.harness.properties import every_value
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import all_cards, rivals, unprotected


@pytest.mark.clause("pocket.give.must")
@reaches("the giver's last card", "three rivals")
@given(some.plays(some.positions("give")))
def test_on_give_the_player_hands_any_card_of_their_army_to_any_rival(gift):
    state, me = gift.before, gift.player
    assert legal(state) == {Give(me, card, to) for card in state.armies[me] for to in rivals(state)}
    assert refused(state, Pass(me)) == "pocket.give.must"
    assert gift.lost(me) == gift.gained(gift.action.rival) == {gift.action.card}


@pytest.mark.clause("pocket.give.must")
@reaches("the board is bare")
@given(some.spins(some.with_one_card().filter(where("the player has an army")), "give"))
def test_a_player_must_give_even_their_last_card(spin):
    assert (spin.after.phase, spin.after.turn) == ("give", spin.player)


@pytest.mark.clause("pocket.take.may")
@reaches("the taker must take to stay in")
@given(some.plays(some.positions("take", shield="leader"), Take))
def test_on_take_the_player_takes_any_card_of_any_rivals_army_or_passes(take):
    state, me = take.before, take.player
    owners = {card: rival for rival in rivals(state) for card in state.armies[rival]}
    assert legal(state) == {Pass(me), *(Take(me, card) for card in owners)}
    assert take.gained(me) == take.lost(owners[take.action.card]) == {take.action.card}
    assert mr.apply(state, Pass(me)).armies == state.armies


@pytest.mark.clause("pocket.trade.armies-only")
@reaches("the player has a victory pile")
@given(some.plays(some.positions("give") | some.positions("take")))
def test_give_and_take_never_touch_a_victory_pile(trade):
    state, me = trade.before, trade.player
    for card in all_cards(state.victory_piles):
        tried = Give(me, card, min(rivals(state))) if state.phase == "give" else Take(me, card)
        assert refused(state, tried) == "pocket.trade.armies-only"
    assert trade.after.victory_piles == state.victory_piles


@pytest.mark.clause("pocket.trade.armies-only")
@given(some.spins(some.protecting("rival").filter(where("the player has an army")), "give"))
def test_protection_never_stops_a_give(spin):
    for rival in rivals(spin.before):
        assert not refused(spin.after, Give(spin.player, spin.after.armies[spin.player][0], rival))


@pytest.mark.clause("pocket.trade.armies-only")
@every_value("pocket.shield")
@reaches("an armed rival is unprotected")
@given(some.spins(some.protecting("rival").filter(where("a rival has an army")), "take"))
def test_protection_stops_a_take_only_under_shield_army(spin):
    state = spin.before
    owners = rivals(state) & unprotected(state) if state.options.shield == "army" else rivals(state)
    cards = all_cards(state.armies[owner] for owner in owners)
    assert {take.card for take in legal(spin.after, Take)} == cards
    for card in all_cards(state.armies) if cards else ():
        assert bool(refused(spin.after, Take(spin.player, card))) == (card not in cards)
