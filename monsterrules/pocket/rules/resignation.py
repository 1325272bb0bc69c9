"""Resigning."""

from monsterrules.common.tuples import replaced
from monsterrules.core.actions import Resign
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit, Resigned
from monsterrules.core.outcome import Reason
from monsterrules.core.refusals import not_in_game
from monsterrules.pocket import refusals
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.rules import challenge, movement, trade
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.turn import end_game, end_turn, remove_leader


@implements("pocket.resign.leaves")
def resign(p: Draft, action: Resign, emit: Emit) -> None:
    """Take a player out of the game, and end the turn or the game if it cannot go on."""
    seat = action.seat
    if p.phase == "setup":
        raise refusals.too_soon_to_resign("pocket.resign.leaves")
    if seat not in p.seats_in():
        raise not_in_game("pocket.resign.leaves", seat=seat)
    if emit:
        emit(Resigned(seat, clause="pocket.resign.leaves"))
    p.resigned = tuple(sorted((*p.resigned, seat)))
    p.armies = replaced(p.armies, seat, ())
    remove_leader(p, seat, emit)
    if p.phase == "move" and seat != p.turn:
        p.moves = movement.open_moves(p)  # that leader may have been in the way, or a target
    if len(p.seats_in()) == 1:
        end_game(p, Reason.RESIGNATION, p.seats_in(), emit)
    elif _ends_the_turn(p, seat):
        end_turn(p, emit)


@implements("pocket.resign.mid-turn")
def _ends_the_turn(p: Position, gone: Seat) -> bool:
    """Return whether the turn needed the player who has gone, or has no choice left."""
    return (
        gone in (p.turn, p.victor)
        or (p.battle is not None and gone == p.battle.defender)
        or (p.phase == "move" and not p.moves)
        or (p.phase == "take" and not trade.can_take(p))
        or (p.phase == "challenge" and not challenge.movers_targets(p))
    )
