"""The clauses of movement, walked by brute force on a board's text, without the library's code.

A route is a tuple of (space, jumped). A jump is two of them: the near mouth, then the far one.
"""

from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

FAR = {"Io": "Vo", "Vo": "Io", "So": "No", "No": "So"}


class Grid:
    def __init__(self, text):
        self.cells = {
            f"{ascii_lowercase[x]}{y + 1}": cell
            for y, line in enumerate(text.splitlines())
            for x, cell in enumerate(line.split())
            if cell != "."
        }
        where = {cell: name for name, cell in self.cells.items()}
        self.start = where["*"]
        self.fields = {name for name, cell in self.cells.items() if cell.endswith("f")}
        self.far = {where[near]: where[other] for near, other in FAR.items()}
        self.beside = {name: [n for n in _around(name) if n in self.cells] for name in self.cells}

    def is_connected(self):
        found = [self.start]
        for space in found:
            found += [other for other in self.beside[space] if other not in found]
        return len(found) == len(self.cells)


def _around(space):
    for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
        yield f"{chr(ord(space[0]) + dx)}{int(space[1:]) + dy}"


@lru_cache(maxsize=256)
def grid_of(board):
    return Grid(str(board))


def closed_by(grid, options, rivals, protected):
    """The spaces that cannot be crossed, given those of the rivals and of the protected rivals."""
    active = set(protected) & grid.fields
    crowded = set(rivals) - {grid.start}
    return {"none": set(), "active_field": active, "all_leaders": crowded}[options.blocking]


def longer(grid, options, closed, route, left):
    """Each way to add a step to a route that begins with its origin, and the steps then left."""
    here, came_by_tunnel = route[-1]
    if options.backtracking == "no_revisit":
        banned = [space for space, _ in route]
    elif options.backtracking == "no_reverse" and len(route) > 1 and not came_by_tunnel:
        banned = [route[-2][0]]
    else:
        banned = ()
    found = []
    for onto in grid.beside[here]:
        if onto in banned:
            continue
        far = grid.far.get(onto)
        if not far or (options.tunnel_entry == "optional" and left > 1):
            found.append(((*route, (onto, False)), left - 1))
        if far and not (options.backtracking == "no_revisit" and far in banned):
            toll = options.tunnel_cost if left > 1 else 0
            found.append(((*route, (onto, False), (far, True)), left - 1 - toll))
    return [
        (way, left) for way, left in found if way[-1][0] not in (closed if left else grid.fields)
    ]


def walk(grid, origin, spin, options, closed=()):
    """Every legal route."""
    ways = [(((origin, False),), spin)]
    for route, left in ways:
        if left:
            ways += longer(grid, options, closed, route, left)
    return [route[1:] for route, left in ways if not left]


def wander(grid, origin, spin, options, rng):
    """One route for a lone leader, or () if it walks into a dead end."""
    route, left = ((origin, False),), spin
    while left:
        route, left = rng.choice(longer(grid, options, (), route, left) or [((), 0)])
    return route[1:]


def crossed(route):
    """Where the leader stands between steps."""
    return [space for (space, _), (_, jumps) in pairwise(route) if not jumps]


def ends(routes):
    return {route[-1][0] for route in routes}
