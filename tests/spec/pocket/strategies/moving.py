"""Moves, and routes that the rules may or may not allow."""

from itertools import islice

from hypothesis import assume
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.harness.drawing import choose
from tests.spec.pocket.strategies.playing import positions
from tests.spec.pocket.strategies.setting_up import edit, one_of, setups, spare_cards, with_leaders
from tests.spec.pocket.words import (
    Play,
    Walk,
    armed,
    challengeable,
    destinations,
    here,
    rivals,
    spaces_of,
)

# The options under which a route may go anywhere.
FREE = {"backtracking": "free", "turning": "free", "blocking": "none", "sharing": "allowed"}
NUMBERS = (1, 2, 3, 4, 5, 6)
_STRAIGHT_ON_SMALL_BOARDS = testing.pocket_positions(
    setups(turning="straight").filter(lambda game: game.board != pocket.BOARD), phase="spin"
)


@st.composite
def landings(draw, *kinds, meeting=False, armies=False, states=None, **options):
    """A move that ends on a space of one of these kinds.

    :param meeting: Whether one or more rivals stand there.
    :param armies: Whether the mover and some rivals, those of a meeting, are sure to have armies.
    """
    state = draw(positions("spin", **options) if states is None else states)
    to = one_of(draw, spaces_of(state, choose(draw, kinds)))
    met = draw(st.lists(st.sampled_from(sorted(rivals(state))), min_size=1, unique=True))
    if meeting:
        state = with_leaders(state, dict.fromkeys(met, to))
    if armies:
        cards, size = iter(spare_cards(state)), draw(st.integers(1, 2))
        unarmed = {state.turn, *met} - armed(state)
        state = edit(state, armies={seat: list(islice(cards, size)) for seat in unarmed})
    spin = pocket.Spin(choose(draw, NUMBERS))
    if to not in destinations(mr.apply(state, spin)):  # then the mover starts from next door
        beside = state.board.neighbours(state.board.spaces[to].far_mouth or to)
        state = with_leaders(state, {state.turn: one_of(draw, beside)})
        spin = spin if to in destinations(mr.apply(state, spin)) else pocket.Spin(1)
    assume(to in destinations(state := mr.apply(state, spin)))
    return Play(state, (pocket.Move(state.turn, to),))


def peaceful(moves):
    """The moves after which nobody can be challenged."""
    return moves.filter(lambda move: not challengeable(move.after))


@st.composite
def walks(draw, over=None, *, onto=None, numbers=NUMBERS, jumps="always", states=None, **options):
    """Steps to neighbouring spaces that use up a spin. Unless told, no option forbids any.

    :param over: The kind of space, as for `spaces_of`, that the walk begins near and prefers.
    :param onto: The kind of space that the last step is onto. By default, any but a force field.
    :param jumps: Whether a step onto a mouth jumps "always" or "sometimes", or "once", after which
        the walk prefers other spaces. A last step always jumps.
    :param states: A function from options to a strategy for the opening of the turn.
    """
    options = FREE | {"tunnel_entry": choose(draw, ["forced", "optional"])} | options
    state = draw(positions("spin", **options) if states is None else states(**options))
    board, preferred = state.board, spaces_of(state, over) if over else set()
    if preferred and states is None:
        origin = one_of(draw, preferred)
        for _ in range(choose(draw, [1, 1, 2])):
            origin = one_of(draw, set(board.neighbours(origin)) - spaces_of(state, "field"))
        state = with_leaders(state, {state.turn: origin})
    ends = spaces_of(state, onto) if onto else board.spaces.keys() - board.names("field")
    route, space = [], here(state).name
    spin = left = choose(draw, numbers)
    while left > 0:
        beside = {x for x in board.neighbours(space) if left > 1 or x in ends}
        wanders = choose(draw, range(4)) == 3
        space, left = one_of(draw, beside if wanders else beside & preferred or beside), left - 1
        route.append(pocket.Step(space))
        far = board.spaces[space].far_mouth
        if far and (jumps != "sometimes" or not left or draw(st.booleans())):
            space, left = far, left - state.options.tunnel_cost
            route.append(pocket.Step(far, jumped=True))
            preferred = spaces_of(state, "plain") if jumps == "once" else preferred
    assume(not onto or space in ends)  # the cost of a jump may have used up the spin
    walk = Walk(state, spin, tuple(route))
    if draw(st.booleans()):
        return draw(with_a_rival_on(walk, {step.space for step in route}))
    return walk


@st.composite
def with_a_rival_on(draw, walk, spaces):
    """The walk with a rival moved to one of these spaces, and often protected where they can be."""
    state, fields = walk.before, spaces_of(walk.before, "field")
    rival, space = one_of(draw, rivals(state)), one_of(draw, spaces)
    if space not in fields or space not in state.positions:
        state = with_leaders(state, {rival: space})
        may_be = space in fields or state.options.protection == "round_anywhere"
        if may_be and choose(draw, [True, True, False]):
            state = edit(state, protected={*state.protected, rival})
    return Walk(state, walk.spin, walk.route)


def passings(kind, **options):
    """Walks that cross a space of a kind."""
    walked = walks(kind, numbers=NUMBERS[1:], **options)
    return walked.filter(lambda walk: walk.crossed & spaces_of(walk.before, kind) - {walk.to})


def past_a_rival(**options):
    """Walks over a force field, with a rival on one of the spaces that they cross."""
    return passings("field", **options).flatmap(lambda walk: with_a_rival_on(walk, walk.crossed))


def into_mouths(entry, **options):
    """Walks that jump at some mouths and walk over others, under a reading of tunnel_entry."""
    return walks("mouth", numbers=NUMBERS[1:], jumps="sometimes", tunnel_entry=entry, **options)


def through_tunnels():
    """Walks that jump. Some spin a six and keep away from the mouths after their first jump."""
    walked = walks("mouth", numbers=NUMBERS[1:]) | walks("mouth", numbers=(6,), jumps="once")
    return walked.filter(lambda walk: walk.jumps)


def on_a_mouth(**options):
    states = positions("spin", **options)
    return states.map(
        lambda state: with_leaders(state, {state.turn: state.board.names("mouth")[0]})
    )


def rivals_on_mouths(states):
    def moved(state):
        mouths = state.board.names("mouth")
        return with_leaders(state, dict(zip(rivals(state), mouths, strict=False)))

    return states.map(moved)


@st.composite
def dead_ends(draw):
    """A number that gives no move: it is too high to go straight, or rivals wall the leader in."""
    if draw(st.booleans()):
        state = draw(_STRAIGHT_ON_SMALL_BOARDS)
    else:
        state = draw(positions("spin", blocking="all_leaders"))
        exits = {space: state.board.neighbours(space) for space in state.board.spaces}
        corner = one_of(draw, [x for x in exits if len(exits[x]) <= len(rivals(state))])
        walls = dict(zip(rivals(state), exits[corner], strict=False))
        state = with_leaders(state, walls | {state.turn: corner})
    tried = [Play(state, (pocket.Spin(number),)) for number in NUMBERS]
    stuck = [spin for spin in tried if not destinations(spin.after)]
    assume(stuck)
    return choose(draw, stuck)
