"""Moving a leader: who is in the way, and what a landing brings."""

from collections.abc import Container, Set

from attrs import evolve

from monsterrules.common.errors import IllegalActionError
from monsterrules.common.tuples import added, replaced
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import Move
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.events import Collected, Moved, SpinsAgain
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules import challenge, protection
from monsterrules.pocket.rules.paths import Route
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.routes import Journey, all_routes, natural_route
from monsterrules.pocket.rules.turn import end_turn

_NOWHERE: frozenset[str] = frozenset()


@implements("pocket.move.blocking", "pocket.field.crossing")
def barred(p: Position) -> Set[str]:
    """Return the spaces that the mover may not cross."""
    blocking = p.setup.options.blocking
    if blocking == "all_leaders":
        others = replaced(p.positions, p.turn, None)
        return {space for space in others if space and space != p.setup.start}
    if not p.protection or blocking == "none":
        return _NOWHERE
    return {p.space_of(seat) for seat in p.protection if seat != p.turn} & p.setup.fields


@implements("pocket.move.sharing")
def cannot_share(p: Position, space: str) -> bool:
    """Under ``sharing="battle_only"``, whether a rival keeps the move from ending on a space."""
    has_rival = space in replaced(p.positions, p.turn, None)
    return has_rival and space != p.setup.start and not challenge.targets(p, p.turn, space)


@implements("pocket.move.exact", "pocket.move.blocking", "pocket.move.sharing")
def open_moves(p: Position) -> tuple[Move, ...]:
    """Work out the moves that the spin allows, with the other leaders where they stand."""
    destinations, closed = p.setup.atlas[p.positions[p.turn], p.spin], barred(p)
    found = destinations.moves[p.turn]
    if closed and (shut := destinations.cut_off(closed)):
        found = tuple([move for move in found if move.to not in shut])
    if p.setup.options.sharing == "battle_only":
        return _without_sharing(p, found)
    return found


def _without_sharing(p: Position, found: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple([move for move in found if not cannot_share(p, move.to)])


@implements("pocket.move.exact")
def moves(p: Position) -> tuple[Move, ...]:
    """Return the legal moves, which were listed when the spinner stopped."""
    return p.moves


@implements("pocket.move.exact", "pocket.move.blocking")
def routes(p: Position, to: str) -> tuple[Route, ...]:
    """Return every legal route of the move that is due to a space, the natural one first."""
    return all_routes(_journey(p, to)) if any(move.to == to for move in p.moves) else ()


def _journey(p: Position, to: str) -> Journey:
    return Journey(p.setup.atlas.paths, *_origin_and_spin(p), to, frozenset(barred(p)))


def _origin_and_spin(p: Position) -> tuple[str, int]:
    """Where the mover stands, and how far it must go."""
    assert isinstance(p.spin, int)
    return p.space_of(p.turn), p.spin


@implements("pocket.move.exact", "pocket.move.sharing")
def move(p: Draft, action: Move, emit: Emit) -> None:
    """Move the leader, and carry out what its landing brings."""
    seat, to = action.seat, action.to
    if not p.setup.atlas[p.positions[seat], p.spin].is_open(to, barred(p)):
        raise _no_route(p, to)
    if p.setup.options.sharing == "battle_only" and cannot_share(p, to):
        raise refusals.occupied("pocket.move.sharing", space=to)
    if emit:
        route = natural_route(_journey(p, to))
        emit(Moved(seat, p.space_of(seat), to, route, clause="pocket.move.exact"))
    p.positions, p.spin = replaced(p.positions, seat, to), None
    if seat in p.protection:
        protection.leader_moved(p, seat, emit)
    _land(p, seat, to, emit)


@implements(
    "pocket.collect.on-landing",
    "pocket.collect.not-passing",
    "pocket.battle.only-on-landing",
    "pocket.transporter.not-passing",
    "pocket.tunnel.last-step",
)
def _land(p: Draft, seat: Seat, space: str, emit: Emit) -> None:
    """Collect a card, offer a battle or end the turn. Only a move's last space has an effect."""
    if space in p.board_cards:
        card = p.board_cards[space]
        p.board_cards = p.board_cards.without(space)
        p.armies = added(p.armies, seat, card)
        if emit:
            emit(Collected(seat, card, space, clause="pocket.collect.on-landing"))
    if challenge.targets(p, seat, space):
        p.phase = "challenge"
    elif p.setup.options.tunnel_exit == "spin_again" and p.setup.board.spaces[space].far_mouth:
        p.phase = "spin"
        if emit:
            emit(SpinsAgain(seat, clause="pocket.tunnel.last-step"))
    else:
        end_turn(p, emit)


def _no_route(p: Position, to: str) -> IllegalActionError:
    """Return the refusal of a move, naming the rule without which there would be a route."""
    board, options = p.setup.board, p.setup.options
    origin, spin = _origin_and_spin(p)
    unblocked = p.setup.atlas[origin, spin].ways

    def ends(reading: Options) -> Container[str]:
        return p.setup.atlas.under(reading)[origin, spin].ways

    if to not in board.spaces:
        return refusals.no_such_space("pocket.move.orthogonal", space=to)
    here, there = board.spaces[origin], board.spaces[to]
    if there.kind == "field":
        return refusals.ends_on_field("pocket.field.no-landing", space=to)
    if to in unblocked:
        return refusals.blocked("pocket.move.blocking", space=to)
    if to in ends(evolve(options, backtracking="free")):
        return refusals.backtracks("pocket.move.backtracking", space=to)
    if there.far_mouth and there.far_mouth in unblocked:
        return refusals.carried_on("pocket.tunnel.last-step", space=to, far_mouth=there.far_mouth)
    if to in ends(evolve(options, tunnel_entry="optional")):
        fault = refusals.falls_in if options.tunnel_entry == "forced" else refusals.jumps_midway
        return fault("pocket.tunnel.jump", space=to)
    if to in ends(evolve(options, turning="free", backtracking="free")):
        return refusals.not_straight("pocket.move.orthogonal", space=to)
    if spin == abs(here.column - there.column) == abs(here.row - there.row):
        return refusals.diagonal("pocket.move.orthogonal", space=to)
    return refusals.no_route("pocket.move.exact", space=to, count=spin)
