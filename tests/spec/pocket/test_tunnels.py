"""Special Spaces: the tunnels."""

from itertools import pairwise

import pytest
from hypothesis import given

from monsterrules import pocket
from tests.harness.properties import every_value, reaches
from tests.spec.pocket.strategies import (
    NUMBERS,
    landings,
    plays,
    positions,
    spaces_of,
    walks,
    with_leaders,
)
from tests.spec.pocket.words import (
    Walk,
    challengeable,
    here,
    protected_spaces,
    rivals,
    rivals_on,
    routes_to,
)


def into_mouths(entry):
    return walks("mouth", numbers=NUMBERS[1:], must_jump=False, tunnel_entry=entry)


def on_a_mouth(**options):
    states = positions("spin", **options)
    return states.map(
        lambda state: with_leaders(state, {state.turn: state.board.names("mouth")[0]})
    )


def jumps_midway(walk):
    """For each step onto a mouth with steps to spare, whether it jumps."""
    cost, left, found = walk.before.options.tunnel_cost, walk.spin, []
    for step, following in pairwise(walk.route):
        left -= cost if step.jumped else 1
        if left and not step.jumped and step.space in spaces_of(walk.before, "mouth"):
            found.append(following.jumped)
    return found


def begins_a_six_with_a_mouth(walk):
    return walk.spin == 6 and walk.spaces[1] in spaces_of(walk.before, "mouth")


def rivals_on_mouths(state):
    return with_leaders(state, dict(zip(rivals(state), state.board.names("mouth"), strict=False)))


def peaceful(moves):
    return moves.filter(lambda move: not challengeable(move.after))


def loses_on_a_mouth(play):
    has_lost = play.before.victor not in (None, play.player)
    return has_lost and here(play.before).far_mouth and play.after.positions[play.player]


def tunnels(walk):
    return {min(mouth, walk.before.board.spaces[mouth].far_mouth) for mouth in walk.jumps}


@pytest.mark.clause("pocket.tunnel.jump")
@pytest.mark.option("pocket.tunnel_entry", "forced")
@reaches(walks_over=lambda walk: not all(jumps_midway(walk)), six=begins_a_six_with_a_mouth)
@reaches(past_a_rival=lambda walk: walk.is_legal and protected_spaces(walk.before) & {*walk.jumps})
@given(into_mouths("forced"))
def test_forced_a_step_onto_a_mouth_carries_the_leader_to_the_far_mouth(walk):
    assert walk.is_legal == all(jumps_midway(walk))
    for route in routes_to(walk.state, walk.to):
        assert all(jumps_midway(Walk(walk.before, walk.spin, route)))


@pytest.mark.clause("pocket.tunnel.jump")
@pytest.mark.option("pocket.tunnel_entry", "optional")
@reaches(does_both=lambda walk: len(set(jumps_midway(walk))) == 2)
@given(into_mouths("optional"))
def test_optional_with_steps_to_spare_the_leader_may_jump_or_walk_over(walk):
    assert walk.is_legal


@pytest.mark.clause("pocket.tunnel.jump")
@pytest.mark.option("pocket.tunnel_entry", "on_landing")
@reaches(jumps=lambda walk: any(jumps_midway(walk)), legal=lambda walk: walk.is_legal)
@given(into_mouths("on_landing"))
def test_on_landing_with_steps_to_spare_the_leader_walks_over(walk):
    assert walk.is_legal == (not any(jumps_midway(walk)))


@pytest.mark.clause("pocket.tunnel.continue")
@every_value("pocket.tunnel_cost")
@reaches(five_more=lambda walk: len(walk.stretches[-1]) == 6)
@given(walks("mouth", numbers=NUMBERS[1:]).filter(lambda walk: walk.jumps))
def test_the_move_goes_on_with_the_steps_that_are_left_less_the_cost_of_the_jump(walk):
    cost = walk.before.options.tunnel_cost
    assert walk.is_legal
    for route in routes_to(walk.state, walk.to):
        used = sum(cost if step.jumped else 1 for step in route)
        assert used == walk.spin or (used == walk.spin + cost and route[-1].jumped)


@pytest.mark.clause("pocket.tunnel.last-step")
@every_value("pocket.tunnel_entry")
@reaches(
    long=lambda move: move.before.spin > 2, onto_a_rival=lambda move: challengeable(move.after)
)
@given(landings("mouth") | landings("mouth", meeting=True))
def test_a_last_step_onto_a_mouth_always_jumps_and_lands_on_the_far_mouth(move):
    far = move.before.board.spaces[move.action.to]
    jump = (pocket.Step(far.far_mouth), pocket.Step(far.name, jumped=True))
    assert {route[-2:] for route in routes_to(move.before, far.name)} == {jump}


@pytest.mark.clause("pocket.tunnel.last-step")
@every_value("pocket.tunnel_exit")
@reaches(shared=lambda move: rivals_on(move.before, move.action.to) and not move.ends_turn)
@given(peaceful(landings("mouth", "plain") | landings("mouth", meeting=True)))
def test_a_move_that_ends_on_a_far_mouth_ends_the_turn_or_under_spin_again_earns_a_spin(move):
    is_a_mouth = move.action.to in spaces_of(move.before, "mouth")
    again = is_a_mouth and move.before.options.tunnel_exit == "spin_again"
    assert move.ends_turn == (not again)
    assert bool(move.events(pocket.SpinsAgain)) == again


@pytest.mark.clause("pocket.tunnel.no-bounce")
@reaches(starts_on_one=lambda walk: here(walk.before).far_mouth)
@given(walks("mouth", numbers=(2, 3, 4)) | walks(states=on_a_mouth))
def test_coming_out_of_a_mouth_or_starting_on_one_does_not_trigger_it(walk):
    assert walk.is_legal
    for route in routes_to(walk.state, walk.to):
        assert not route[0].jumped
        assert not any(step.jumped and following.jumped for step, following in pairwise(route))


@pytest.mark.clause("pocket.tunnel.no-bounce")
@reaches(loser=loses_on_a_mouth)
@reaches(unarmed=lambda play: play.before.spin and not play.after.armies[play.after.turn])
@given(plays(positions("field") | positions("take").map(rivals_on_mouths)))
def test_a_leader_that_waits_on_a_mouth_stays_there(play):
    assert play.moved.keys() <= {play.before.victor}


@pytest.mark.clause("pocket.tunnel.chain")
@reaches(three_jumps=lambda walk: len(walk.jumps) > 2)
@reaches(both_tunnels=lambda walk: len(tunnels(walk)) == 2 and walk.before.options.tunnel_cost)
@given(walks("mouth", numbers=NUMBERS[2:]).filter(lambda walk: len(walk.jumps) > 1))
def test_one_move_may_use_both_tunnels_and_only_the_spin_limits_its_jumps(walk):
    assert walk.is_legal
