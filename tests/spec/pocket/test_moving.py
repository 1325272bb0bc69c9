"""Playing the Game 2a: moving a leader."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from tests.harness.properties import every_value
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import UP_DOWN_LEFT_RIGHT, about_turns, destinations, here, offset, routes_to


@pytest.mark.clause("pocket.move.exact")
@reaches("a one", "a six")
@given(some.plays(some.positions("move", tunnel_cost=0)))
def test_a_leader_moves_exactly_the_number_spun(move):
    routes = routes_to(move.before, move.action.to)
    assert {sum(not step.jumped for step in route) for route in routes} == {move.before.spin}
    assert move.after.positions[move.player] == move.action.to or move.events(pocket.WentOut)


@pytest.mark.clause("pocket.move.exact")
@given(some.walks())
def test_the_player_must_move_and_may_take_any_route_of_that_length(walk):
    assert walk.is_legal
    assert refused(walk.state, pocket.Pass(walk.state.turn)) == "pocket.move.exact"


@pytest.mark.clause("pocket.move.exact")
@given(some.walks(numbers=(3, 2, 4, 5)))
def test_the_route_that_is_told_turns_about_jumps_and_bends_no_more_than_it_must(walk):
    def awkwardness(way):
        turns, again = about_turns(way.spaces), way.revisits
        return turns > 0, again > 0, len(way.jumps), turns, again, way.bends

    ways = walk.legal_ways
    assert walk.move.events(pocket.Moved)[0].route == ways[0].route
    assert awkwardness(ways[0]) == min(map(awkwardness, ways))


@pytest.mark.clause("pocket.move.orthogonal")
@reaches("the leader is on an edge")
@given(some.positions("spin"))
def test_a_step_goes_beside_above_or_below_and_never_diagonally_or_round_an_edge(state):
    for space in state.board.spaces:
        beside = {x for x in state.board.spaces if offset(space, x) in UP_DOWN_LEFT_RIGHT}
        assert set(state.board.neighbours(space)) == beside
    for to in destinations(one := mr.apply(state, pocket.Spin(1))):
        assert offset(here(state).name, routes_to(one, to)[0][0].space) in UP_DOWN_LEFT_RIGHT


@pytest.mark.clause("pocket.move.orthogonal")
@reaches("the board is seven spaces wide")
@given(some.small_games())
def test_from_no_space_on_an_edge_does_a_step_come_out_on_the_other_side(game):
    for space in (x for x in game.board.spaces if len(game.board.neighbours(x)) < 4):
        one = mr.apply(pocket.edit(game, positions={game.turn: space}), pocket.Spin(1))
        for to in destinations(one):
            assert offset(space, routes_to(one, to)[0][0].space) in UP_DOWN_LEFT_RIGHT


@pytest.mark.clause("pocket.move.orthogonal")
@every_value("pocket.turning")
@reaches("a straight route turns in a tunnel")
@given(
    some.walks(numbers=(2, 3, 4, 6)) | some.walks("mouth", numbers=(3, 3, 4), turning="straight")
)
def test_a_route_may_turn_at_any_step_or_under_straight_only_after_a_jump(walk):
    assert walk.is_legal == (walk.before.options.turning == "free" or not walk.bends)


@pytest.mark.clause("pocket.move.backtracking")
@pytest.mark.option("pocket.backtracking", "free")
@reaches("the route ends on a rival", "a protected leader comes back")
@given(some.walks(numbers=(2, 4)).filter(where("the route uses a space again")))
def test_free_a_route_may_use_a_space_again_and_may_end_where_it_began(walk):
    assert walk.is_legal
    assert walk.move.events(pocket.Moved)[0].to == walk.to


@pytest.mark.clause("pocket.move.backtracking")
@pytest.mark.option("pocket.backtracking", "no_reverse")
@reaches("a legal route uses a space again")
@given(some.walks(backtracking="no_reverse") | some.walks("mouth", backtracking="no_reverse"))
def test_no_reverse_no_step_goes_straight_back_unless_it_is_the_first_after_a_jump(walk):
    assert walk.is_legal == (not any(map(about_turns, walk.stretches)))


@pytest.mark.clause("pocket.move.backtracking")
@pytest.mark.option("pocket.backtracking", "no_revisit")
@reaches("a legal route jumps", "the route is illegal")
@given(some.walks(backtracking="no_revisit") | some.walks("mouth", backtracking="no_revisit"))
def test_no_revisit_a_route_uses_no_space_twice_counting_the_origin_and_both_mouths(walk):
    assert walk.is_legal == (not walk.revisits)
