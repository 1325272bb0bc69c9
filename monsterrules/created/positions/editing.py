"""Turning the keyword arguments of `edit` into a position."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from typing import TypedDict, get_args

from monsterrules.common.checks import check_type
from monsterrules.common.errors import InvalidPositionError
from monsterrules.common.limits import MAX_JSON_INTEGER
from monsterrules.common.tuples import Cards
from monsterrules.core.actors import Seat
from monsterrules.core.edit_keywords import (
    CardsBySeat,
    Changes,
    read_cards,
    read_pile,
    read_word,
    require,
)
from monsterrules.core.outcome import Reason
from monsterrules.created.positions import validity
from monsterrules.created.rules.piles import age_discards, set_draw_pile
from monsterrules.created.rules.position import Draft, Phase, Position


class Edits(TypedDict, total=False):
    phase: Phase
    turn: Seat
    hands: CardsBySeat
    tables: CardsBySeat
    discards: Iterable[str]
    turn_discards: Iterable[str]
    draw_pile: Iterable[str]
    draws_left: int
    plays_left: int
    scientist_played: bool
    resigned: Iterable[Seat]
    reason: Reason | None


_REASONS = (Reason.MONSTER_BUILT, Reason.STALEMATE, Reason.RESIGNATION)


def edited(old: Position, given: Mapping[str, object]) -> Position:
    """Return a copy of the position with the keywords of `edit` applied and checked."""
    changes = Changes(given, Edits.__annotations__, old.setup.players)
    p = old.copy()
    p.turn = changes.value("turn", p.turn, changes.seat)
    p.resigned = changes.value("resigned", p.resigned, changes.seat_set)
    _edit_cards(p, changes)
    _edit_step(p, changes)
    validity.check(p)
    return p


def _edit_cards(p: Draft, changes: Changes) -> None:
    """Move the cards. The rest go to the draw pile or, if that alone is given, the discards."""
    p.hands = changes.by_seat("hands", p.hands, read_cards)
    p.tables = changes.by_seat("tables", p.tables, read_cards)
    held = [*p.hands, *p.tables]
    discards = changes.value("discards", p.old_discards + p.turn_discards, read_pile)
    if "draw_pile" in changes:
        pile = changes.value("draw_pile", p.draw_pile, read_cards)
        if "discards" not in changes:
            discards = rest_of_deck(p.setup.cards, *held, pile)
        lost = rest_of_deck(p.setup.cards, *held, pile, discards)
        require(not lost, "created.deck.parts", f"Some cards are nowhere: {' '.join(lost[:3])}.")
    set_draw_pile(p, rest_of_deck(p.setup.cards, *held, discards))
    kept = without(p.turn_discards, without(p.turn_discards, discards))
    p.turn_discards = changes.value("turn_discards", kept, read_pile)
    require(
        not without(p.turn_discards, discards),
        "created.pile.empty",
        "turn_discards must be among the discards.",
    )
    p.old_discards = without(discards, p.turn_discards)


def without(pile: tuple[str, ...], cards: Iterable[str]) -> tuple[str, ...]:
    """Return a pile in its order, less those cards. Of equal cards the topmost goes."""
    left = list(reversed(pile))
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(reversed(left))


def rest_of_deck(deck: Cards, *piles: Iterable[str]) -> Cards:
    """Return the cards that are in none of the piles, or raise if a pile has one too many."""
    left, used = list(deck), [card for pile in piles for card in pile]
    for card in used:
        place = bisect_left(left, card)
        if place == len(left) or left[place] != card:
            raise InvalidPositionError(
                f"The position has {used.count(card)} of {card}, and the deck has "
                f"{deck.count(card)}. [created.deck.parts]"
            )
        del left[place]
    return tuple(left)


def _edit_step(p: Draft, changes: Changes) -> None:
    p.draws_left = changes.count("draws_left", p.draws_left, 2)
    p.plays_left = changes.count("plays_left", p.plays_left, MAX_JSON_INTEGER)
    p.reason = changes.optional("reason", p.reason, read_word(_REASONS))
    p.scientist_played = changes.value("scientist_played", p.scientist_played, _read_flag)
    p.phase = changes.word("phase", _implied_phase(p, changes), get_args(Phase))
    if "draws_left" not in changes:
        p.draws_left = max(p.draws_left, 1) if p.phase == "draw" else 0
    if "plays_left" not in changes:
        p.plays_left = max(p.plays_left, p.draws_left, 1) if p.phase in ("draw", "play") else 0
    if "reason" not in changes and p.phase != "over":
        p.reason = None
    check_step(p)


def check_step(p: Draft) -> None:
    """Refuse facts that the phase cannot have, and blank those that it does not use."""
    if p.reason not in (_REASONS if p.phase == "over" else (None,)):
        raise InvalidPositionError("Phase 'over' needs a reason, and no other phase has one.")
    if not (0 <= p.draws_left <= 2 and p.plays_left >= 0):
        raise InvalidPositionError("At most 2 draws are due, and no count is below 0.")
    if p.phase in ("setup", "over"):
        age_discards(p)
        p.scientist_played = False


def _implied_phase(p: Position, changes: Changes) -> Phase:
    """The phase that a given fact belongs to. Without one the step stays, but set-up ends."""
    if "reason" in changes and p.reason:
        return "over"
    if "draws_left" in changes and p.draws_left:
        return "draw"
    if "plays_left" in changes and not p.plays_left:
        return "trim" if len(p.hands[p.turn]) > p.setup.hand_size else "refill"
    stays = not changes.given or not (
        p.phase == "setup" or changes.given.keys() & {"plays_left", "draws_left", "reason"}
    )
    return p.phase if stays else "play"


def _read_flag(value: object, what: str) -> bool:
    return check_type(value, bool, what, InvalidPositionError)


def with_on_top(pile: tuple[str, ...], top: str | None) -> tuple[str, ...]:
    """Return the pile with this card last, if it has the card."""
    return (*without(pile, [top]), top) if top and top in pile else pile
