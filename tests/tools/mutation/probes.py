"""Records that are no part of the conformance data, to tell which mutants such data could show.

They come from the sweep's random set-ups and built positions, and owe nothing to the search. Some
of the positions are beyond what play can reach, so they count against the data and never for it.
"""

import pickle
from functools import partial
from random import Random

from tests.conformance import runner
from tests.harness.games import BRIDGES, any_action, any_options
from tests.tools.generators.conformance import Script, record_of, setup_record
from tests.tools.search.checks import illegal_actions
from tests.tools.search.guides import GUIDES

POSITIONS, STEPS_FROM_A_POSITION = 200, 8
GAMES, STEPS_OF_A_GAME = 15, 60
SETUPS = 100


def any_record(game, seed, rng, setup, state, most):
    """Random play, with illegal actions at every other step and views at every fourth."""
    bridge, script = BRIDGES[game], Script(game, seed, setup, [])
    p = bridge.to_model(state) if state else bridge.model.new_game(setup)
    while len(script.plays) < most and (legal := bridge.model.legal_actions(p)):
        if (number := len(script.plays)) % 2 == seed % 2:
            tried = illegal_actions(GUIDES[game], bridge, p, legal, rng)
            script.tries[number] = [action for action, _ in tried]
        resigning = p.phase != "setup" and rng.random() < 0.04
        seat = rng.choice(GUIDES[game].seats_in(p))
        script.plays.append(f"{seat} resign" if resigning else any_action(legal, rng))
        p = bridge.model.apply(p, script.plays[-1])
    script.viewed = set(range(seed % 4, most, 4))
    record = record_of(script, state)
    return record | {"legal": bridge.model.legal_actions(p)}  # The game may not be over.


def from_a_position(record, pickled):
    runner.check_game(record, pickle.loads(pickled))  # A pickle holds none of the caches.


def checks_of(game):
    bridge, rng = BRIDGES[game], Random(game)
    for seed in range(POSITIONS):
        state = bridge.random_position(rng, any_options(bridge.model.OPTIONS, rng))
        record = any_record(game, seed, rng, None, state, STEPS_FROM_A_POSITION)
        yield partial(from_a_position, record, pickle.dumps(state))
    for seed in range(GAMES):
        setup = bridge.random_setup(rng, any_options(bridge.model.OPTIONS, rng))
        yield partial(runner.replay, any_record(game, seed, rng, setup, None, STEPS_OF_A_GAME))
    for _ in range(SETUPS):
        yield partial(runner.check_setup, setup_record(game, GUIDES[game].odd_setup(rng)))


def probes(games):
    checks = [check for game in sorted(games) for check in checks_of(game)]
    return {f"probe {number}": check for number, check in enumerate(checks)}
