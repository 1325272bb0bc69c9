"""Where steps and tunnels lead on a board, whoever stands on it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeAlias

from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board, Step
from monsterrules.pocket.options import Options

Route: TypeAlias = tuple[Step, ...]


# A route with the spaces where the leader stands between steps, and so can be blocked.
Way: TypeAlias = tuple[Route, tuple[str, ...]]
# Whether to go on with a route that is under way, and has so many steps left.
Wanted: TypeAlias = Callable[[Way, int], bool] | None


class Paths:
    """The routes of one board under one reading of the rules of movement."""

    def __init__(self, board: Board, options: Options) -> None:
        self.board, self.options = board, options
        self._strides, self.ends = cache(self._list_strides), cache(self._list_ends)
        self.natural_routes: dict[tuple[str, int, str, frozenset[str]], Route] = {}  # a cache

    def leads(self, origin: str, spin: int, to: str) -> bool:
        """Return whether some route of a spin ends on a space. It stops at the first."""
        ways = self.ways(origin, spin, lambda way, left: to in self.ends(way[1][-1], left))
        return any(route[-1].space == to for route, _ in ways)

    @implements("pocket.field.no-landing", "pocket.field.crossing")
    def ways(self, origin: str, spin: int, wanted: Wanted = None) -> Iterator[Way]:
        """Yield every complete route of a spin. `wanted` may drop one that is under way."""
        fields = self.board.names("field")
        found = self._go_on(origin, ((), ()), spin, wanted)
        return (way for way in found if way[0][-1].space not in fields)

    @implements("pocket.move.exact", "pocket.tunnel.no-bounce", "pocket.tunnel.chain")
    def _go_on(self, origin: str, so_far: Way, left: int, wanted: Wanted) -> Iterator[Way]:
        """Yield every way to finish a route that has `left` steps to go."""
        route, crossed = so_far
        for steps, spare in self._strides(route[-1].space if route else origin, left):
            if self.options.backtracking != "free" and self._goes_back(origin, route, steps):
                continue
            if self.options.turning == "straight" and self._turns(origin, route, steps):
                continue
            if not spare:
                yield route + steps, crossed
                continue
            onward = route + steps, (*crossed, steps[-1].space)
            if not wanted or wanted(onward, spare):
                yield from self._go_on(origin, onward, spare, wanted)

    @implements("pocket.move.backtracking")
    def _goes_back(self, origin: str, route: Route, steps: Route) -> bool:
        """Return whether the next steps use a space that option ``backtracking`` forbids."""
        visited = [origin, *[step.space for step in route]]
        if self.options.backtracking == "no_revisit":
            return steps[0].space in visited or steps[-1].space in visited
        return bool(route) and not route[-1].jumped and steps[0].space == visited[-2]

    @implements("pocket.move.orthogonal")
    def _turns(self, origin: str, route: Route, steps: Route) -> bool:
        """Return whether the next step turns. The first, and the first after a jump, never do."""
        if not route or route[-1].jumped:
            return False
        *_, before, here = origin, *[step.space for step in route]
        return self.direction(before, here) != self.direction(here, steps[0].space)

    def direction(self, here: str, onto: str) -> tuple[int, int]:
        """Return how many columns and rows lie from one space to another."""
        a, b = self.board.spaces[here], self.board.spaces[onto]
        return b.column - a.column, b.row - a.row

    @implements("pocket.tunnel.jump", "pocket.tunnel.continue", "pocket.tunnel.last-step")
    def _list_strides(self, here: str, left: int) -> list[tuple[Route, int]]:
        """What one step from a space can come to, each with the steps that are then left."""
        strides: list[tuple[Route, int]] = []
        spare, entry = left - 1, self.options.tunnel_entry
        for onto in self.board.neighbours(here):
            far = self.board.spaces[onto].far_mouth
            if not far or (spare and entry != "forced"):
                strides.append(((Step(onto),), spare))
            if far and not (spare and entry == "on_landing"):
                jump = (Step(onto), Step(far, jumped=True))
                strides.append((jump, max(spare - self.options.tunnel_cost, 0)))
        return strides

    def _list_ends(self, here: str, left: int) -> frozenset[str]:
        """Where the steps that are left could lead, if a route might turn and go back freely."""
        if not left:
            return frozenset([here])
        onward = (self.ends(steps[-1].space, spare) for steps, spare in self._strides(here, left))
        return frozenset().union(*onward)
