"""Whether a game tells one value of an option from another."""

from itertools import permutations

import monsterrules as mr
from tests.conformance.runner import Mismatch, replay


def swaps(values):
    """Each option with each ordered pair of its values."""
    return [(name, *pair) for name in values for pair in permutations(values[name], 2)]


def bare(record):
    """A game with nothing to check but its legal actions and its outcome."""
    steps = [{"legal": s["legal"], "play": s["play"], "changes": {}} for s in record["steps"]]
    kept = {key: record[key] for key in ("game", "seed", "setup", "outcome")}
    return kept | {"facts": {}, "steps": steps}


def tells_apart(record, name, played, other):
    """Whether a game is played under one value, and its actions or outcome fail under another."""
    setup = record["setup"]
    if setup["options"][name] != played:
        return False
    try:
        replay(bare(record) | {"setup": setup | {"options": setup["options"] | {name: other}}})
    except Mismatch:
        return True
    except mr.InvalidSetupError:  # This says nothing of how the value is played.
        return False
    return False
