"""Set-up: the deal, and the first discard."""

from collections.abc import Sequence

from monsterrules.core.actions import interned
from monsterrules.core.events import Emit
from monsterrules.created import refusals
from monsterrules.created.actions import Draw, TurnUp
from monsterrules.created.clauses import implements
from monsterrules.created.events import TurnedUp
from monsterrules.created.rules import piles
from monsterrules.created.rules.position import Draft, Position
from monsterrules.created.rules.turn import begin_turn

_turn_up = interned(TurnUp)


def _dealt(p: Position) -> int:
    return len(p.setup.cards) - len(p.draw_pile)


def _deal_is_over(p: Position) -> bool:
    return _dealt(p) == p.setup.hand_size * p.setup.players


@implements("created.setup.deal", "created.setup.discard")
def choices(p: Position) -> tuple[Draw | TurnUp, ...]:
    """Return each different card that chance can deal or, after the deal, turn up."""
    return tuple(map(_turn_up, dict.fromkeys(p.draw_pile))) if _deal_is_over(p) else piles.draws(p)


@implements("created.setup.deal", "created.setup.discard")
def chance_outcomes(p: Position) -> Sequence[Draw | TurnUp]:
    """Return an action for every card of the draw pile, so a likelier one is repeated."""
    return list(map(_turn_up, p.draw_pile)) if _deal_is_over(p) else piles.chance_outcomes(p)


@implements("created.setup.deal")
def deal(p: Draft, action: Draw, emit: Emit) -> None:
    """Deal a card to the next player round the table."""
    if _deal_is_over(p):
        raise refusals.deal_is_over("created.setup.discard")
    seat = (p.turn + _dealt(p)) % p.setup.players
    piles.draw_to_hand(p, seat, action.card, "created.setup.deal", emit)


@implements("created.setup.discard")
def turn_up(p: Draft, action: TurnUp, emit: Emit) -> None:
    """Begin the discards with a card, and open the first turn."""
    if not _deal_is_over(p):
        raise refusals.deal_first("created.setup.deal")
    piles.take_from_pile(p, action.card, "created.setup.discard")
    p.old_discards = (action.card,)
    if emit:
        emit(TurnedUp(action.card, clause="created.setup.discard"))
    begin_turn(p, p.turn, emit)
