"""How a victor's protection begins and runs out."""

from monsterrules.common.checks import FrozenMap
from monsterrules.core.actors import Seat
from monsterrules.core.events import Tell
from monsterrules.core.rulebook import implements
from monsterrules.pocket.events import Unprotected
from monsterrules.pocket.rules.position import Draft, Position


def lasts_a_round(p: Position) -> bool:
    return p.setup.options.protection in ("round", "round_anywhere")


@implements("pocket.field.duration")
def protect(p: Draft, seat: Seat) -> None:
    awaited = tuple(p.rivals(seat)) if lasts_a_round(p) else ()
    p.protection = FrozenMap({**p.protection, seat: awaited})


@implements("pocket.field.duration")
def leader_moved(p: Draft, seat: Seat, tell: Tell) -> None:
    if p.setup.options.protection != "round_anywhere":
        _unprotect(p, seat, tell)


@implements("pocket.field.duration")
def turn_finished(p: Draft, tell: Tell, just_won: Seat | None) -> None:
    """Count the turn against all protection but that which was won in it."""
    for seat in sorted(p.protection):
        if seat in (p.turn, just_won):
            continue
        if p.setup.options.protection != "one_turn":
            _stop_waiting(p, seat, p.turn, tell)
        elif p.turn not in p.resigned:
            _unprotect(p, seat, tell)


@implements("pocket.field.duration")
def leader_left(p: Draft, gone: Seat, tell: Tell) -> None:
    for seat in sorted(p.protection):
        if seat == gone:
            _unprotect(p, seat, tell)
        else:
            _stop_waiting(p, seat, gone, tell)


def _stop_waiting(p: Draft, seat: Seat, rival: Seat, tell: Tell) -> None:
    awaited = p.protection[seat]
    if awaited == (rival,):
        _unprotect(p, seat, tell)
    else:
        rest = tuple([other for other in awaited if other != rival])
        p.protection = FrozenMap({**p.protection, seat: rest})


def _unprotect(p: Draft, seat: Seat, tell: Tell) -> None:
    p.protection = p.protection.without(seat)
    if tell:
        tell(Unprotected(seat, clause="pocket.field.duration"))
