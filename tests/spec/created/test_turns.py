"""Version A: the course of a turn, the hand limit and the draw pile."""

from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from tests.kit import conceivable, each_value, legal, play, refused, rngs, set_up, told
from tests.spec.created.scenes import SCIENTIST, WILD, scenes


@pytest.mark.clause("created.turn.order")
@given(st.integers(2, 6), st.none() | st.integers(0, 6), rngs)
def test_the_dealers_left_begins_and_play_goes_on_that_way(players, dealer, rng):
    if dealer is not None and dealer >= players:
        with pytest.raises(mr.InvalidSetupError, match="dealer"):
            created.new_game(players, dealer=dealer)
        return
    state = set_up(created.new_game(players, dealer=dealer), rng)
    first = 0 if dealer is None else dealer + 1
    for turn in range(2 * players):
        assert state.turn == (first + turn) % players
        draw = mr.random_action(state, rng)
        state = play(state, draw, created.Discard(state.turn, draw.card))


@pytest.mark.clause("created.turn.actor")
@given(testing.states(testing.created_setups()))
def test_only_the_actor_may_act(state):
    assume(not mr.outcome(state))
    strangers = [a for a in conceivable(state) if a.seat not in mr.to_act(state)]
    assert {refused(state, action) for action in strangers} == {"created.turn.actor"}


@pytest.mark.clause("created.turn.draw")
@given(scenes())
def test_a_turn_opens_with_one_card_from_the_draw_pile_and_never_from_the_discards(s):
    state = s.at(size=3, phase="draw", draw_pile=[WILD, WILD, s.part(0, 0)])
    assert mr.probabilities(state) == {
        created.Draw(WILD): Fraction(2, 3),
        created.Draw(s.part(0, 0)): Fraction(1, 3),
    }
    assert refused(state, created.Draw(s.part(1, 1))) == "created.turn.draw"
    after, cards = s.drawing(state)
    assert len(cards) == 1
    assert list(after.hands[s.me]) == sorted(s.junk(3) + cards)
    assert (mr.to_act(after), after.plays_left, after.draws_left) == ((s.me,), 1, 0)


@pytest.mark.clause("created.turn.one-play")
@given(scenes(specials="any_time", stolen_part="table", scientist_chain="stack"), st.integers(1, 3))
def test_each_place_steal_scientist_or_discard_uses_one_play(s, plays):
    mine, theirs = s.part(0, 0), s.part(1, 1)
    state = s.at(
        mine, s.igor(1), WILD, SCIENTIST, size=3 + plays, theirs=[theirs], plays_left=plays
    )
    uses = [created.Place(s.me, mine), created.Igor(s.me, theirs), created.Wild(s.me, theirs)]
    assert legal(state) - legal(state, created.Discard) == {*uses, created.Scientist(s.me)}
    for action in *uses, created.Discard(s.me, WILD):
        after = play(state, action)
        expected = (s.me, "play", plays - 1) if plays > 1 else (s.next, "draw", 1)
        assert (after.turn, after.phase, after.plays_left) == expected
    assert play(state, created.Scientist(s.me)).plays_left == plays - 1 + 2


@pytest.mark.clause("created.turn.discard")
@given(scenes())
def test_any_card_may_be_discarded_to_no_effect_and_there_is_no_passing(s):
    cards, clause = [s.part(0, 0), s.igor(1), WILD, SCIENTIST], "created.turn.discard"
    state = s.at(*cards, theirs=[s.part(1, 1)])
    assert legal(state, created.Discard) == {created.Discard(s.me, card) for card in cards}
    for card in cards:
        after = play(state, created.Discard(s.me, card))
        assert (after.discards, after.tables) == ((card,), state.tables)
        assert list(after.hands[s.me]) == sorted(set(cards) - {card})
        discarded = created.Discarded(s.me, card, "hand", clause=clause)
        assert told(state, created.Discard(s.me, card)) == [discarded, s.began]
    assert refused(state, created.Discard(s.me, s.part(2, 2))) == clause
    assert {type(action) for action in mr.legal_actions(s.at())} == {created.Discard}


@pytest.mark.clause("created.turn.specials")
@each_value("created.specials")
@given(data=st.data())
def test_specials_decides_whether_a_part_must_be_placed_first(value, data):
    s = data.draw(scenes(specials=value))
    loot = s.part(0, 2)
    specials = {created.Igor(s.me, loot), created.Wild(s.me, loot), created.Scientist(s.me)}

    def holding(part):
        return s.at(part, s.igor(2), WILD, SCIENTIST, mine=[s.part(0, 0)], theirs=[loot])

    placeable, expected = (
        holding(s.part(0, 1)),
        {"when_no_part": "created.turn.specials"}.get(value),
    )
    assert {refused(placeable, action) for action in specials} == {expected}
    assert specials & legal(placeable) == (set() if expected else specials)
    assert len(legal(placeable, created.Discard)) == 4
    assert specials <= legal(holding(s.part(1, 0)))  # its slot is not empty
    mismatched = (s.game.version, s.game.options.challenge_building) == ("B", "matching")
    assert (specials <= legal(holding(s.part(1, 1)))) == (mismatched or not expected)


@pytest.mark.clause("created.hand.trim")
@given(scenes(), st.integers(1, 3))
def test_with_no_plays_left_a_large_hand_is_discarded_down_to_three(s, extra):
    state = play(s.at(WILD, s.part(0, 0), size=4 + extra), created.Discard(s.me, WILD))
    for _ in range(extra):
        assert (state.phase, state.turn, state.plays_left) == ("trim", s.me, 0)
        assert legal(state) == {created.Discard(s.me, card) for card in state.hands[s.me]}
        assert refused(state, created.Place(s.me, s.part(0, 0))) == "created.hand.trim"
        assert refused(state, created.Discard(s.me, WILD)) == "created.hand.trim"
        discard = mr.random_action(state, s.rng)
        discarded = created.Discarded(s.me, discard.card, "hand", clause="created.hand.trim")
        assert told(state, discard)[0] == discarded
        state = play(state, discard)
    assert (len(state.hands[s.me]), state.turn) == (3, s.next)


@pytest.mark.clause("created.hand.refill")
@given(scenes(), st.integers(1, 3))
def test_with_no_plays_left_a_small_hand_is_refilled_and_the_turn_ends(s, size):
    state = play(s.at(WILD, size=size), created.Discard(s.me, WILD))
    drew = created.Drew(s.me, SCIENTIST, clause="created.hand.refill")
    assert told(state, created.Draw(SCIENTIST), s.me)[0] == drew
    after, cards = s.drawing(state)
    assert (len(cards), len(after.hands[s.me]), after.turn) == (4 - size, 3, s.next)


@pytest.mark.clause("created.hand.empty")
@given(scenes(), st.integers(2, 4))
def test_plays_that_are_left_when_the_hand_is_empty_lapse(s, plays):
    state = play(s.at(WILD, size=1, plays_left=plays), created.Discard(s.me, WILD))
    assert (state.phase, state.plays_left) == ("refill", 0)
    assert s.drawing(state)[0].turn == s.next


@pytest.mark.clause("created.pile.empty")
@each_value("created.empty_pile")
@given(data=st.data())
def test_an_empty_pile_is_remade_from_earlier_turns_discards_or_not_at_all(value, data):
    s = data.draw(scenes(empty_pile=value))
    state = s.at(SCIENTIST, draw_pile=[], turn_discards=[WILD, WILD])
    after = play(state, created.Scientist(s.me))
    earlier = tuple(card for card in state.discards if card != WILD)
    if value == "reshuffle":
        assert (after.draw_pile, after.discards) == (earlier, (SCIENTIST, WILD, WILD))
        reshuffled = created.Reshuffled(earlier, clause="created.pile.empty")
        assert told(state, created.Scientist(s.me))[-1] == reshuffled
    else:
        assert (after.draw_pile, after.phase, after.plays_left, after.draws_left) == (
            (),
            "play",
            2,
            0,
        )


@pytest.mark.clause("created.pile.empty")
@given(scenes(), st.integers(0, 1))
def test_a_draw_or_a_refill_that_finds_no_card_is_skipped(s, left):
    def spent(state):
        return created.edit(state, turn_discards=state.discards)

    state = spent(s.at(SCIENTIST, draw_pile=[WILD] * left))
    after, cards = s.drawing(play(state, created.Scientist(s.me)))
    assert (len(cards), after.phase, after.plays_left) == (left, "play", 2)
    state = spent(s.at(SCIENTIST, size=2, draw_pile=[WILD] * left))
    after, cards = s.drawing(play(state, created.Discard(s.me, SCIENTIST)))
    assert (len(cards), len(after.hands[s.me]), after.turn) == (left, 1 + left, s.next)


@pytest.mark.clause("created.pile.stalemate")
@each_value("created.empty_pile")
@given(data=st.data())
def test_a_turn_that_opens_with_no_card_to_draw_ends_the_game(value, data):
    s = data.draw(scenes(empty_pile=value))
    state, discard = s.at(WILD, draw_pile=[], mine=[s.part(0, 0)]), created.Discard(s.me, WILD)
    if value == "stalemate":
        outcome = mr.Outcome(
            (), tuple(int(x == s.me) for x in sorted(s.seats)), mr.Reason.STALEMATE
        )
        assert mr.outcome(play(state, discard)) == outcome
        assert told(state, discard)[-1] == mr.GameOver(outcome, clause="created.pile.stalemate")
    else:
        assert play(state, discard).draw_pile_size == 54 - 4


@pytest.mark.clause("created.pile.stalemate")
@given(scenes(empty_pile="reshuffle"))
def test_with_no_discards_to_reshuffle_it_is_a_stalemate_too(s):
    state = s.at(s.part(0, 0))
    state = created.edit(state, hands={s.rival: state.draw_pile})
    assert mr.outcome(play(state, created.Place(s.me, s.part(0, 0)))).reason == "stalemate"


@pytest.mark.clause("created.pile.empty", "created.hand.refill")
@given(scenes(empty_pile="reshuffle"))
def test_a_refill_reshuffles_too(s):
    state = s.at(WILD, size=2, draw_pile=[])
    reshuffled = created.Reshuffled(state.discards, clause="created.pile.empty")
    assert told(state, created.Discard(s.me, WILD))[-1] == reshuffled


@pytest.mark.clause("created.pile.empty", "created.scientist.draws")
@given(scenes(empty_pile="reshuffle"))
def test_a_reshuffle_can_come_between_a_scientists_two_draws(s):
    state = s.at(SCIENTIST, draw_pile=[WILD])
    reshuffled = created.Reshuffled(state.discards, clause="created.pile.empty")
    assert told(play(state, created.Scientist(s.me)), created.Draw(WILD))[1:] == [reshuffled]
