"""The routes of a move to one space, and the one of them that a person would walk.

No rule depends on which is taken, so only events and pictures come here, and never a playout.
"""

from itertools import pairwise

from attrs import frozen

from monsterrules.pocket.rules.paths import Paths, Route, Way

_MAX_CACHED = 4096


@frozen
class Journey:
    """A move whose routes are wanted: where from, how far, where to, and what is in the way."""

    paths: Paths
    origin: str
    spin: int
    to: str
    barred: frozenset[str]

    def routes(self, fresh_ground: bool = False) -> list[Route]:
        """Return the move's legal routes. `fresh_ground` may drop any that use a space twice."""

        def wanted(way: Way, left: int) -> bool:
            here = way[1][-1]
            if here in self.barred or self.to not in self.paths.ends(here, left):
                return False
            return not (fresh_ground and self.revisits(way[0]))

        ways = self.paths.ways(self.origin, self.spin, wanted)
        return [route for route, _ in ways if route[-1].space == self.to]

    def revisits(self, route: Route) -> int:
        """Return how many times a route enters a space that it has used already."""
        return len(route) + 1 - len({self.origin, *[step.space for step in route]})

    def awkwardness(self, route: Route) -> tuple[int, ...]:
        """Return a key that sorts routes by about-turns, then revisits, then jumps, then bends."""
        spaces = [self.origin, *[step.space for step in route]]
        about_turns = sum(a == b for a, b in zip(spaces, spaces[2:], strict=False))
        revisits = self.revisits(route)
        return (
            about_turns > 0,
            revisits > 0,
            _jumps(route),
            about_turns,
            revisits,
            self._bends(route),
        )

    def _bends(self, route: Route) -> int:
        spaces = [self.origin, *[step.space for step in route]]
        headings = [
            None if step.jumped else self.paths.direction(before, step.space)
            for before, step in zip(spaces, route, strict=False)
        ]
        return sum(bool(a and b and a != b) for a, b in pairwise(headings))


def natural_route(journey: Journey) -> Route:
    """Return the least awkward route of a legal move."""
    # The cache belongs to the board's paths, so that it goes when they do.
    known = journey.paths.natural_routes
    key = journey.origin, journey.spin, journey.to, journey.barred
    if (route := known.get(key)) is None:
        if len(known) >= _MAX_CACHED:
            known.clear()
        route = known[key] = _least_awkward(journey)
    return route


def _least_awkward(journey: Journey) -> Route:
    # Few routes keep to fresh ground, and if any does, the best is among them.
    fresh = [route for route in journey.routes(fresh_ground=True) if not journey.revisits(route)]
    return min(fresh or journey.routes(), key=journey.awkwardness)


def all_routes(journey: Journey) -> tuple[Route, ...]:
    """Return a move's natural route, and then its others with the fewest jumps first."""
    found = sorted(journey.routes(), key=journey.awkwardness)
    return (*found[:1], *sorted(found[1:], key=_jumps))


def _jumps(route: Route) -> int:
    return sum(step.jumped for step in route)
