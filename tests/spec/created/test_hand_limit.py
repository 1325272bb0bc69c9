"""The hand limit, and an empty draw pile."""

from collections import Counter

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules.created import Discard
from tests.kit import legal

from . import strategies as some
from .hard_cases import reaches, where
from .words import SCIENTIST, hand, plus


@pytest.mark.clause("created.hand.trim")
@reaches("one card too many is left", "just a full hand is left")
@reaches("a player with five parts must trim")
@given(some.last_plays())
def test_with_no_plays_left_a_hand_over_the_limit_must_be_trimmed(step):
    over_the_limit = len(step.after.hands[step.player]) > step.before.hand_size
    assert (step.after.phase == "trim") == over_the_limit


@pytest.mark.clause("created.hand.trim")
@reaches("the turn goes on")
@given(some.steps(some.positions("trim")))
def test_a_trim_discards_any_cards_one_by_one_down_to_the_limit(step):
    assert legal(step.before) == {Discard(step.player, card) for card in hand(step.before)}
    assert step.turn_goes_on == (len(step.after.hands[step.player]) > step.before.hand_size)


@pytest.mark.clause("created.hand.refill")
@reaches("a hand of three or more is short")
@given(some.last_plays().filter(where("the draw pile has a card")))
def test_with_no_plays_left_a_hand_under_the_limit_is_refilled(step):
    under_the_limit = len(step.after.hands[step.player]) < step.before.hand_size
    assert (step.after.phase == "refill") == under_the_limit


@pytest.mark.clause("created.hand.refill")
@reaches("the card is a Mad Scientist", "the turn goes on")
@given(some.steps(some.positions("refill")).filter(where("the draw pile has two cards")))
def test_a_refill_goes_on_to_the_limit_and_its_cards_wait_for_a_later_turn(step):
    refilled = step.after.hands[step.player]
    assert refilled == plus(hand(step.before), step.card)
    assert step.turn_goes_on == (len(refilled) < step.before.hand_size)
    assert step.after.phase == ("refill" if step.turn_goes_on else "draw")


@pytest.mark.clause("created.hand.empty")
@reaches("the hand's last card")
@given(some.steps(some.positions(edits={"plays_left": 3}), Discard))
def test_plays_that_are_left_lapse_when_the_hand_is_empty(step):
    assert (step.after.phase == "play") == bool(step.after.hands[step.player])


@pytest.mark.clause("created.pile.empty")
@pytest.mark.option("created.empty_pile", "reshuffle")
@reaches("no discard is of an earlier turn", "one discard is of an earlier turn")
@reaches("discards of this turn and of earlier ones")
@given(some.scientists(empty_pile="reshuffle", pile=0).filter(where("the turn goes on")))
def test_reshuffle_the_discards_of_earlier_turns_become_the_draw_pile(step):
    earlier = Counter(step.before.discards) - Counter(step.before.turn_discards)
    assert Counter(step.after.draw_pile) == earlier
    assert step.after.discards == plus(step.before.turn_discards, SCIENTIST)
    assert step.after.phase == ("draw" if earlier else "play")


@pytest.mark.clause("created.pile.empty")
@pytest.mark.option("created.empty_pile", "stalemate")
@reaches("there are discards")
@given(some.scientists(empty_pile="stalemate", pile=0))
def test_stalemate_the_discards_never_return_and_draws_are_skipped(step):
    assert (step.after.draw_pile, step.after.draws_left) == ((), 0)
    assert step.after.phase == ("play" if step.after.hands[step.player] else "over")


@pytest.mark.clause("created.pile.stalemate")
@reaches("somebody has five parts")
@given(some.turn_ends(pile=0, empty_pile="stalemate"))
def test_a_turn_that_opens_with_no_card_to_draw_ends_the_game_with_no_winner(step):
    outcome = mr.outcome(step.after)
    assert (outcome.reason, outcome.winners) == ("stalemate", ())
