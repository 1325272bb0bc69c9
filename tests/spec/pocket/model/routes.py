"""The routes that a lone leader can take. A route is a tuple of steps."""

from collections import namedtuple
from functools import lru_cache
from itertools import pairwise

from tests.harness.tracing import clause

# A step from `start` onto a neighbour ends there, or, if it jumps, on the far mouth. `spare` is
# the number of steps in hand when the leader gets to the neighbour, and `left` when it ends.
Step = namedtuple("Step", "start direction onto spare jumps end left")
Movement = namedtuple("Movement", "backtracking turning tunnel_entry tunnel_cost")  # of the options


@clause("pocket.move.orthogonal", "pocket.tunnel.continue", "pocket.tunnel.no-bounce")
def steps_from(board, options, start, left):
    """Each step that might be taken next. Only a step onto a mouth can jump, and only once."""
    for direction, onto in board.neighbours[start].items():
        spare = left - 1
        yield Step(start, direction, onto, spare, False, onto, spare)
        if onto in board.far_mouth:
            after_the_jump = max(spare - options.tunnel_cost, 0)
            yield Step(start, direction, onto, spare, True, board.far_mouth[onto], after_the_jump)


@clause("pocket.move.exact", "pocket.tunnel.chain", "pocket.field.crossing")
def walks(board, options, start, left, wanted=lambda route: True, so_far=()):
    """Each way to use up exactly so many steps, over any spaces and through any tunnels."""
    for step in steps_from(board, options, start, left):
        if wanted(route := (*so_far, step)):
            if step.left:
                yield from walks(board, options, step.end, step.left, wanted, route)
            else:
                yield route


@clause("pocket.move.orthogonal")
def turns_a_forbidden_corner(board, options, route):
    """Under "straight", only the first step, and the first after a jump, may go any way."""
    return options.turning == "straight" and any(
        step.direction != last.direction for last, step in pairwise(route) if not last.jumps
    )


@clause("pocket.move.backtracking")
def backtracks(board, options, route):
    if options.backtracking == "no_reverse":
        return any(step.onto == last.start for last, step in pairwise(route) if not last.jumps)
    if options.backtracking == "no_revisit":
        used = [route[0].start, *(x.onto for x in route), *(x.end for x in route if x.jumps)]
        return len(set(used)) < len(used)
    return False


@clause("pocket.tunnel.jump")
def misuses_a_mouth(board, options, route):
    """With steps to spare, a step onto a mouth must jump, may jump, or must not."""
    allowed = {"forced": [True], "optional": [True, False], "on_landing": [False]}
    return any(
        step.jumps not in allowed[options.tunnel_entry]
        for step in route
        if step.onto in board.far_mouth and step.spare
    )


@clause("pocket.tunnel.last-step")
def stops_on_the_near_mouth(board, options, route):
    """A last step onto a mouth always jumps."""
    return route[-1].left == 0 and route[-1].onto in board.far_mouth and not route[-1].jumps


@clause("pocket.field.no-landing")
def ends_on_a_field(board, options, route):
    return route[-1].left == 0 and board.kind[route[-1].end] == "field"


FAULTS = {
    "pocket.move.orthogonal": turns_a_forbidden_corner,
    "pocket.move.backtracking": backtracks,
    "pocket.tunnel.jump": misuses_a_mouth,
    "pocket.tunnel.last-step": stops_on_the_near_mouth,
    "pocket.field.no-landing": ends_on_a_field,
}


def faults(board, options, route):
    """The clauses that a route breaks, or any unbroken part of one."""
    return {id for id, breaks in FAULTS.items() if breaks(board, options, route)}


def open_routes(board, options, origin, spin):
    """The routes without a fault, by the space where they end."""
    movement = Movement(*(getattr(options, name) for name in Movement._fields))
    return remembered_routes(board, movement, origin, spin)


@lru_cache(maxsize=512)
def remembered_routes(board, options, origin, spin):
    by_end = {}
    for route in walks(board, options, origin, spin, lambda part: not faults(board, options, part)):
        by_end.setdefault(route[-1].end, []).append(route)
    return by_end
