"""Special Spaces: the tunnels."""

from itertools import pairwise

import pytest
from hypothesis import given

from monsterrules import pocket
from tests.harness.properties import every_value

from . import strategies as some
from .hard_cases import reaches, where
from .words import routes_to, spaces_of


@pytest.mark.clause("pocket.tunnel.jump")
@pytest.mark.option("pocket.tunnel_entry", "forced")
@reaches("the route walks over a mouth", "a six begins with a mouth")
@reaches("a protected rival is on the far mouth")
@given(some.into_mouths("forced") | some.into_mouths("forced", protection="round_anywhere"))
def test_forced_a_step_onto_a_mouth_carries_the_leader_to_the_far_mouth(walk):
    assert walk.is_legal == all(walk.jumps_midway)
    for way in walk.legal_ways:
        assert all(way.jumps_midway)


@pytest.mark.clause("pocket.tunnel.jump")
@pytest.mark.option("pocket.tunnel_entry", "optional")
@reaches("the route both jumps and walks over")
@given(some.into_mouths("optional"))
def test_optional_with_steps_to_spare_the_leader_may_jump_or_walk_over(walk):
    assert walk.is_legal


@pytest.mark.clause("pocket.tunnel.jump")
@pytest.mark.option("pocket.tunnel_entry", "on_landing")
@reaches("the route jumps with steps to spare", "the route is legal")
@given(some.into_mouths("on_landing"))
def test_on_landing_with_steps_to_spare_the_leader_walks_over(walk):
    assert walk.is_legal == (not any(walk.jumps_midway))


@pytest.mark.clause("pocket.tunnel.continue")
@every_value("pocket.tunnel_cost")
@reaches("five steps follow the jump")
@given(some.through_tunnels())
def test_the_move_goes_on_with_the_steps_that_are_left_less_the_cost_of_the_jump(walk):
    cost = walk.before.options.tunnel_cost
    assert walk.is_legal
    for route in routes_to(walk.state, walk.to):
        used = sum(cost if step.jumped else 1 for step in route)
        assert used == walk.spin or (used == walk.spin + cost and route[-1].jumped)


@pytest.mark.clause("pocket.tunnel.last-step")
@every_value("pocket.tunnel_entry")
@reaches("a spin of three or more", "a rival can be challenged")
@given(some.landings("mouth") | some.landings("mouth", meeting=True))
def test_a_last_step_onto_a_mouth_always_jumps_and_lands_on_the_far_mouth(move):
    far = move.before.board.spaces[move.action.to]
    jump = (pocket.Step(far.far_mouth), pocket.Step(far.name, jumped=True))
    assert {route[-2:] for route in routes_to(move.before, far.name)} == {jump}


@pytest.mark.clause("pocket.tunnel.last-step")
@every_value("pocket.tunnel_exit")
@reaches("a spin is earned beside a rival")
@given(some.peaceful(some.landings("mouth", "plain") | some.landings("mouth", meeting=True)))
def test_a_move_that_ends_on_a_far_mouth_ends_the_turn_or_under_spin_again_earns_a_spin(move):
    is_a_mouth = move.action.to in spaces_of(move.before, "mouth")
    again = is_a_mouth and move.before.options.tunnel_exit == "spin_again"
    assert move.ends_turn == (not again)
    assert bool(move.events(pocket.SpinsAgain)) == again


@pytest.mark.clause("pocket.tunnel.no-bounce")
@reaches("the route begins on a mouth")
@given(some.walks("mouth", numbers=(2, 3, 4)) | some.walks(states=some.on_a_mouth))
def test_coming_out_of_a_mouth_or_starting_on_one_does_not_trigger_it(walk):
    assert walk.is_legal
    for route in routes_to(walk.state, walk.to):
        assert not route[0].jumped
        assert not any(step.jumped and following.jumped for step, following in pairwise(route))


@pytest.mark.clause("pocket.tunnel.no-bounce")
@reaches("the challenger loses on a mouth", "the next player has no army")
@given(some.plays(some.positions("field") | some.rivals_on_mouths(some.positions("take"))))
def test_a_leader_that_waits_on_a_mouth_stays_there(play):
    assert play.moved.keys() <= {play.before.victor}


@pytest.mark.clause("pocket.tunnel.chain")
@reaches("three jumps", "both tunnels at a cost")
@given(some.walks("mouth", numbers=(3, 4, 5, 6)).filter(where("the route jumps twice")))
def test_one_move_may_use_both_tunnels_and_only_the_spin_limits_its_jumps(walk):
    assert walk.is_legal
