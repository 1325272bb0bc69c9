"""Give and take."""

from monsterrules.common.errors import IllegalActionError
from monsterrules.common.tuples import Cards, added, removed
from monsterrules.core.actions import interned
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.core.refusals import RefusalKind
from monsterrules.pocket import refusals
from monsterrules.pocket.actions import Give, Pass, Take
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.events import Gave, Passed, Took
from monsterrules.pocket.rules.position import Draft, Position
from monsterrules.pocket.rules.turn import end_turn

_give, _take, _pass = interned(Give), interned(Take), interned(Pass)


@implements("pocket.give.must")
def gifts(p: Position) -> tuple[Give, ...]:
    """Return an action for each card of the player's army and each rival."""
    seat, rivals = p.turn, p.rivals(p.turn)
    return tuple([_give(seat, card, rival) for card in p.armies[seat] for rival in rivals])


@implements("pocket.give.must")
def give(p: Draft, action: Give, emit: Emit) -> None:
    """Move a card from the player's army to a rival's, and end the turn."""
    seat, card, rival = action.seat, action.card, action.rival
    if card not in p.armies[seat]:
        raise _not_in_army(p, card, "pocket.give.must", refusals.not_in_army)
    if rival not in p.rivals(seat):
        raise refusals.not_a_rival("pocket.give.must", rival=rival)
    _hand_over(p, card, seat, rival)
    if emit:
        emit(Gave(seat, card, rival, clause="pocket.give.must"))
    end_turn(p, emit)


@implements("pocket.take.may", "pocket.trade.armies-only")
def _takeable(p: Position) -> list[Cards]:
    """Return the armies that the player may take from."""
    shielded = p.protection if p.setup.options.shield == "army" else ()
    return [army for seat, army in enumerate(p.armies) if seat != p.turn and seat not in shielded]


@implements("pocket.take.may")
def can_take(p: Position) -> bool:
    """Return whether any rival has a card that the player may take."""
    return any(_takeable(p))


@implements("pocket.take.may")
def takings(p: Position) -> tuple[Take | Pass, ...]:
    """Return an action for each card that the player may take, and a pass."""
    seat = p.turn
    cards = [_take(seat, card) for army in _takeable(p) for card in army]
    return (*cards, _pass(seat))


@implements("pocket.take.may", "pocket.trade.armies-only")
def take(p: Draft, action: Take, emit: Emit) -> None:
    """Move a card from a rival's army to the player's, and end the turn."""
    seat, card = action.seat, action.card
    for rival, army in enumerate(p.armies):
        if card in army and rival != seat:
            break
    else:
        raise _not_in_army(p, card, "pocket.take.may", refusals.not_in_rivals_army)
    if p.setup.options.shield == "army" and rival in p.protection:
        raise refusals.card_protected("pocket.trade.armies-only", card=card, rival=rival)
    _hand_over(p, card, rival, seat)
    if emit:
        emit(Took(seat, card, rival, clause="pocket.take.may"))
    end_turn(p, emit)


@implements("pocket.take.may")
def decline(p: Draft, action: Pass, emit: Emit) -> None:
    """End the turn without taking a card."""
    if emit:
        emit(Passed(action.seat, clause="pocket.take.may"))
    end_turn(p, emit)


@implements("pocket.trade.armies-only")
def _hand_over(p: Draft, card: str, loser: Seat, gainer: Seat) -> None:
    p.armies = added(removed(p.armies, loser, card), gainer, card)


@implements("pocket.trade.armies-only")
def _not_in_army(p: Position, card: str, clause: str, fault: RefusalKind) -> IllegalActionError:
    if any(card in pile for pile in p.victory_piles):
        return refusals.retired("pocket.trade.armies-only", card=card)
    return fault(clause, card=card)
