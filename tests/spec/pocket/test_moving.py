"""Playing the Game 2a, and the tunnels. The walker gives the expected routes."""

from itertools import pairwise

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.kit import meets, met, refused
from tests.spec.pocket.scenes import (
    ANY,
    MOVES,
    NUMBERS,
    kind_of,
    other_verbs,
    rivals,
    routes_by_force,
    routes_to,
    walked,
)
from tests.spec.pocket.walker import crossed, ends, grid_of
from tests.spec.steps import each_value, for_every, refuses, some

SPINS = MOVES.but(until=(pocket.Spin,), meeting=0.25, in_the_way=0.5, positions=4)
TUNNELS = SPINS.but(origins=("beside mouth",), landings=("plain", "mouth"))


def offset(a, b):
    return abs(ord(a[0]) - ord(b[0])), abs(int(a[1:]) - int(b[1:]))


def jumps(route):
    return sum(jumped for _, jumped in route)


def moves(s, spaces, most=3):
    """Some of the moves to these spaces, but for force fields, which have a clause of their own."""
    spaces = set(spaces) - set(s.before.board.names("field")) if s.after.phase == "move" else ()
    return [pocket.Move(s.me, to) for to in some(s.rng, sorted(spaces), most)]


def ends_with(s, **options):
    """Where a lone leader could land, under other options."""
    return ends(routes_by_force(s.before, s.action.result, alone=True, **options))


@pytest.mark.clause("pocket.move.exact")
@meets(*NUMBERS, "short_of_a_card", "short_of_a_rival")
@for_every(SPINS, times=2)
def test_a_leader_must_move_exactly_the_number_spun(s):
    spin, state, routes = s.action.result, s.before, walked(s)
    if not routes:
        return
    met(spin)
    if not s.options.tunnel_cost:
        assert {len(route) - jumps(route) for route in routes} == {spin}
    refuses(s.after, other_verbs(s, s.me, pocket.Move), "pocket.move.exact")
    others = set(state.board.spaces) - ends(routes)
    cards, leaders = others & state.board_cards.keys(), others & set(state.positions)
    for move in moves(s, cards, 2) + moves(s, leaders) + moves(s, others, 2):
        assert refused(s.after, move)
    met(short_of_a_card=cards, short_of_a_rival=leaders - {s.here})
    if spin <= 3:
        in_reach = ends_with(s, backtracking="free", tunnel_entry="optional")
        beyond = others - in_reach - set(state.board.names("mouth"))
        straight = {to for to in beyond if offset(s.here, to) != (spin, spin)}
        refuses(s.after, moves(s, straight), "pocket.move.exact")


def awkwardness(origin, route):
    """To turn about is worst, then to use a space again, then to jump, then to bend."""
    spaces = [origin, *(space for space, _ in route)]
    about_turns = sum(a == b for a, b in zip(spaces, spaces[2:], strict=False))
    revisits = len(spaces) - len(set(spaces))
    headings = [
        not jumped and (ord(b[0]) - ord(a[0]), int(b[1:]) - int(a[1:]))
        for a, (b, jumped) in zip(spaces, route, strict=False)
    ]
    bends = sum(bool(a and b) and a != b for a, b in pairwise(headings))
    return about_turns > 0, revisits > 0, jumps(route), about_turns, revisits, bends


@pytest.mark.clause("pocket.move.exact")
@meets("fresh_ground", "turns_about", "avoids_a_jump")
@for_every(SPINS.but(spins=(2, 3, 3, 4, 4, 5)), times=1)
def test_of_the_routes_to_a_space_the_one_told_is_the_least_awkward(s):
    routes = routes_by_force(s.before, s.action.result)
    for to in some(s.rng, sorted(ends(routes)), 3):
        scores = [awkwardness(s.here, route) for route in routes if route[-1][0] == to]
        told = [(x.space, x.jumped) for x in s.then(pocket.Move(s.me, to)).events[0].route]
        best = awkwardness(s.here, told)
        assert best == min(scores)
        met(
            fresh_ground=not best[1],
            turns_about=best[0],
            avoids_a_jump=any(score[2] > best[2] for score in scores),
        )


@pytest.mark.clause("pocket.move.orthogonal")
@meets("turns", "turns_twice", "crosses_a_border", "on_an_edge", "diagonal")
@for_every(SPINS, times=2)
def test_each_step_goes_up_down_left_or_right_and_may_turn_and_cross_borders(s):
    spin, spaces, routes = s.action.result, s.before.board.spaces, walked(s)
    beside = {name for name in spaces if sum(offset(s.here, name)) == 1}
    assert set(s.before.board.neighbours(s.here)) == beside
    for route in some(s.rng, routes, 3):
        steps = [(a, b) for (a, _), (b, jumped) in pairwise([(s.here, 0), *route]) if not jumped]
        assert {sum(offset(a, b)) for a, b in steps} == {1}
        turns = sum(offset(*one) != offset(*other) for one, other in pairwise(steps))
        met(
            turns=turns,
            turns_twice=turns > 1,
            crosses_a_border=any(spaces[a].territory != spaces[b].territory for a, b in steps),
            on_an_edge=len(beside) < 4,
        )
    refuses(s.after, moves(s, ["z1", "a27"]), "pocket.move.orthogonal")
    if spin <= 3:
        diagonal = {to for to in spaces if offset(s.here, to) == (spin, spin)}
        diagonal -= ends_with(s, backtracking="free", tunnel_entry="optional")
        tried = moves(s, diagonal - set(s.before.board.names("mouth")))
        refuses(s.after, tried, "pocket.move.orthogonal")
        met(diagonal=tried)


@pytest.mark.clause("pocket.move.backtracking")
@each_value("pocket.backtracking")
@meets("home", "refused", "back_after_a_jump")
@for_every(SPINS.but(spins=NUMBERS[2:], origins=(*ANY.origins, "beside mouth")), times=2)
def test_backtracking_decides_which_spaces_a_route_may_use_again(s):
    value = s.options.backtracking
    routes = walked(s, lambda route: len(dict(route)) < len(route) or route[-1][0] == s.here)
    met(value, home=s.here in ends(routes))
    for route in some(s.rng, routes, 5):
        spaces = [s.here, *(space for space, _ in route)]
        assert value != "no_revisit" or len(set(spaces)) == len(spaces)
        met(back_after_a_jump=value == "no_reverse" and jumps(route) > 1)
    if value != "free" and s.action.result <= 4:
        tried = moves(s, ends_with(s, backtracking="free") - ends_with(s))
        refuses(s.after, tried, "pocket.move.backtracking")
        met(refused=tried)


@pytest.mark.clause("pocket.move.backtracking", "pocket.battle.by-landing")
@meets("on_a_rival", "on_a_transporter")
@for_every(MOVES.but(spins=(2, 4), options={"backtracking": ["free"]}, in_the_way=0), pocket.Move)
def test_ending_where_one_began_is_a_landing(s):
    state, home = s.before, s.instead(pocket.Move(s.me, s.before.positions[s.me]))
    if home.action in mr.legal_actions(state):
        assert (home.after.phase == "challenge") == bool(home.opponents)
        if home.opponents:
            met("on_a_transporter" if home.ground == "transporter" else "on_a_rival")


@pytest.mark.clause("pocket.move.blocking")
@each_value("pocket.blocking")
@meets("cut_off", "active_field", "unarmed", "start", "near_mouth", "own_field", "off_a_field")
@for_every(
    SPINS.but(
        spins=NUMBERS[2:-1], meeting=0.1, in_the_way=0.8, origins=(*ANY.origins, "beside field")
    ),
    times=3,
)
def test_blocking_decides_which_rivals_are_in_the_way(s):
    state, value = s.before, s.options.blocking
    standing = {state.positions[seat]: seat for seat in rivals(state, s.me)}
    routes = walked(s, lambda route: any(space in standing for space, _ in route[:-1]))
    tried = moves(s, ends_with(s) - ends(routes))
    refuses(s.after, tried, "pocket.move.blocking")
    passed = {space for route in routes for space in crossed(route)}
    entered = {space for route in routes for space, _ in route[:-1]}
    shielded = {space for space, seat in standing.items() if seat in state.protected}
    fields = set(state.board.names("field"))
    met(
        value,
        cut_off=tried,
        active_field=tried and value == "active_field",
        unarmed=tried and not all(state.armies[seat] for seat in standing.values()),
        start=value == "all_leaders" and state.board.start in passed & standing.keys(),
        near_mouth=value == "all_leaders" and (entered - passed) & standing.keys(),
        own_field=s.me in state.protected and s.here in passed & fields,
        off_a_field=value == "active_field" and passed & shielded - fields,
    )


@pytest.mark.clause("pocket.move.stuck")
@meets("blocked", "dead_end", "protected", "with_an_opponent", "spin_again", "one_way_out")
@for_every(
    SPINS.but(
        options={"blocking": ["all_leaders"] * 3 + ["active_field", "none"]},
        players=(2, 3, 4, 4, 4),
        origins=("corner",),
        meeting=0,
        in_the_way=0.95,
    ),
    times=5,
)
def test_a_leader_with_no_complete_route_stays_and_the_turn_ends(s):
    state, found = s.before, ends(routes_by_force(s.before, s.action.result))
    assert (s.after.phase == "move") == bool(found)
    assert s.deeds[1:] == ([] if found else [pocket.Stuck(s.me, clause="pocket.move.stuck")])
    assert s.changes == {}
    if found:
        return met(one_way_out=len(found) == 1)
    assert s.of(mr.TurnBegan | mr.GameOver)
    assert s.after.phase == "over" or (s.after.phase == "spin" and s.after.turn != s.me)
    if state.board_cards:
        assert (s.me in s.after.protected) == (s.me in state.protected)
    met(
        "blocked" if ends_with(s) else "dead_end",
        s.options.empty_trade,
        protected=s.me in state.protected,
        with_an_opponent=s.opponents,
    )


@pytest.mark.clause("pocket.tunnel.jump", "pocket.board.tunnels")
@each_value("pocket.tunnel_entry")
@meets(*pocket.TERRITORIES, "walked_over", "fell_in", "onto_a_rival")
@for_every(TUNNELS, times=2)
def test_a_step_onto_a_mouth_carries_the_leader_to_the_far_one_unless_it_may_walk_over(s):
    state, far = s.before, grid_of(s.before.board).far
    for route in some(s.rng, walked(s, lambda route: any(x in far for x, _ in route)), 9):
        for (near, arrived), (beyond, jumped) in pairwise(route):
            if jumped:
                assert beyond == far[near]
                met(state.board.spaces[near].territory, onto_a_rival=beyond in state.positions)
            elif near in far and not arrived:
                assert s.options.tunnel_entry == "optional"
                met("walked_over")
    met(s.options.tunnel_entry)
    if s.options.tunnel_entry == "forced" and s.action.result <= 3:
        over = ends_with(s, tunnel_entry="optional") - ends_with(s, backtracking="free")
        tried = moves(s, over - far.keys())
        refuses(s.after, tried, "pocket.tunnel.jump")
        met(fell_in=tried)


@pytest.mark.clause("pocket.tunnel.continue")
@each_value("pocket.tunnel_cost")
@meets("goes_on", "toll_ends_the_move", "two_jumps")
@for_every(TUNNELS.but(spins=NUMBERS[2:]), times=2)
def test_the_move_goes_on_from_the_far_mouth_with_the_steps_that_are_left(s):
    spin, cost = s.action.result, s.options.tunnel_cost
    for route in some(s.rng, filter(jumps, walked(s, jumps)), 9):
        steps, tolls = len(route) - jumps(route), cost * jumps(route)
        assert steps + tolls - spin in ((0, cost) if route[-1][1] else (0,))
        met(
            cost,
            goes_on=not route[-1][1],
            toll_ends_the_move=cost and route[-1][1] and steps + tolls == spin,
            two_jumps=jumps(route) > 1,
        )


@pytest.mark.clause("pocket.tunnel.last-step")
@meets("optional", "toll", "on_a_rival", "past_a_rival", "long", "refused")
@for_every(TUNNELS.but(spins=(1, 1, *NUMBERS), landings=("mouth",), meeting=0.4), times=2)
def test_a_last_step_onto_a_mouth_always_jumps_and_lands_on_the_far_mouth(s):
    state, far = s.before, grid_of(s.before.board).far
    routes = walked(s, lambda route: route[-1][0] in far)
    mouths = ends(routes) & far.keys()
    for to in sorted(mouths):
        assert {route[-2:] for route in routes if route[-1][0] == to} == {
            ((far[to], False), (to, True))
        }
        move = s.then(pocket.Move(s.me, to))
        assert move.brings(s.me, to)
        assert (move.after.phase == "challenge") == bool(move.opponents)
        met(
            s.options.tunnel_entry,
            toll=s.options.tunnel_cost,
            on_a_rival=move.opponents,
            past_a_rival=far[to] in state.positions,
            long=s.action.result > 3,
        )
    if mouths and s.action.result <= 3:
        tried = moves(s, {far[to] for to in mouths} - ends_with(s, backtracking="free"))
        refuses(s.after, tried, "pocket.tunnel.last-step")
        met(refused=tried)


@pytest.mark.clause("pocket.tunnel.no-bounce")
@meets("starts_on_one", "comes_out", "goes_back_in", "waits_on_one")
@for_every(
    ANY.but(origins=("mouth", "mouth", "beside mouth"), landings=("mouth",), positions=4), times=2
)
def test_coming_out_of_a_mouth_or_starting_on_one_does_not_trigger_it(s):
    state, far = s.before, grid_of(s.before.board).far
    if s.is_a(pocket.Spin) and s.action.result in NUMBERS:
        for route in some(s.rng, walked(s, jumps), 9):
            assert not route[0][1]
            assert not any(a[1] and b[1] for a, b in pairwise(route))
            met(
                starts_on_one=s.here in far,
                comes_out=any(jumped for _, jumped in route[:-1]),
                goes_back_in=(s.here, False) in route and s.here in far,
            )
    moved = {event.rival for event in s.of(pocket.Summoned)}
    moved |= {s.action.seat} if s.is_a((pocket.Move, pocket.Field, mr.Resign)) else set()
    assert s.changes.get("positions", {}).keys() <= moved
    met(waits_on_one=s.of(mr.TurnBegan) and state.positions[s.after.turn] in far)


@pytest.mark.clause("pocket.tunnel.chain")
@meets("both_tunnels", "one_tunnel_twice", "three_jumps", "with_a_toll", "without_going_back")
@for_every(TUNNELS.but(spins=(2, 3, 3, 4, 4, 5, 5, 6)), times=2)
def test_only_the_spin_limits_the_number_of_jumps(s):
    far, routes = grid_of(s.before.board).far, walked(s, lambda route: jumps(route) > 1)
    if routes and jumps(most := max(routes, key=jumps)) > 2:
        assert most in routes_to(s.after, most[-1][0])
        met("three_jumps")
    for route in some(s.rng, [route for route in routes if jumps(route) > 1], 9):
        tunnels = {min(space, far[space]) for space, jumped in route if jumped}
        met(
            "both_tunnels" if len(tunnels) == 2 else "one_tunnel_twice",
            with_a_toll=s.options.tunnel_cost,
            without_going_back=s.options.backtracking == "no_revisit",
        )


@pytest.mark.clause("pocket.field.no-landing")
@meets("empty", "own", "taken", "protected", "unarmed")
@for_every(SPINS.but(origins=("beside field", "beside field", "field", "mouth")), times=2)
def test_a_move_may_end_anywhere_in_reach_but_on_a_force_field(s):
    state, fields = s.before, s.before.board.names("field")
    if walked(s):
        refuses(s.after, [pocket.Move(s.me, to) for to in fields], "pocket.field.no-landing")
        assert routes_to(s.after, s.rng.choice(fields)) == []
    for to in (to for to in fields if sum(offset(s.here, to)) in (s.action.result, 0)):
        met(
            "own" if to == s.here else "taken" if to in state.positions else "empty",
            protected=s.me in state.protected,
            unarmed=not state.armies[s.me],
        )


@pytest.mark.clause("pocket.field.crossing")
@meets("empty", "own", "under_a_rival", "two_fields", "protected", "unarmed")
@for_every(SPINS.but(spins=NUMBERS[2:], origins=("beside field", "field"), protected=0.75), times=4)
def test_an_inactive_field_is_crossed_for_one_step_like_any_space(s):
    state = s.before

    def fields_on(route):
        return {space for space, _ in route if kind_of(state, space) == "field"}

    for route in some(s.rng, walked(s, fields_on), 9):
        for at in fields_on(route):
            met(
                "own" if at == s.here else "under_a_rival" if at in state.positions else "empty",
                two_fields=len(fields_on(route)) > 1,
                protected=s.me in state.protected,
                unarmed=not state.armies[s.me],
            )
            move = s.then(pocket.Move(s.me, route[-1][0]))
            assert {*move.after.protected} <= {*state.protected}
