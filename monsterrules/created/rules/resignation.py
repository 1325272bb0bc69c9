"""Resigning."""

from monsterrules.core.actions import Resign
from monsterrules.core.events import Emit, Resigned
from monsterrules.core.outcome import Reason
from monsterrules.core.refusals import not_in_game
from monsterrules.created import refusals
from monsterrules.created.clauses import implements
from monsterrules.created.rules.piles import discard_from_hand, discard_from_table
from monsterrules.created.rules.position import Draft
from monsterrules.created.rules.turn import end_game, end_turn


@implements("created.resign.leaves")
def resign(p: Draft, action: Resign, emit: Emit) -> None:
    """Discard a player's hand and table, and end their turn or the game if it cannot go on."""
    seat, clause = action.seat, "created.resign.leaves"
    if p.phase == "setup":
        raise refusals.too_soon_to_resign(clause)
    if seat not in p.seats_in():
        raise not_in_game(clause, seat=seat)
    if emit:
        emit(Resigned(seat, clause=clause))
    p.resigned = tuple(sorted((*p.resigned, seat)))
    for card in p.hands[seat]:
        discard_from_hand(p, seat, card, clause, emit)
    for part in p.tables[seat]:
        discard_from_table(p, seat, part, clause, emit)
    if len(p.seats_in()) == 1:
        end_game(p, Reason.RESIGNATION, clause, emit)
    elif seat == p.turn:
        end_turn(p, emit)
