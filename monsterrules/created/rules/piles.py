"""The draw pile and the discards."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter

from monsterrules.common.tuples import Cards, added, removed
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.created import refusals
from monsterrules.created.actions import Draw
from monsterrules.created.clauses import implements
from monsterrules.created.events import Discarded, Drew, Reshuffled
from monsterrules.created.rules.position import Draft, Position, in_order

_card_of = attrgetter("card")


@implements("created.turn.draw")
def draws(p: Position) -> tuple[Draw, ...]:
    """Return an action for each different card in the draw pile."""
    return p.draws


@implements("created.turn.draw")
def chance_outcomes(p: Position) -> list[Draw]:
    """Return an action for every card of the draw pile, so a likelier one is repeated."""
    return [*map(p.setup.draws.__getitem__, p.draw_pile)]


def set_draw_pile(p: Draft, cards: Iterable[str]) -> None:
    """Make these cards the draw pile."""
    p.draw_pile = in_order(cards)
    p.draws = tuple([p.setup.draws[card] for card in dict.fromkeys(p.draw_pile)])


def take_from_pile(p: Draft, card: str, clause: str) -> None:
    """Take a card out of the draw pile, or refuse by the clause if it is not there."""
    pile = [*p.draw_pile]
    first, end = bisect_left(pile, card), bisect_right(pile, card)
    if first == end:
        raise refusals.not_in_pile(clause, card=card)
    del pile[first]
    p.draw_pile = tuple(pile)
    if end - first == 1:
        left = [*p.draws]
        del left[bisect_left(left, card, key=_card_of)]
        p.draws = tuple(left)


def draw_to_hand(p: Draft, seat: Seat, card: str, clause: str, emit: Emit) -> None:
    """Move a card from the draw pile to a seat's hand, citing the clause."""
    take_from_pile(p, card, clause)
    p.hands = added(p.hands, seat, card)
    if emit:
        emit(Drew(seat, card, clause=clause))


@implements("created.pile.empty")
def finds_a_card(p: Draft, emit: Emit) -> bool:
    """Return whether a card that is due can be drawn, after a reshuffle if that takes one."""
    if not p.draw_pile and p.old_discards and p.setup.options.empty_pile == "reshuffle":
        set_draw_pile(p, p.old_discards)
        p.old_discards = ()
        if emit:
            emit(Reshuffled(p.draw_pile, clause="created.pile.empty"))
    return bool(p.draw_pile)


@implements("created.pile.empty")
def age_discards(p: Draft) -> None:
    """Count this turn's discards as an earlier turn's, so that a reshuffle can take them."""
    p.old_discards, p.turn_discards = p.old_discards + p.turn_discards, ()


def all_discards(p: Position) -> Cards:
    """Return the cards in the discard pile, sorted by name."""
    return in_order(p.old_discards + p.turn_discards)


def top_discard(p: Position) -> str | None:
    """Return the card that was discarded last, if there is one."""
    pile = p.turn_discards or p.old_discards
    return pile[-1] if pile else None


def discard_from_hand(p: Draft, seat: Seat, card: str, clause: str, emit: Emit) -> None:
    """Move a card from a seat's hand to the discards, citing the clause."""
    p.hands = removed(p.hands, seat, card)
    p.turn_discards += (card,)
    if emit:
        emit(Discarded(seat, card, "hand", clause=clause))


def discard_from_table(p: Draft, seat: Seat, part: str, clause: str, emit: Emit) -> None:
    """Move a part from a seat's table to the discards, citing the clause."""
    p.tables = removed(p.tables, seat, part)
    p.turn_discards += (part,)
    if emit:
        emit(Discarded(seat, part, "table", clause=clause))
