"""Playing a game of a model so that it shows as much as it can that is new."""

from contextlib import suppress
from math import exp, prod
from typing import NamedTuple

from tests.tools.search.coverage import packed

TRIES, AHEAD = 12, 5
"""Of so many random continuations of so many steps, the one that shows the most is played."""


class Step(NamedTuple):
    play: str | None
    position: object  # after the play
    legal: dict
    cases: list


class Tastes(dict):
    """How much one game's players and chance favour each sort of action.

    They differ widely from game to game. So some games hoard cards, and others crowd one space.
    """

    def __init__(self, usual, rng, spread):
        self.usual, self.rng, self.spread = usual, rng, spread

    def __missing__(self, sort):
        self[sort] = self.usual.get(sort, 1) * exp(self.rng.gauss(0, self.spread))
        return self[sort]


class Player:
    """Plays every seat and chance. `guide` is the module of this package for the game.

    `aims` has a weight for some of the guide's `AIMS`, which lead to positions that are rare.
    """

    def __init__(self, guide, rng, tastes, aims, spread=0.8):
        self.guide, self.rng, self.aims = guide, rng, aims
        self.tastes = Tastes(tastes, rng, spread)

    def any_action(self, step):
        actions, weights = sorted(step.legal), []
        for action in actions:
            sorts = self.guide.sorts(step.position, *action.split())
            weights.append(prod(self.tastes[sort] for sort in sorts))
        return self.rng.choices(actions, weights)[0]

    def any_steps(self, step):
        steps = []
        while step.legal and len(steps) < AHEAD:
            steps.append(step := after(self.guide, step, self.any_action(step)))
        return steps

    def promise(self, p):
        return exp(sum(weight * self.guide.AIMS[aim](p) for aim, weight in self.aims.items()))

    def with_a_resignation(self, start, steps):
        """Each way to cut some steps short by resigning."""
        for number, step in enumerate([start, *steps]):
            if step.legal and step.position.phase != "setup":
                for seat in self.guide.seats_in(step.position):
                    yield [*steps[:number], after(self.guide, step, f"{seat} resign")]

    def game(self, setup, coverage, length, resigning_from):
        """The opening and each step of a game. After `length` steps, resignations end it."""

        def worth(steps):
            return (coverage.gain(cases_of(steps)) + 5) / (len(steps) + 2)

        played = [opening(self.guide, setup)]
        while (now := played[-1]).legal:
            tries = 1 if now.position.phase == "setup" else TRIES
            tried = [self.any_steps(now) for _ in range(tries)]
            steps = max(tried, key=lambda s: worth(s) * self.promise(s[-1].position))
            if len(played) > length:
                endings = [s for each in tried[:4] for s in self.with_a_resignation(now, each)]
                steps = max([*endings, *(s for s in tried if not s[-1].legal)] or tried, key=worth)
            elif len(played) > resigning_from and len(self.guide.seats_in(now.position)) > 2:
                steps = max([steps, *self.with_a_resignation(now, steps)], key=worth)
            coverage.add(cases_of(steps))
            played += steps
        return played


def playable_setup(guide, rng, hints):
    """A set-up that the rules accept. `hints` fixes some of its options and keys, by name."""
    options = {name: value for name, value in hints.items() if name in guide.model.OPTIONS}
    for _ in range(100_000):
        setup = guide.any_setup(rng)
        setup["options"] = setup["options"] | options
        keys = setup | (setup["deck"] if isinstance(setup["deck"], dict) else {}) | options
        if all(keys[name] == value for name, value in hints.items()):
            with suppress(ValueError):
                guide.model.new_game(setup)
                return setup
    raise ValueError(f"The search makes no set-up with {hints}.")


def any_aims(guide, rng):
    return dict.fromkeys(rng.sample(sorted(guide.AIMS), rng.randint(1, 3)), 0.6)


def opening(guide, setup):
    position = guide.model.new_game(setup)
    return Step(None, position, guide.model.legal_actions(position), packed(guide.opening(setup)))


def after(guide, step, action):
    position = guide.model.apply(step.position, action)
    legal = guide.model.legal_actions(position)
    cases = guide.cases(step.position, step.legal, action, position, legal)
    return Step(action, position, legal, packed(cases))


def cases_of(steps):
    return [case for step in steps for case in step.cases]
