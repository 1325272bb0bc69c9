"""The course of a turn."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from monsterrules.created import Discard, Draw, Igor, Place, Scientist, Wild
from tests.kit import legal, play, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import SCIENTIST, WILD, for_empty_slots, hand, minus, offered, plus


@pytest.mark.clause("created.turn.actor")
@reaches("a draw is due", "a play is due", "a trim is due", "a refill is due")
@given(some.positions(phase=None))
def test_a_step_belongs_to_chance_or_to_the_player_whose_turn_it_is(state):
    actor = mr.CHANCE if state.phase in ("draw", "refill") else state.turn
    assert mr.to_act(state) == (actor,)
    for seat in set(range(state.players)) - {actor}:
        assert refused(state, Discard(seat, WILD)) == "created.turn.actor"


@pytest.mark.clause("created.turn.order")
@given(st.integers(2, 6), st.integers(0, 5))
def test_the_dealers_left_begins_and_by_default_the_last_seat_deals(players, dealer):
    assert created.new_game(players, dealer=dealer % players).turn == (dealer + 1) % players
    assert created.new_game(players).turn == 0


@pytest.mark.clause("created.turn.order")
@reaches("the next seat has resigned", "the next hand is empty")
@given(some.turn_ends())
def test_turns_go_up_the_seats_and_round_and_skip_those_who_resigned(step):
    seats = [*range(step.player + 1, step.before.players), *range(step.player)]
    assert step.after.turn == next(seat for seat in seats if seat not in step.before.resigned)


@pytest.mark.clause("created.turn.draw")
@reaches("there are discards afterwards")
@given(some.turn_ends().filter(where("the draw pile has a card")))
def test_a_turn_opens_with_one_card_from_the_draw_pile_never_from_the_discards(step):
    opening, pile = step.after, step.before.draw_pile
    assert mr.probabilities(opening) == {Draw(c): Fraction(pile.count(c), len(pile)) for c in pile}
    drawn = play(opening, Draw(pile[0]))
    assert (hand(drawn), drawn.phase) == (plus(hand(opening), pile[0]), "play")


@pytest.mark.clause("created.turn.one-play")
@given(some.turn_ends().filter(where("the draw pile has a card")))
def test_a_turn_has_one_play(step):
    assert play(step.after, Draw(step.after.draw_pile[0])).plays_left == 1


@pytest.mark.clause("created.turn.one-play")
@reaches("a part is placed", "an Igor steals", "a Wild steals")
@given(some.first_of_three_plays().filter(where("the turn goes on")))
def test_each_place_steal_or_discard_uses_one_play(step):
    assert step.after.plays_left == 2


@pytest.mark.clause("created.turn.discard")
@reaches("the card is a Mad Scientist")
@given(some.steps(some.positions(), Discard))
def test_any_card_may_be_discarded_to_no_effect(step):
    assert offered(step.before, Discard) == set(hand(step.before))
    assert step.after.hands[step.player] == minus(hand(step.before), step.card)
    assert (step.discarded, step.after.tables) == ([step.card], step.before.tables)


@pytest.mark.clause("created.turn.discard")
@given(some.positions())
def test_there_is_no_passing(state):
    assert legal(state) == legal(state, Place | Igor | Wild | Scientist | Discard)


@pytest.mark.clause("created.turn.specials")
@pytest.mark.option("created.specials", "any_time")
@reaches("a part could be placed")
@given(some.positions(holding=[SCIENTIST, "a part"], specials="any_time", scientist_chain="stack"))
def test_a_special_may_be_played_whatever_else_the_hand_holds(state):
    assert refused(state, Scientist(state.turn)) is None


@pytest.mark.clause("created.turn.specials")
@pytest.mark.option("created.specials", "when_no_part")
@reaches("the specials are barred", "the specials are free", "a part fits only a full slot")
@given(some.positions(holding=[SCIENTIST, WILD], specials="when_no_part", scientist_chain="stack"))
def test_when_no_part_a_part_for_an_empty_slot_bars_the_specials(state):
    barred = bool(offered(state, Place) & for_empty_slots(state))
    assert bool(legal(state, Scientist | Igor | Wild)) != barred
    assert {SCIENTIST, WILD} <= offered(state, Discard)
