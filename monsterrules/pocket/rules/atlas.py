"""Where each spin leads from each space, worked out once, so that a move costs a look-up.

No rule is here: the routes come from `paths`. A route is blocked only by a leader who stands on it,
so all that is kept of one is its choke points: the spaces on it where a leader would block it.
"""

from collections.abc import Mapping, Set

from attrs import evolve, frozen

from monsterrules.common.caches import cache_while_in_use
from monsterrules.core.actions import interned
from monsterrules.pocket.actions import Move
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.paths import Paths, Wanted, Way

MAX_PLAYERS = 4

# The options that no route depends on, at their defaults, so that games which differ only in these
# share an atlas. To leave one out here does no harm.
_NOT_MOVEMENT = {
    name: getattr(Options(), name)
    for name in (
        *("protection", "battles", "start_space", "ties", "empty_trade"),
        *("tunnel_exit", "sharing", "summons", "shield", "winners"),
    )
}
_move = interned(Move)


@frozen
class Destinations:
    """Where one spin leads from one space."""

    ways: Mapping[str, tuple[tuple[str, ...], ...]]  # by destination, each route's choke points
    moves: tuple[tuple[Move, ...], ...]  # by seat, its moves when nothing is blocked
    # By space, the only destinations that a leader there could help to cut off.
    at_risk: Mapping[str, list[str]]

    def is_open(self, to: str, barred: Set[str]) -> bool:
        """Return whether some route to a space crosses nothing barred."""
        for chokes in self.ways.get(to, ()):  # noqa: SIM110 (every move asks, and any() is slower)
            if barred.isdisjoint(chokes):
                return True
        return False

    def cut_off(self, barred: Set[str]) -> list[str]:
        """Return the destinations whose every route crosses something barred."""
        found = []
        for space in barred:
            for to in self.at_risk.get(space, ()):
                if not self.is_open(to, barred):
                    found.append(to)
        return found


class Atlas(dict[tuple[str | None, Sector | None], Destinations]):
    """The `Destinations` of a board, as ``atlas[origin, spin]``. Each is found on first use."""

    def __init__(self, board: Board, options: Options) -> None:
        self.paths = Paths(board, options)
        everywhere = options.blocking == "all_leaders"
        self._blockable = frozenset(board.spaces if everywhere else board.names("field"))
        self._variants: dict[Options, Atlas] = {}

    def under(self, options: Options) -> "Atlas":
        """Return this board's atlas under other options, and keep it for as long as this one."""
        if options not in self._variants:
            self._variants[options] = atlas_for(self.paths.board, options)
        return self._variants[options]

    def __missing__(self, key: tuple[str, int]) -> Destinations:
        ways = self._choke_points(*key)
        # To cut a destination off, every route must be blocked, so it is enough to watch one.
        at_risk: dict[str, list[str]] = {}
        for to, routes in ways.items():
            for space in min(routes, key=len):
                at_risk.setdefault(space, []).append(to)
        self[key] = Destinations(
            ways={to: tuple(map(tuple, routes)) for to, routes in ways.items()},
            moves=tuple(tuple(_move(s, to) for to in sorted(ways)) for s in range(MAX_PLAYERS)),
            at_risk=at_risk,
        )
        return self[key]

    def _choke_points(self, origin: str, spin: int) -> dict[str, list[frozenset[str]]]:
        """Return, by destination, the choke points of each route that is worth keeping."""
        ways: dict[str, list[frozenset[str]]] = {}
        for route, crossed in self.paths.ways(origin, spin, self._without_repeats()):
            kept = ways.setdefault(route[-1].space, [])
            chokes = self._blockable.intersection(crossed)
            # A route adds nothing if whatever blocks an earlier one blocks it too.
            if not any(map(chokes.issuperset, kept)):
                kept.append(chokes)
        return ways

    def _without_repeats(self) -> Wanted:
        """Return a test that drops a half-made route if another has been at the same point.

        Two routes on one space, with the same steps left and the same choke points, go on alike.
        That is not so if a leader may not turn or go back, as then its past matters.
        """
        options = self.paths.options
        if options.backtracking != "free" or options.turning != "free":
            return None
        seen = set()

        def is_new(way: Way, steps_left: int) -> bool:
            _, crossed = way
            point = crossed[-1], steps_left, self._blockable.intersection(crossed)
            if point in seen:
                return False
            seen.add(point)
            return True

        return is_new


def atlas_for(board: Board, options: Options) -> Atlas:
    """Return a board's atlas. One serves all the options that agree on movement."""
    return _atlas(board, evolve(options, **_NOT_MOVEMENT))


@cache_while_in_use
def _atlas(board: Board, options: Options) -> Atlas:
    return Atlas(board, options)
