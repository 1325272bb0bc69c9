"""Each origin's routes, listed once and on demand, so that a move costs a look-up."""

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

# The options that no route depends on, at their defaults. One that is not listed costs only time.
_NOT_MOVEMENT = {
    name: getattr(Options(), name)
    for name in (
        *("protection", "battles", "start_space", "ties", "empty_trade"),
        *("tunnel_exit", "sharing", "summons", "shield", "winners"),
    )
}
_NO_RISK: frozenset[str] = frozenset()
_move = interned(Move)


@frozen
class Destinations:
    """Where one spin leads from one space."""

    # By destination, each way there as the spaces where it can be blocked. A way is dropped if
    # whatever blocks an earlier one would block it too.
    ways: Mapping[str, tuple[tuple[str, ...], ...]]
    moves: tuple[tuple[Move, ...], ...]  # by seat, with nothing in the way
    # By space, the destinations whose safest way crosses it. A blocker there cuts off no other.
    exposed: Mapping[str, list[str]]

    def is_open(self, to: str, barred: Set[str]) -> bool:
        """Whether some route to a space crosses nothing barred."""
        for crossed in self.ways.get(to, ()):  # noqa: SIM110 (every move asks, and any() is slower)
            if barred.isdisjoint(crossed):
                return True
        return False

    def cut_off(self, barred: Set[str]) -> list[str]:
        """The destinations whose every route crosses something barred."""
        found = []
        for space in barred:
            for to in self.exposed.get(space, ()):
                if not self.is_open(to, barred):
                    found.append(to)
        return found


class Atlas(dict[tuple[str | None, Sector | None], Destinations]):
    """The destinations of every origin and spin. Blockers are no part of the key."""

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
        kept: dict[str, list[frozenset[str]]] = {}
        for route, crossed in self.paths.ways(*key, self._first_of_its_kind()):
            earlier = kept.setdefault(route[-1].space, [])
            if _NO_RISK in earlier:
                continue
            risk = self._blockable.intersection(crossed)
            if not any(map(risk.issuperset, earlier)):
                earlier.append(risk)
        exposed: dict[str, list[str]] = {}
        for to, risks in kept.items():
            for space in min(risks, key=len):
                exposed.setdefault(space, []).append(to)
        self[key] = found = Destinations(
            {to: tuple(map(tuple, kept[to])) for to in kept},
            tuple(tuple(_move(seat, to) for to in sorted(kept)) for seat in range(MAX_PLAYERS)),
            exposed,
        )
        return found

    def _first_of_its_kind(self) -> Wanted:
        """With free backtracking and turning, routes that meet with the same risks go on alike."""
        seen = set()

        def is_first(way: Way, left: int) -> bool:
            crossed = way[1]
            kind = crossed[-1], left, self._blockable.intersection(crossed)
            is_new = kind not in seen
            seen.add(kind)
            return is_new

        options = self.paths.options
        return is_first if options.backtracking == options.turning == "free" else None


def atlas_for(board: Board, options: Options) -> Atlas:
    """Return a board's atlas. One serves all the options that agree on movement."""
    return _atlas(board, evolve(options, **_NOT_MOVEMENT))


@cache_while_in_use
def _atlas(board: Board, options: Options) -> Atlas:
    return Atlas(board, options)
