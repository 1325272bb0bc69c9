"""The library agrees with each game's model: in a seeded sweep, and in a state machine."""

from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import monsterrules as mr
from tests.harness.games import BRIDGES, all_pairs, any_action, any_options, covering_options
from tests.harness.lockstep import Pair
from tests.kit import values_of

COVERING = {game: covering_options(bridge.model.OPTIONS) for game, bridge in BRIDGES.items()}


def batches():
    """A batch checks every clause of its game. The large ones are for CI and `--clause`."""
    for game in BRIDGES:
        clauses = pytest.mark.clause(*(c.id for c in mr.clauses() if c.id.startswith(game)))
        yield pytest.param(game, 0, marks=clauses)
        yield from (pytest.param(game, n, marks=[clauses, pytest.mark.slow]) for n in (1, 2, 3))


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "batch"), list(batches()))
def test_the_library_agrees_with_the_model_in_a_sweep(game, batch):
    """One game in twenty is new. The rest are a few steps from a built position."""
    bridge = BRIDGES[game]
    for number in range(bridge.SWEEP if batch else bridge.SWEEP // 3):
        # The profiles that are not seeded get a new sweep on each run.
        rng = Random(f"{batch} {number}" if settings().derandomize else None)
        options = any_options(bridge.model.OPTIONS, rng)
        if number % 4 == 3:  # a fault may hide wherever most options are at their defaults
            options = COVERING[game][0] | dict(rng.sample(list(options.items()), 2))
        if number % 20 == 1:
            sweep(Pair.new(bridge, bridge.random_setup(rng, options)), rng.choice([20, 100]), rng)
        else:
            sweep(Pair.of(bridge, bridge.random_position(rng, options)), rng.randint(2, 12), rng)


def sweep(pair, steps, rng):
    """Play on at random. Each step also tries wrong actions, other actions and a resignation."""
    for _ in range(steps):
        legal = pair.check_actions()
        candidates = pair.bridge.candidates(pair.position)
        pair.check_refusals([*rng.choices(candidates, k=8), *pair.resignations])
        pair.check_views([rng.choice(pair.viewers)])
        if not legal:
            return
        tried = [*rng.choices(pair.allowed_resignations or [*legal])]
        tried += [any_action(legal, rng) for _ in range(1 if "chance" in min(legal) else 3)]
        after = {a: pair.play(a, [rng.choice(pair.viewers)]) for a in dict.fromkeys(tried)}
        for action, other in after.items():
            if mr.outcome(other.state) or action.endswith("resign"):
                other.check_actions()
                other.check_views([rng.choice(pair.viewers)])
        pair = after[tried[0 if rng.random() < 0.03 else -1]]


def lockstep(bridge, options):
    class Lockstep(RuleBasedStateMachine):
        """Play, resign, misbehave and reload in any order, and compare after each action."""

        def take(self, action):
            self.pair = self.pair.play(action, viewers=[self.pair.state.turn, None])
            self.legal = self.pair.check_actions()

        @initialize(state=bridge.starts(options))
        def begin(self, state):
            self.pair = Pair.of(bridge, state)
            self.legal = self.pair.check_actions()

        @rule(choices=st.lists(st.integers(0, 99), min_size=1))
        def play(self, choices):
            for choice in choices:
                if self.legal:
                    self.take(sorted(self.legal)[choice % len(self.legal)])

        @rule(rng=st.randoms(use_true_random=True))
        def play_on_towards_the_end(self, rng):
            for _ in range(40):
                if self.legal:
                    self.take(any_action(self.legal, rng))

        @rule(seat=st.integers(0, 5))
        def try_to_resign(self, seat):
            self.pair.check_refusals([resignation := f"{seat} resign"])
            if resignation in self.pair.allowed_resignations:
                self.take(resignation)

        @rule()
        def try_every_action(self):
            self.pair.check_refusals(bridge.candidates(self.pair.position))

        @rule()
        def look(self):
            self.pair.check_views()

        @rule()
        def save_and_load(self):
            loaded = mr.loads(mr.dumps(self.pair.state), type(self.pair.state))
            self.pair = Pair(bridge, loaded, self.pair.position)
            self.pair.check_actions()

    return Lockstep


@pytest.mark.parametrize(
    ("game", "row"), [(game, row) for game in BRIDGES for row in range(len(COVERING[game]))]
)
def test_the_library_and_the_model_stay_in_lockstep(game, row):
    few = settings(max_examples=max(settings().max_examples // 13, 1), stateful_step_count=12)
    run_state_machine_as_test(lockstep(BRIDGES[game], COVERING[game][row]), settings=few)


@pytest.mark.parametrize("game", BRIDGES)
def test_the_lockstep_runs_cover_every_pair_of_the_librarys_option_values(game):
    values = {name: values_of(game, name) for name in getattr(mr, game).Options.__annotations__}
    assert values == BRIDGES[game].model.OPTIONS
    for pair in all_pairs(BRIDGES[game].model.OPTIONS):
        assert any(dict(pair).items() <= options.items() for options in COVERING[game]), pair
