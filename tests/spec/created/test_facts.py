"""Facts that follow from the clauses. Those that hold in every state are in tests/facts.py."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, testing
from tests.kit import legal, play

from . import strategies as some
from .words import SCIENTIST

by_default = st.builds(created.new_game, st.integers(2, 5), version=st.sampled_from("AB"))


@given(some.positions(holding=[SCIENTIST]))
def test_a_turn_ends_even_for_a_player_who_draws_and_plays_every_scientist(state):
    player = state.turn
    for _ in range(4 * len(state.deck.cards)):
        if state.turn == player and not mr.outcome(state):
            wanted = legal(state) & {created.Scientist(player), created.Draw(SCIENTIST)}
            state = play(state, *(wanted or mr.legal_actions(state)[:1]))
    assert state.turn != player or mr.outcome(state)


@given(testing.states(by_default, resignations=False).filter(lambda s: s.phase != "setup"))
def test_by_default_every_hand_holds_three_cards_between_turns(state):
    assert {size for seat, size in enumerate(state.hand_sizes) if seat != state.turn} == {3}


@pytest.mark.parametrize("players", [2, 6])
def test_players_can_discard_for_ever(players):
    state, seen = created.new_game(players), set()
    while state not in seen:  # after a reshuffle, chance can give the same cards again
        seen.add(state)
        state = play(state, min(legal(state, created.Discard) or legal(state), key=str))
    assert mr.outcome(state) is None


@given(st.lists(st.integers(0, 99), min_size=30))
def test_under_matching_two_players_who_each_keep_the_part_that_the_other_needs_play_on(choices):
    tables = [[f"{m}-{slot}" for slot in created.SLOTS[1:]] for m in ("mummy", "zombie")]
    hands = [["zombie-head", "wild", "igor-head", "igor-body"], ["mummy-head", "wild", "igor-head"]]
    options = created.Options(challenge_building="matching", spite_steals="never")
    state = created.edit(created.new_game(version="B", options=options), tables=tables, hands=hands)
    for choice in choices:
        kept = ("mummy-head", "zombie-head")
        actions = [a for a in mr.legal_actions(state) if not str(a).endswith(kept)]
        state = play(state, actions[choice % len(actions)])
    assert mr.outcome(state) is None
