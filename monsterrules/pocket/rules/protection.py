"""How a victor's protection begins and runs out."""

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.events import Unprotected
from monsterrules.pocket.rules.position import Draft, Position


@implements("pocket.field.duration")
def lasts_a_round(p: Position) -> bool:
    """Return whether protection waits for every rival to finish a turn."""
    return p.setup.options.protection in ("round", "round_anywhere")


@implements("pocket.field.duration")
def protect(p: Draft, seat: Seat) -> None:
    """Start a victor's protection afresh."""
    awaited = tuple(p.rivals(seat)) if lasts_a_round(p) else ()
    p.protection = FrozenMap({**p.protection, seat: awaited})


@implements("pocket.field.duration")
def leader_moved(p: Draft, seat: Seat, emit: Emit) -> None:
    """End the protection of a leader who has moved, unless the options keep it."""
    if p.setup.options.protection != "round_anywhere":
        _unprotect(p, seat, emit)


@implements("pocket.field.duration")
def turn_finished(p: Draft, emit: Emit, just_won: Seat | None) -> None:
    """Count the turn against all protection but that which was won in it."""
    for seat in sorted(p.protection):
        if seat in (p.turn, just_won):
            continue
        if p.setup.options.protection != "one_turn":
            _stop_waiting(p, seat, p.turn, emit)
        elif p.turn not in p.resigned:
            _unprotect(p, seat, emit)


@implements("pocket.field.duration")
def leader_left(p: Draft, gone: Seat, emit: Emit) -> None:
    """End the protection of a leader who has left the game, and wait for it no longer."""
    for seat in sorted(p.protection):
        if seat == gone:
            _unprotect(p, seat, emit)
        else:
            _stop_waiting(p, seat, gone, emit)


def _stop_waiting(p: Draft, seat: Seat, rival: Seat, emit: Emit) -> None:
    awaited = p.protection[seat]
    if awaited == (rival,):
        _unprotect(p, seat, emit)
    else:
        rest = tuple([other for other in awaited if other != rival])
        p.protection = FrozenMap({**p.protection, seat: rest})


def _unprotect(p: Draft, seat: Seat, emit: Emit) -> None:
    p.protection = p.protection.without(seat)
    if emit:
        emit(Unprotected(seat, clause="pocket.field.duration"))
