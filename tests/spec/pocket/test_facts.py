"""Facts that follow from the clauses."""

from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import legal

from . import strategies as some


def cards_in_play(state):
    return sorted([*state.board_cards.values(), *sum(state.armies + state.victory_piles, ())])


@given(some.plays(some.positions()))
def test_no_card_appears_or_vanishes_and_piles_are_even_and_never_shrink(play):
    assert cards_in_play(play.after) == cards_in_play(play.before)
    for before, after in zip(play.before.victory_piles, play.after.victory_piles, strict=True):
        assert set(before) <= set(after)
        assert len(after) % 2 == 0


@given(some.after(some.plays(some.positions())))
def test_no_leader_stands_on_a_card_and_a_game_that_is_not_over_has_a_legal_action(state):
    assert state.board_cards.keys().isdisjoint(state.positions)
    assert bool(legal(state)) == (mr.outcome(state) is None)


@given(some.positions("field"))
def test_a_winner_always_has_at_least_two_free_fields(state):
    assert len(legal(state)) >= 2


@given(st.integers(2, 4), st.binary(min_size=100))
def test_players_can_avoid_the_last_card_for_ever(players, choices):
    state = pocket.edit(pocket.new_game(players), board_cards={"d5": "tengu"})
    for choice in choices:
        others = [action for action in mr.legal_actions(state) if not str(action).endswith("d5")]
        state = mr.apply(state, others[choice % len(others)])
    assert state.board_cards == {"d5": "tengu"}
