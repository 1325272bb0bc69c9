"""The bridge of each game, and sets of options that cover every pair of values."""

from itertools import combinations
from random import Random

from tests.spec.created import bridge as created
from tests.spec.pocket import bridge as pocket

BRIDGES = {"pocket": pocket, "created": created}


def pairs_in(options):
    return set(combinations(options.items(), 2))


def all_pairs(values):
    """Every pair of values of two different options."""
    settings = [(name, value) for name in values for value in values[name]]
    return {(one, other) for one, other in combinations(settings, 2) if one[0] != other[0]}


def any_options(values, rng):
    return {name: rng.choice(values[name]) for name in values}


def covering_options(values):
    """A short list of options in which every pair of values occurs. The defaults come first."""
    chosen, rng = [{name: values[name][0] for name in values}], Random(0)
    missing = all_pairs(values) - pairs_in(chosen[0])
    while missing:
        tried = [any_options(values, rng) | dict(min(missing, key=str)) for _ in range(40)]
        chosen.append(max(tried, key=lambda options: len(pairs_in(options) & missing)))
        missing -= pairs_in(chosen[-1])
    return chosen


def any_action(legal, rng):
    """One of the legal actions, with each verb as likely as the next so that rare ones occur."""
    verb = rng.choice(sorted({action.split()[1] for action in legal}))
    actions = sorted(action for action in legal if action.split()[1] == verb)
    return rng.choices(actions, [legal[action] for action in actions])[0]
