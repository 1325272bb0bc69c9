"""The course of a turn, the hand limit and the draw pile."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from monsterrules.created import Discard, Draw, Igor, Place, Scientist, Wild
from tests.harness.properties import reaches
from tests.kit import legal, play, refused
from tests.spec.created.strategies import (
    SCIENTIST,
    WILD,
    a_part,
    a_part_for_an_empty_slot,
    an_igor,
    hand,
    last_plays,
    minus,
    offered,
    plus,
    positions,
    scientists,
    slots,
    steps,
    table,
    turn_ends,
)

WITH_THREE_PLAYS = positions(holding=[WILD, an_igor, a_part], edits={"plays_left": 3})
IN_EACH_PHASE = {p: lambda state, p=p: state.phase == p for p in ("draw", "play", "trim", "refill")}


@pytest.mark.clause("created.turn.actor")
@reaches(**IN_EACH_PHASE)
@given(positions(phase=None))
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
@reaches(skips=lambda step: (step.player + 1) % step.before.players in step.before.resigned)
@reaches(to_an_empty_hand=lambda step: step.before.players > 2 and not hand(step.after))
@given(turn_ends())
def test_turns_go_up_the_seats_and_round_and_skip_those_who_resigned(step):
    seats = [*range(step.player + 1, step.before.players), *range(step.player)]
    assert step.after.turn == next(seat for seat in seats if seat not in step.before.resigned)


@pytest.mark.clause("created.turn.draw")
@reaches(with_discards=lambda step: step.after.discards)
@given(turn_ends().filter(lambda step: step.before.draw_pile))
def test_a_turn_opens_with_one_card_from_the_draw_pile_never_from_the_discards(step):
    opening, pile = step.after, step.before.draw_pile
    assert mr.probabilities(opening) == {Draw(c): Fraction(pile.count(c), len(pile)) for c in pile}
    drawn = play(opening, Draw(pile[0]))
    assert (hand(drawn), drawn.phase) == (plus(hand(opening), pile[0]), "play")


@pytest.mark.clause("created.turn.one-play")
@given(turn_ends().filter(lambda step: step.before.draw_pile))
def test_a_turn_has_one_play(step):
    assert play(step.after, Draw(step.after.draw_pile[0])).plays_left == 1


@pytest.mark.clause("created.turn.one-play")
@reaches(**{k.verb: lambda step, k=k: isinstance(step.action, k) for k in (Place, Igor, Wild)})
@given(steps(WITH_THREE_PLAYS, Place | Igor | Wild | Discard).filter(lambda s: s.turn_goes_on))
def test_each_place_steal_or_discard_uses_one_play(step):
    assert step.after.plays_left == 2


@pytest.mark.clause("created.turn.discard")
@reaches(scientist=lambda step: step.card == SCIENTIST)
@given(steps(positions(), Discard))
def test_any_card_may_be_discarded_to_no_effect(step):
    assert offered(step.before, Discard) == set(hand(step.before))
    assert step.after.hands[step.player] == minus(hand(step.before), step.card)
    assert (step.discarded, step.after.tables) == ([step.card], step.before.tables)


@pytest.mark.clause("created.turn.discard")
@given(positions())
def test_there_is_no_passing(state):
    assert legal(state) == legal(state, Place | Igor | Wild | Scientist | Discard)


@pytest.mark.clause("created.turn.specials")
@pytest.mark.option("created.specials", "any_time")
@reaches(could_place=lambda state: legal(state, Place))
@given(positions(holding=[SCIENTIST, a_part], specials="any_time", scientist_chain="stack"))
def test_a_special_may_be_played_whatever_else_the_hand_holds(state):
    assert refused(state, Scientist(state.turn)) is None


@pytest.mark.clause("created.turn.specials")
@pytest.mark.option("created.specials", "when_no_part")
@reaches(barred=lambda state: not legal(state, Scientist), free=lambda s: legal(s, Scientist))
@reaches(only_a_full_slot=lambda state: legal(state, Place) and legal(state, Scientist))
@given(positions(holding=[SCIENTIST, WILD], specials="when_no_part", scientist_chain="stack"))
def test_when_no_part_a_part_for_an_empty_slot_bars_the_specials(state):
    barred = bool(offered(state, Place) & a_part_for_an_empty_slot(state))
    assert bool(legal(state, Scientist | Igor | Wild)) != barred
    assert {SCIENTIST, WILD} <= offered(state, Discard)


@pytest.mark.clause("created.hand.trim")
@reaches(one_over=lambda step: len(hand(step.before)) == step.before.hand_size + 2)
@reaches(at_the_limit=lambda step: len(hand(step.before)) == step.before.hand_size + 1)
@reaches(five_parts=lambda step: len(slots(table(step.before))) == 5 and step.after.phase == "trim")
@given(last_plays())
def test_with_no_plays_left_a_hand_over_the_limit_must_be_trimmed(step):
    over_the_limit = len(step.after.hands[step.player]) > step.before.hand_size
    assert (step.after.phase == "trim") == over_the_limit


@pytest.mark.clause("created.hand.trim")
@reaches(twice=lambda step: step.turn_goes_on)
@given(steps(positions("trim")))
def test_a_trim_discards_any_cards_one_by_one_down_to_the_limit(step):
    assert legal(step.before) == {Discard(step.player, card) for card in hand(step.before)}
    assert step.turn_goes_on == (len(step.after.hands[step.player]) > step.before.hand_size)


@pytest.mark.clause("created.hand.refill")
@reaches(large_hands=lambda step: 3 < len(hand(step.before)) <= step.before.hand_size)
@given(last_plays().filter(lambda step: step.before.draw_pile))
def test_with_no_plays_left_a_hand_under_the_limit_is_refilled(step):
    under_the_limit = len(step.after.hands[step.player]) < step.before.hand_size
    assert (step.after.phase == "refill") == under_the_limit


@pytest.mark.clause("created.hand.refill")
@reaches(scientist=lambda step: step.card == SCIENTIST, twice=lambda step: step.turn_goes_on)
@given(steps(positions("refill")).filter(lambda step: len(step.before.draw_pile) > 1))
def test_a_refill_goes_on_to_the_limit_and_its_cards_wait_for_a_later_turn(step):
    refilled = step.after.hands[step.player]
    assert refilled == plus(hand(step.before), step.card)
    assert step.turn_goes_on == (len(refilled) < step.before.hand_size)
    assert step.after.phase == ("refill" if step.turn_goes_on else "draw")


@pytest.mark.clause("created.hand.empty")
@reaches(last_card=lambda step: len(hand(step.before)) == 1)
@given(steps(positions(edits={"plays_left": 3}), Discard))
def test_plays_that_are_left_lapse_when_the_hand_is_empty(step):
    assert (step.after.phase == "play") == bool(step.after.hands[step.player])


@pytest.mark.clause("created.pile.empty")
@pytest.mark.option("created.empty_pile", "reshuffle")
@reaches(none_earlier=lambda step: step.before.discards == step.before.turn_discards)
@reaches(one=lambda step: len(step.before.discards) == len(step.before.turn_discards) + 1)
@reaches(some_of_each=lambda step: () != step.before.turn_discards != step.before.discards)
@given(scientists(empty_pile="reshuffle", pile=0).filter(lambda step: step.turn_goes_on))
def test_reshuffle_the_discards_of_earlier_turns_become_the_draw_pile(step):
    earlier = Counter(step.before.discards) - Counter(step.before.turn_discards)
    assert Counter(step.after.draw_pile) == earlier
    assert step.after.discards == plus(step.before.turn_discards, SCIENTIST)
    assert step.after.phase == ("draw" if earlier else "play")


@pytest.mark.clause("created.pile.empty")
@pytest.mark.option("created.empty_pile", "stalemate")
@reaches(with_discards=lambda step: step.before.discards)
@given(scientists(empty_pile="stalemate", pile=0))
def test_stalemate_the_discards_never_return_and_draws_are_skipped(step):
    assert (step.after.draw_pile, step.after.draws_left) == ((), 0)
    assert step.after.phase == ("play" if step.after.hands[step.player] else "over")


@pytest.mark.clause("created.pile.stalemate")
@reaches(a_leader=lambda step: max(map(len, step.before.tables)) == 5)
@given(turn_ends(pile=0, empty_pile="stalemate"))
def test_a_turn_that_opens_with_no_card_to_draw_ends_the_game_with_no_winner(step):
    outcome = mr.outcome(step.after)
    assert (outcome.reason, outcome.winners) == ("stalemate", ())
