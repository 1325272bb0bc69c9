"""Playing the Game 2a: the rivals and the cards on a leader's way."""

import pytest
from hypothesis import given

from monsterrules import pocket
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import challengeable, protected_spaces, spaces_of


@pytest.mark.clause("pocket.move.blocking")
@pytest.mark.option("pocket.blocking", "active_field")
@reaches("the route is legal", "the route is illegal")
@given(some.past_a_rival(blocking="active_field"))
def test_active_field_a_field_with_a_protected_rival_on_it_cannot_be_entered(walk):
    active_fields = protected_spaces(walk.before) & spaces_of(walk.before, "field")
    assert walk.is_legal == (not walk.crossed & active_fields)


@pytest.mark.clause("pocket.move.blocking")
@pytest.mark.option("pocket.blocking", "none")
@reaches("the route crosses a protected rival")
@given(some.past_a_rival(blocking="none"))
def test_none_no_rival_is_in_the_way(walk):
    assert walk.is_legal


@pytest.mark.clause("pocket.move.blocking")
@pytest.mark.option("pocket.blocking", "all_leaders")
@reaches("a legal route ends on a rival", "only rivals with no army are in the way")
@given(some.walks("rival", blocking="all_leaders"))
def test_all_leaders_a_space_with_a_rival_can_only_end_a_move_unless_it_is_the_start(walk):
    state = walk.before
    assert walk.is_legal == (not walk.crossed & spaces_of(state, "rival") - {state.board.start})


@pytest.mark.clause("pocket.move.sharing", "pocket.battle.by-landing")
@pytest.mark.option("pocket.sharing", "allowed")
@reaches("the route ends on two rivals")
@given(some.walks("rival", numbers=(1, 3)).filter(where("the route ends on a rival")))
def test_allowed_a_move_may_end_where_any_rivals_stand(walk):
    assert walk.is_legal


@pytest.mark.clause("pocket.move.sharing")
@pytest.mark.option("pocket.sharing", "battle_only")
@reaches("nobody can be challenged")
@given(some.landings("plain", "start", "mouth", "transporter", meeting=True, sharing="allowed"))
def test_battle_only_a_move_ends_on_a_rival_only_to_challenge_or_on_the_start(move):
    state = some.under(move.before, sharing="battle_only")
    allowed = challengeable(move.after) or move.action.to == state.board.start
    assert (move.action in legal(state)) == bool(allowed)
    assert refused(state, move.action) == (None if allowed else "pocket.move.sharing")


@pytest.mark.clause("pocket.move.stuck")
@reaches("a protected leader is stuck", "stuck on a transporter with armies about")
@given(some.dead_ends())
def test_with_no_complete_route_the_leader_stays_nothing_happens_and_the_turn_ends(spin):
    assert spin.events(pocket.Stuck)
    assert spin.ends_turn
    assert (spin.moved, spin.after.armies) == ({}, spin.before.armies)
    if spin.before.board_cards:
        assert (spin.player in spin.after.protected) == (spin.player in spin.before.protected)


@pytest.mark.clause("pocket.collect.on-landing")
@reaches("an army of ten or more", "an army of five", "the board's last card is collected")
@given(some.landings("card"))
def test_ending_a_move_on_a_card_adds_it_to_the_army(move):
    cards = dict(move.before.board_cards)
    assert move.gained(move.player) == {cards.pop(move.action.to)}
    assert move.after.board_cards == cards


@pytest.mark.clause("pocket.collect.not-passing")
@reaches("the board's last card is passed", "the route jumps")
@given(some.passings("card"))
def test_passing_over_a_card_leaves_it_where_it_lies(walk):
    others = {space: card for space, card in walk.before.board_cards.items() if space != walk.to}
    assert walk.move.after.board_cards == others
    assert walk.move.gained(walk.move.player).isdisjoint(others.values())
