"""The Mad Scientist."""

import pytest
from hypothesis import given

from monsterrules import created
from monsterrules.created import Draw, Scientist
from tests.kit import legal, play

from . import strategies as some
from .hard_cases import reaches, where
from .words import SCIENTIST, WILD, hand, minus, plus


@pytest.mark.clause("created.scientist.draws")
@reaches("hands are of one card")
@given(some.scientists().filter(where("the draw pile has two cards")))
def test_a_scientist_is_discarded_and_its_player_draws_two_cards_before_going_on(step):
    two = step.before.draw_pile[:2]
    state = play(step.after, *map(Draw, two))
    assert step.discarded == [SCIENTIST]
    assert (state.phase, hand(state)) == ("play", plus(minus(hand(step.before), SCIENTIST), *two))


@pytest.mark.clause("created.scientist.plays", "created.turn.one-play")
@pytest.mark.option("created.scientist_cost", 1)
@reaches("the hand's last card")
@given(some.scientists_with_a_pile(scientist_cost=1, edits={"plays_left": 1}))
def test_a_scientist_uses_a_play_and_gives_two_more(step):
    assert step.after.plays_left == 2


@pytest.mark.clause("created.scientist.plays")
@pytest.mark.option("created.scientist_cost", 0)
@given(some.scientists_with_a_pile(scientist_cost=0, edits={"plays_left": 1}))
def test_cost_0_a_scientist_uses_no_play_and_gives_two_more(step):
    assert step.after.plays_left == 3


@pytest.mark.clause("created.scientist.plays")
@reaches("a second steal in the extra plays")
@given(some.positions(holding=[WILD, "an Igor", "a part"], pile=2))
def test_the_extra_plays_may_use_any_cards_as_the_first_play_may(state):
    assert legal(state) == legal(created.edit(state, turn_discards=(), plays_left=1))


@pytest.mark.clause("created.scientist.saved")
@reaches("the card is a Mad Scientist", "a Mad Scientist was kept")
@given(some.opening_draws(specials="any_time"))
def test_a_scientist_may_be_played_in_the_turn_it_is_drawn_or_in_a_later_one(step):
    assert bool(legal(step.after, Scientist)) == (SCIENTIST in hand(step.after))


@pytest.mark.clause("created.scientist.saved")
@reaches("a kept Mad Scientist is one card too many", "three Mad Scientists are kept")
@given(some.last_plays(holding=[SCIENTIST]) | some.last_plays_with_three_scientists())
def test_a_scientist_may_be_kept_and_counts_as_a_card_of_the_hand(step):
    kept = step.after.hands[step.player]
    assert kept == minus(hand(step.before), step.card)
    assert (step.after.phase == "trim") == (len(kept) > step.before.hand_size)


@pytest.mark.clause("created.scientist.chain")
@pytest.mark.option("created.scientist_chain", "stack")
@reaches("three plays are left")
@given(some.scientists_with_a_pile(scientist_chain="stack"))
def test_stack_another_scientist_adds_two_plays_to_those_left(step):
    assert step.after.plays_left == step.before.plays_left - step.before.options.scientist_cost + 2


@pytest.mark.clause("created.scientist.chain")
@pytest.mark.option("created.scientist_chain", "reset")
@reaches("three plays are left")
@given(some.scientists_with_a_pile(scientist_chain="reset"))
def test_reset_another_scientist_sets_the_plays_left_to_two_or_if_it_is_free_three(step):
    assert step.after.plays_left == {1: 2, 0: 3}[step.before.options.scientist_cost]


@pytest.mark.clause("created.scientist.chain")
@pytest.mark.option("created.scientist_chain", "forbidden")
@reaches("a part is placed after a Mad Scientist", "a Mad Scientist is discarded mid-turn")
@given(some.steps(some.positions(holding=[SCIENTIST, "a part"], scientist_chain="forbidden")))
def test_forbidden_a_turn_has_one_scientist(step):
    played = step.before.scientist_played or isinstance(step.action, Scientist)
    assert step.after.scientist_played == (played and step.turn_goes_on)
    assert not (step.before.scientist_played and legal(step.before, Scientist))
