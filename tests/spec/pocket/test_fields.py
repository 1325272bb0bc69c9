"""Special Spaces: the force fields."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches
from .words import destinations, protected_spaces, spaces_of


@pytest.mark.clause("pocket.field.no-landing")
@reaches("a leader comes back to its own field")
@given(
    some.walks("field", onto="field", numbers=(1, 3, 5))
    | some.walks(onto="field", numbers=(2, 4), states=some.protected_player)
)
def test_no_move_ends_on_a_force_field(walk):
    assert destinations(walk.state).isdisjoint(walk.state.board.names("field"))
    if walk.state.phase == "move":
        assert refused(walk.state, walk.move.action) == "pocket.field.no-landing"


@pytest.mark.clause("pocket.field.crossing")
@reaches("a long route crosses the leader's own field", "a legal route crosses a rival")
@given(
    some.past_a_rival(blocking="active_field")
    | some.passings("field", blocking="active_field", states=some.protected_player)
)
def test_an_inactive_field_is_crossed_for_one_step_like_any_space(walk):
    active_fields = protected_spaces(walk.before) & spaces_of(walk.before, "field")
    assert walk.is_legal or walk.crossed & active_fields


@pytest.mark.clause("pocket.field.victor")
@reaches("the defender wins", "the battle ends the game")
@given(some.fights())
def test_the_winner_goes_at_once_to_a_free_field_of_their_choice(fight):
    state, winner = fight.after, fight.events(pocket.Fought)[0].winner
    free = set(state.board.names("field")) - set(state.positions)
    assert legal(state) == {pocket.Field(winner, field) for field in free}
    for field in free:
        after = mr.apply(state, pocket.Field(winner, field))
        assert after.positions[winner] == field or not (after.board_cards or after.armies[winner])


@pytest.mark.clause("pocket.field.one-leader")
@reaches("two fields are taken")
@given(some.victors_and_taken_fields())
def test_a_field_holds_one_leader_at_most(state):
    for field in spaces_of(state, "field") & set(state.positions):
        assert pocket.Field(state.victor, field) not in legal(state)
        assert refused(state, pocket.Field(state.victor, field)) == "pocket.field.one-leader"
