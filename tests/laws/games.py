"""The two games, for the laws to run on."""

import pytest

import monsterrules as mr
from tests import facts, kit, worlds

every_game = pytest.mark.parametrize("game", kit.STARTS)
NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]
twin, check_step = worlds.twin, facts.check_step


def starts(game):
    return kit.STARTS[game]


def conceivable(state):
    """Actions of every kind for every actor, legal or not."""
    return list(kit.conceivable(state))


def check_state(state):
    assert bool(mr.legal_actions(state)) == bool(mr.to_act(state)) == (mr.outcome(state) is None)
    facts.check_state(state)


def a_step_of_each_phase(state, rng):
    """The rare phases as well as the common ones, and the end."""
    by_phase, played = {}, list(kit.steps(state, rng, 400, resigning=0.003))
    for step in played:
        by_phase.setdefault(step[0].phase, []).append(step)
    return [*map(rng.choice, by_phase.values()), (mr.apply(*played[-1]), None)]
