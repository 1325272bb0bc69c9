"""Playing the Game 2a, and the tunnels. The brute-force walker gives the expected routes."""

from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import each_value, meets, met, play, refused, rngs, told
from tests.spec.pocket.scenes import (
    MOUTHS,
    PLAIN,
    START,
    crowds,
    destinations,
    routes_by_force,
    routes_to,
    scenes,
)

spins = st.integers(1, 6)


def spun(state, spin):
    state = play(state, pocket.Spin(spin))
    assume(state.phase == "move")
    return state


def ends(routes):
    return {route[-1][0] for route in routes}


def distance(a, b):
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1:]) - int(b[1:]))


def check_against_the_walker(before, spin, rng):
    expected, state = routes_by_force(before, spin), play(before, pocket.Spin(spin))
    assert destinations(state) == ends(expected)
    for to in rng.sample(sorted(ends(expected)), min(3, len(ends(expected)))):
        routes = routes_to(state, to)
        assert sorted(routes) == sorted(route for route in expected if route[-1][0] == to)
        jumps = [sum(jumped for _, jumped in route) for route in routes]
        assert jumps == sorted(jumps)
        route = tuple(pocket.Step(*step) for step in routes[0])
        seat = state.turn
        moved = pocket.Moved(seat, state.positions[seat], to, route, clause="pocket.move.exact")
        assert told(state, pocket.Move(seat, to))[0] == moved
    return expected


@pytest.mark.clause("pocket.move.exact")
@given(crowds(), spins, rngs)
def test_the_destinations_and_routes_are_those_of_a_brute_force_walk(state, spin, rng):
    check_against_the_walker(state, spin, rng)


@pytest.mark.clause("pocket.move.exact")
@given(scenes(tunnel_cost=0), spins)
def test_a_leader_moves_exactly_the_number_spun(s, spin):
    state = s.at(spin=spin, positions={s.me: s.spaces[0]})
    move = mr.random_action(state, s.rng)
    assert {sum(not jumped for _, jumped in route) for route in routes_to(state, move.to)} == {spin}
    assert play(state, move).positions[s.me] == move.to
    assert refused(state, pocket.Pass(s.me)) == "pocket.move.exact"
    # No tunnel on this board changes the colour of a leader's square.
    wrong_colour = [to for to in PLAIN if (distance(s.spaces[0], to) - spin) % 2]
    beside = [to for to in wrong_colour if to[0] == s.spaces[0][0]]
    assert refused(state, pocket.Move(s.me, s.rng.choice(beside))) == "pocket.move.exact"


@pytest.mark.clause("pocket.move.orthogonal")
@meets("turns", "crosses a border")
@given(crowds(), spins, rngs)
def test_each_step_goes_up_down_left_or_right(state, spin, rng):
    state = spun(state, spin)
    spaces, origin = state.board.spaces, state.positions[state.turn]
    for route in routes_to(state, mr.random_action(state, rng).to):
        walked = [
            (a, b) for (a, _), (b, jumped) in pairwise([(origin, False), *route]) if not jumped
        ]
        assert {distance(a, b) for a, b in walked} == {1}
        met(len({a[0] == b[0] for a, b in walked}) == 2 and "turns")
        met(
            any(spaces[a].territory != spaces[b].territory for a, b in walked)
            and "crosses a border"
        )


@pytest.mark.clause("pocket.move.orthogonal")
@given(
    scenes(),
    st.sampled_from([("e5", "d4"), ("e5", "f6"), ("a1", "b2"), ("i1", "h2"), ("a4", "b5")]),
)
def test_a_diagonal_step_and_one_off_the_board_are_refused(s, pair):
    state = s.at(spin=1, positions={s.me: pair[0]})
    assert refused(state, pocket.Move(s.me, pair[1])) == "pocket.move.orthogonal"
    assert refused(state, pocket.Move(s.me, "j1")) == "pocket.move.orthogonal"


@pytest.mark.clause("pocket.move.backtracking")
@each_value("pocket.backtracking")
@given(data=st.data())
def test_backtracking_decides_whether_a_leader_can_come_back(value, data):
    s = data.draw(scenes(backtracking=value))
    corner = s.rng.choice(["a1", "a9", "i1", "i9"])
    there_and_back, round_a_square = (s.at(spin=n, positions={s.me: corner}) for n in (2, 4))
    home, clause = pocket.Move(s.me, corner), "pocket.move.backtracking"
    assert (refused(there_and_back, home), refused(round_a_square, home)) == {
        "free": (None, None),
        "no_reverse": (clause, None),
        "no_revisit": (clause, clause),
    }[value]
    check_against_the_walker(data.draw(crowds(backtracking=value)), s.rng.randint(2, 5), s.rng)


@pytest.mark.clause("pocket.move.backtracking")
@given(scenes(backtracking="free"), st.sampled_from(["a1", "a5", "e1", "i9"]))
def test_ending_where_one_began_is_a_landing(s, home):
    state = s.at(spin=2, positions={s.me: home, s.rival: home}, armies=s.armed())
    assert play(state, pocket.Move(s.me, home)).phase == "challenge"


@pytest.mark.clause("pocket.move.blocking", "pocket.field.crossing")
@each_value("pocket.blocking")
@given(data=st.data())
def test_blocking_decides_which_rivals_are_in_the_way(value, data):
    s = data.draw(scenes(blocking=value))

    def crossing(origin, middle, end, protected=()):
        positions = dict.fromkeys(s.seats, "i9") | {s.me: origin, s.rival: middle}
        return refused(
            s.at(spin=2, positions=positions, protected=protected), pocket.Move(s.me, end)
        )

    clause = "pocket.move.blocking"
    over_an_active_field = crossing("d1", "d2", "d3", protected=[s.rival])
    assert (over_an_active_field, crossing("d1", "d2", "d3"), crossing("a4", "a5", "a6")) == {
        "active_field": (clause, None, None),
        "none": (None, None, None),
        "all_leaders": (clause, clause, clause),
    }[value]
    assert crossing("e4", START, "e6") is None
    check_against_the_walker(data.draw(crowds(blocking=value)), s.rng.randint(2, 5), s.rng)


@pytest.mark.clause("pocket.move.blocking")
@given(scenes(blocking="active_field", protection="round_anywhere", backtracking="free"))
def test_only_a_rival_on_a_field_makes_it_active(s):
    off_the_field = s.at(spin=2, positions={s.me: "a4", s.rival: "a5"}, protected=[s.rival])
    assert "a6" in destinations(off_the_field)
    own_field = s.at(spin=3, positions={s.me: "d2"}, protected=[s.me])
    assert (("d1", False), ("d2", False), ("d3", False)) in routes_to(own_field, "d3")


@pytest.mark.clause("pocket.move.stuck")
@given(scenes(least=3, blocking="all_leaders"), st.integers(2, 6))
def test_a_leader_with_no_route_stays_and_the_turn_ends(s, spin):
    positions = dict.fromkeys(s.seats, "a1") | {s.rival: "a2", s.third: "b1"}
    state = s.at(positions=positions, armies=s.armed())
    assert play(state, pocket.Spin(spin)) == pocket.edit(state, turn=s.after(s.me))
    stuck = pocket.Stuck(s.me, clause="pocket.move.stuck")
    assert told(state, pocket.Spin(spin))[1:] == [stuck, s.began()]


# A space beside each mouth of the bundled board, the mouth, what lies beyond it, and the far mouth.
approaches = st.sampled_from(
    [
        ("c4", "c3", "c2", "g7"),
        ("g6", "g7", "g8", "c3"),
        ("d7", "c7", "b7", "g3"),
        ("f3", "g3", "h3", "c7"),
    ]
)


@pytest.mark.clause("pocket.tunnel.jump")
@each_value("pocket.tunnel_entry")
@given(data=st.data(), approach=approaches)
def test_a_step_onto_a_mouth_jumps_unless_it_may_be_walked_over(value, data, approach):
    s, (origin, mouth, beyond, far) = data.draw(scenes(tunnel_entry=value, tunnel_cost=0)), approach
    state = s.at(spin=2, positions={s.me: origin})
    out = f"{far[0]}{int(far[1]) + 1}"
    assert ((mouth, False), (far, True), (out, False)) in routes_to(state, out)
    expected = {"forced": "pocket.tunnel.jump", "optional": None}[value]
    assert refused(state, pocket.Move(s.me, beyond)) == expected
    check_against_the_walker(data.draw(crowds(tunnel_entry=value)), s.rng.randint(2, 5), s.rng)


@pytest.mark.clause("pocket.tunnel.continue")
@each_value("pocket.tunnel_cost")
@given(data=st.data(), approach=approaches, spin=st.integers(2, 4))
def test_the_move_goes_on_from_the_far_mouth_with_the_steps_left(value, data, approach, spin):
    s, (origin, mouth, _, far) = data.draw(scenes(tunnel_cost=value)), approach
    state = s.at(spin=spin, positions={s.me: origin})
    routes = [route for to in sorted(destinations(state)) for route in routes_to(state, to)]
    one_jump = [
        r for r in routes if r[:2] == ((mouth, False), (far, True)) and not r[-1][1] * len(r[2:])
    ]
    assert {len(route) - 2 for route in one_jump if sum(j for _, j in route) == 1} == {
        spin - 1 - value
    }
    check_against_the_walker(data.draw(crowds(tunnel_cost=value)), spin, s.rng)


@pytest.mark.clause("pocket.tunnel.last-step")
@given(scenes(), approaches)
def test_a_last_step_onto_a_mouth_lands_on_the_far_mouth(s, approach):
    origin, mouth, _, far = approach
    state = s.at(spin=1, positions={s.me: origin})
    assert routes_to(state, far) == [((mouth, False), (far, True))]
    assert refused(state, pocket.Move(s.me, mouth)) == "pocket.tunnel.last-step"


@pytest.mark.clause("pocket.tunnel.no-bounce")
@given(scenes(), st.sampled_from(MOUTHS), approaches)
def test_starting_on_a_mouth_or_coming_out_of_one_does_not_jump(s, mouth, approach):
    on_a_mouth = s.at(spin=1, positions={s.me: mouth})
    assert destinations(on_a_mouth) == {to for to in PLAIN if distance(mouth, to) == 1}
    origin, _, _, far = approach
    assert (
        play(s.at(spin=1, positions={s.me: origin}), pocket.Move(s.me, far)).positions[s.me] == far
    )


@pytest.mark.clause("pocket.tunnel.chain")
@given(scenes(tunnel_cost=0, blocking="none"))
def test_one_move_may_use_both_tunnels(s):
    route = ("c3", "g7", "g6", "g5", "g4", "g3", "c7", "c8")
    expected = tuple((space, space in ("g7", "c7")) for space in route)
    assert expected in routes_to(s.at(spin=6, positions={s.me: "c4"}), "c8")


@pytest.mark.clause("pocket.tunnel.chain")
@given(scenes(tunnel_cost=0, backtracking="free"), approaches, st.sampled_from([1, 3, 5]))
def test_only_the_spin_limits_the_number_of_jumps(s, approach, spin):
    state = s.at(spin=spin, positions={s.me: approach[0]})
    routes = [route for mouth in MOUTHS for route in routes_to(state, mouth)]
    assert max(sum(jumped for _, jumped in route) for route in routes) == (spin + 1) // 2
