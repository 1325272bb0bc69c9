"""A move is told by the route that a person would walk."""

from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import meets, met, rngs, told


def doubles_back(origin, route):
    spaces = [origin, *(step.space for step in route)]
    return len(set(spaces)) < len(spaces)


@meets("a choice", "no other way")
@given(testing.pocket_setups(), st.integers(2, 6), rngs)
def test_a_route_doubles_back_only_if_every_route_does(start, spin, rng):
    origin = rng.choice([name for name, s in start.board.spaces.items() if s.kind != "field"])
    state = pocket.edit(start, positions={start.turn: origin})
    state = mr.apply(state, pocket.Spin(spin))
    moves = [move for move in mr.legal_actions(state) if isinstance(move, pocket.Move)]
    for move in rng.sample(moves, min(len(moves), 6)):
        routes, route = pocket.routes(mr.view(state, 0), move.to), told(state, move)[0].route
        kinds = {doubles_back(origin, each) for each in routes}
        met("a choice" if len(kinds) == 2 else True in kinds and "no other way")
        assert (route, doubles_back(origin, route)) == (routes[0], False not in kinds)


def test_a_straight_route_is_preferred_to_one_that_bends():
    state = pocket.edit(pocket.new_game(), positions={0: "a5"}, spin=4)
    assert [step.space for step in told(state, "0 move d4")[0].route] in (
        ["b5", "c5", "d5", "d4"],
        ["a4", "b4", "c4", "d4"],
    )
