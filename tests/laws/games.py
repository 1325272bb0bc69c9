"""Every game in the table, for the laws to run on.

The tests know more of the two real games than the library tells them, and use that as an oracle.
Any other game gets what can be worked out from its description.
"""

from itertools import product
from random import Random

import attrs
import pytest
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules.games import GAMES
from tests import facts, kit, worlds

every_game = pytest.mark.parametrize("game", GAMES)
NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]


def is_known(state):
    return state.game in kit.STARTS


def starts(game):
    if game in kit.STARTS:
        return kit.STARTS[game]
    found = GAMES[game]
    readings = {name: st.sampled_from(list(v)) for name, v in found.options.readings().items()}
    options = st.builds(found.options, **readings)
    return st.builds(found.new_game, st.sampled_from(found.players), options=options)


def conceivable(state):
    """Actions of every kind for every actor, legal or not."""
    if is_known(state):
        return list(kit.conceivable(state))
    played = [state, *(s for s, _ in kit.steps(state._game.new_game(state.players), Random(0)))]
    seen = dict.fromkeys(action for each in played for action in mr.legal_actions(each))
    return [
        *dict.fromkeys(
            action if action.seat is mr.CHANCE else attrs.evolve(action, seat=seat)
            for action, seat in product(seen, range(state.players + 1))
        )
    ]


def twin(state, viewer, rng, action=None):
    """Another state, and an action in it, that the viewer cannot tell from these."""
    if is_known(state):
        return worlds.twin(state, viewer, rng, action)
    other = mr.sample_state(mr.view(state, viewer), rng)
    if action is None:
        return other, action
    if action.seat == viewer:
        is_foreseen = mr.preview(mr.view(state, viewer), action) == mr.events(state, action, viewer)
        return other if is_foreseen else state, action
    # What another actor does may hang on the secrets that were changed.
    same = not mr.why_illegal(other, action)
    same = same and mr.events(other, action, viewer) == mr.events(state, action, viewer)
    return (other, action) if same else (state, action)


def check_state(state):
    assert bool(mr.legal_actions(state)) == bool(mr.to_act(state)) == (mr.outcome(state) is None)
    if is_known(state):
        facts.check_state(state)


def check_step(before, action, after):
    if is_known(before):
        facts.check_step(before, action, after)


def a_step_of_each_phase(state, rng):
    """The rare phases as well as the common ones, and the end."""
    by_phase, played = {}, list(kit.steps(state, rng, 400, resigning=0.003))
    for step in played:
        by_phase.setdefault(step[0].phase, []).append(step)
    return [*map(rng.choice, by_phase.values()), (mr.apply(*played[-1]), None)]
