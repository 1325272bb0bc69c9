"""The library gives the model's routes. A wrong one need not change any destination."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.harness.games import any_options
from tests.harness.lockstep import Difference, Pair
from tests.spec.pocket import bridge, model
from tests.spec.pocket.model import moving, routes
from tests.spec.pocket.words import routes_to

TOPICS = ("pocket.move.", "pocket.tunnel.", "pocket.field.crossing", "pocket.field.no-landing")
CLAUSES = [clause.id for clause in mr.clauses() if clause.id.startswith(TOPICS)]


def as_the_library_tells_it(route):
    told = []
    for step in route:
        told.append(pocket.Step(step.onto))
        if step.jumps:
            told.append(pocket.Step(step.end, jumped=True))
    return tuple(told)


@pytest.mark.slow
@pytest.mark.sweep
@pytest.mark.clause(*CLAUSES)
def test_the_routes_of_a_move_are_the_models():
    for rng in map(Random, range(600)):
        state = bridge.random_position(rng, any_options(model.OPTIONS, rng))
        if state.phase == "setup":
            continue
        spin = pocket.Spin(max(rng.choices([x for x in state.spinner if isinstance(x, int)], k=3)))
        pair = Pair.of(bridge, pocket.edit(state, phase="spin")).play(str(spin), viewers=[])
        pair.check_actions()
        if (p := pair.position).phase != "move":
            continue
        by_end = routes.open_routes(p.board, p.options, p.positions[p.turn], p.spin)
        ends, closed = sorted(moving.destinations(p)), moving.closed_spaces(p)
        for to in rng.sample(ends, min(len(ends), 4)):
            unblocked = [route for route in by_end[to] if not moving.is_blocked(route, closed)]
            found, wanted = {*routes_to(pair.state, to)}, {*map(as_the_library_tells_it, unblocked)}
            if found != wanted:
                raise Difference(pair, CLAUSES, f"routes to {to}", found - wanted, wanted - found)
