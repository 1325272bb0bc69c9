"""What a set of games has shown so far.

A *case* is a kind of thing that happens, such as a battle that ends in a tie, with a dict of its
circumstances. For each kind, the games should show every circumstance and every pair of them.
A *corner* is a whole combination of the few circumstances that matter most, and counts for more.
"""

from collections import defaultdict
from functools import partial
from itertools import count

NEW_CORNER, NEW_CIRCUMSTANCE = 12, 3  # All the pairs of one circumstance in a case add 2.
_BITS = defaultdict(partial(next, (1 << n for n in count())))


def corner(kind, *circumstances):
    return (kind, *circumstances), {"corner": True}


def packed(cases):
    """Cases in the form that `Coverage` takes, with a bit for each circumstance."""
    bit = _BITS.__getitem__
    return [(kind, [*map(bit, circumstances.items())]) for kind, circumstances in cases]


class Coverage:
    def __init__(self):
        self.seen = {}  # kind: for each circumstance, all those that have been seen with it

    def gain(self, cases):
        """How much these cases would show that is new."""
        return self._compare(cases)[0]

    def add(self, cases):
        """Count these cases as shown, and return how much was new."""
        gain, changed = self._compare(cases)
        self.seen |= changed
        return gain

    def _compare(self, cases):
        gain, changed = 0, {}
        for kind, bits in cases:
            if (seen := changed.get(kind)) is None:
                seen = changed[kind] = dict(self.seen.get(kind, ()))
            together, worth = sum(bits), NEW_CORNER if len(bits) == 1 else NEW_CIRCUMSTANCE
            for bit in bits:
                known = seen.get(bit, 0)
                if new := together & ~known:
                    gain += new.bit_count() / len(bits) + (0 if known else worth)
                    seen[bit] = known | together
        return gain, changed


def best(candidates, room, coverage):
    """Of (item, size, cases) triples, the items that show the most for their size and fit."""
    queue = [(coverage.gain(cases) / size, item, size, cases) for item, size, cases in candidates]
    while queue:
        queue.sort(key=lambda entry: entry[0])
        _, item, size, cases = queue.pop()
        worth = coverage.gain(cases) / size
        if size > room or not worth:
            continue
        if queue and worth < queue[-1][0]:  # A worth only falls, so the others need no update.
            queue.append((worth, item, size, cases))
        else:
            room -= size
            coverage.add(cases)
            yield item
