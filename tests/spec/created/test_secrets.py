"""What is secret."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import created
from tests.kit import viewers

from . import strategies as some
from .hard_cases import reaches, where


@pytest.mark.clause("created.secret.hands")
@reaches("somebody has resigned", "the game ends")
@given(some.steps(some.positions(phase=None)))
def test_only_its_owner_sees_a_hand_and_everyone_sees_its_size(step):
    for viewer in viewers(step.after):
        view = mr.view(step.after, viewer)
        assert view.hand == (() if viewer is mr.SPECTATOR else step.after.hands[viewer])
        assert view.hand_sizes == tuple(map(len, step.after.hands))


@pytest.mark.clause("created.secret.hands")
@reaches("in the deal", "in a draw", "in a refill")
@given(some.steps(some.positions("draw") | some.positions("refill") | some.deals()))
def test_only_its_new_owner_sees_a_card_that_is_drawn(step):
    for viewer in viewers(step.before):
        (drew,) = step.events(created.Drew, viewer)
        assert drew.card == (step.card if viewer == drew.seat else None)


@pytest.mark.clause("created.secret.draw-pile")
@reaches("over thirty discards")
@given(some.positions(phase=None))
def test_the_size_of_the_draw_pile_the_tables_and_all_discards_are_public(state):
    for viewer in viewers(state):
        view = mr.view(state, viewer)
        assert view.draw_pile_size == len(state.draw_pile)
        assert (view.tables, view.discards, view.deck) == (state.tables, state.discards, state.deck)


@pytest.mark.clause("created.secret.draw-pile")
@reaches("the stolen part is discarded")
@given(some.steals(stolen_part="table").filter(where("the turn goes on")))
def test_everyone_sees_the_last_discard_on_top(step):
    last = step.card if step.card in step.after.discards else step.discarded[-1]
    assert mr.view(step.after, mr.SPECTATOR).top_discard == last


@pytest.mark.clause("created.secret.draw-pile", "created.secret.hands")
@given(some.positions(phase=None).filter(where("seat 1 and the draw pile have cards")))
def test_swapping_a_rivals_card_with_one_of_the_draw_pile_changes_no_view(state):
    swapped = created.edit(state, hands={1: [state.draw_pile[0], *state.hands[1][1:]]})
    for viewer in set(viewers(state)) - {1}:
        assert mr.view(swapped, viewer) == mr.view(state, viewer)
