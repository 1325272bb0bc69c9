"""Where steps and tunnels lead on a board, whoever stands on it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from attrs import frozen

from monsterrules.core.rulebook import implements
from monsterrules.pocket.board import Board
from monsterrules.pocket.options import Options


@frozen
class Step:
    """One space of a route. A jump is two steps: onto the near mouth, then to the far one."""

    space: str
    jumped: bool = False
    """Whether the leader got here through a tunnel."""


Route: TypeAlias = tuple[Step, ...]


class Way(NamedTuple):
    route: Route
    crossed: tuple[str, ...]  # where the leader stands between steps, and so can be blocked


class Paths:
    """The routes of one board under one reading of the rules of movement."""

    def __init__(self, board: Board, options: Options) -> None:
        self.board = board
        self.options = options
        self._neighbours = {name: board.neighbours(name) for name in board.spaces}
        self._walk = {name: (Step(name),) for name in board.spaces}
        self._jump = {
            name: (Step(name), Step(space.far_mouth, jumped=True))
            for name, space in board.spaces.items()
            if space.far_mouth
        }

    @implements("pocket.field.no-landing", "pocket.field.crossing")
    def ways(self, origin: str, spin: int) -> list[Way]:
        """Every complete route, fewest jumps first."""
        spaces = self.board.spaces
        found = self._go_on(origin, (), (), spin)
        landings = [way for way in found if spaces[way.route[-1].space].kind != "field"]
        return sorted(landings, key=jumps)

    @implements("pocket.move.exact", "pocket.tunnel.no-bounce", "pocket.tunnel.chain")
    def _go_on(self, origin: str, route: Route, crossed: tuple[str, ...], left: int) -> list[Way]:
        closed = self._closed(origin, route)
        found = []
        for onto in self._neighbours[route[-1].space if route else origin]:
            for steps, spare in self._step_onto(onto, left - 1):
                here = steps[-1].space
                if onto in closed or (here in closed and self.options.backtracking == "no_revisit"):
                    continue
                if spare:
                    found += self._go_on(origin, route + steps, (*crossed, here), spare)
                else:
                    found.append(Way(route + steps, crossed))
        return found

    @implements("pocket.move.backtracking")
    def _closed(self, origin: str, route: Route) -> list[str]:
        """The spaces that the route may not go back to."""
        if self.options.backtracking == "free":
            return []
        visited = [origin, *(step.space for step in route)]
        if self.options.backtracking == "no_revisit":
            return visited
        return visited[-2:-1] if route and not route[-1].jumped else []

    @implements("pocket.tunnel.jump", "pocket.tunnel.continue", "pocket.tunnel.last-step")
    def _step_onto(self, space: str, spare: int) -> Iterator[tuple[Route, int]]:
        """What a step onto a space can come to, each with the steps that are then left."""
        is_mouth = space in self._jump
        if not is_mouth or (spare and self.options.tunnel_entry == "optional"):
            yield self._walk[space], spare
        if is_mouth:
            yield self._jump[space], max(spare - self.options.tunnel_cost, 0)


def jumps(way: Way) -> int:
    # Every stride but the last crosses one space, and a jump is a stride of two steps.
    return len(way.route) - len(way.crossed) - 1
