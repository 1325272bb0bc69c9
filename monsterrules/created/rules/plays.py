"""The plays: placing, stealing, the Mad Scientist and discarding."""

from typing import Literal

from monsterrules.common.tuples import added, removed
from monsterrules.core.actions import interned
from monsterrules.core.actors import Seat
from monsterrules.core.events import Emit
from monsterrules.created import refusals
from monsterrules.created.actions import Action, Discard, Igor, Place, Scientist, Wild
from monsterrules.created.clauses import implements
from monsterrules.created.components.cards import IGORS, SCIENTIST, WILD
from monsterrules.created.events import Experimented, Placed, Stole
from monsterrules.created.rules.building import fits, misfit, occupant, put_on_table
from monsterrules.created.rules.piles import discard_from_hand
from monsterrules.created.rules.position import Draft, Position
from monsterrules.created.rules.turn import after_building, go_on

_place, _igor, _wild = interned(Place), interned(Igor), interned(Wild)
_scientist, _discard = interned(Scientist), interned(Discard)


@implements("created.turn.one-play", "created.turn.discard")
def plays(p: Position) -> tuple[Action, ...]:
    """Return the legal plays: for each different card in the hand, its uses and its discard."""
    seat, setup = p.turn, p.setup
    found: list[Action] = []
    last = None
    for card in p.hands[seat]:
        if card == last:
            continue
        if card in setup.slots:
            if fits(setup, p.tables[seat], card):
                found.append(_place(seat, card))
        elif not _part_comes_first(p):
            if card != SCIENTIST:
                found += _steals(p, card)
            elif not p.scientist_played:
                found.append(_scientist(seat))
        found.append(_discard(seat, card))
        last = card
    return tuple(found)


@implements("created.hand.trim")
def discards(p: Position) -> tuple[Discard, ...]:
    """Return a discard for each different card in the hand."""
    seat = p.turn
    return tuple([_discard(seat, card) for card in dict.fromkeys(p.hands[seat])])


def _steals(p: Position, special: str) -> list[Igor | Wild]:
    """Return the legal steals with an Igor or a Wild."""
    seat, own, prey = p.turn, p.tables[p.turn], p.setup.prey[special]
    found: list[Igor | Wild] = []
    for table in p.tables:
        for part in table:
            if part in prey and table is not own and _may_steal(p, special, part):
                found.append(_wild(seat, part) if special == WILD else _igor(seat, part))
    return found


@implements("created.turn.specials")
def _part_comes_first(p: Position) -> bool:
    """Return whether option ``specials`` bars the specials, because a part can be placed."""
    if p.setup.options.specials == "any_time":
        return False
    setup, table = p.setup, p.tables[p.turn]
    for card in p.hands[p.turn]:
        if card in setup.slots and fits(setup, table, card) and not occupant(setup, table, card):
            return True
    return False


@implements("created.steal.need")
def _may_steal(p: Position, special: str, part: str) -> bool:
    """Return whether the thief could place the part, or the options let it go without."""
    spite = p.setup.options.spite_steals
    out_of_spite = spite == "always" or (spite == "wild" and special == WILD)
    return out_of_spite or fits(p.setup, p.tables[p.turn], part)


def _check_held(p: Position, card: str, clause: str) -> None:
    if card not in p.hands[p.turn]:
        raise refusals.not_held(clause, card=card)


def _check_special(p: Position, card: str, clause: str) -> None:
    _check_held(p, card, clause)
    if _part_comes_first(p):
        raise refusals.part_first("created.turn.specials", card=card)


@implements("created.part.place", "created.turn.one-play")
def place(p: Draft, action: Place, emit: Emit) -> None:
    """Move a part from the hand to the player's table."""
    seat, part = action.seat, action.part
    _check_held(p, part, "created.part.place")
    if part not in p.setup.slots:
        clause = "created.wild.steals" if part == WILD else "created.part.place"
        raise refusals.not_a_part(clause, card=part)
    if not fits(p.setup, p.tables[seat], part):
        raise misfit(p.setup, p.tables[seat], part)
    p.hands = removed(p.hands, seat, part)
    put_on_table(p, seat, part, emit)
    if emit:
        emit(Placed(seat, part, clause="created.part.place"))
    p.plays_left -= 1
    after_building(p, emit)


@implements("created.igor.steals")
def igor(p: Draft, action: Igor, emit: Emit) -> None:
    """Steal a part with the Igor of its slot."""
    victim = _victim(p, action.part, "created.igor.steals")
    _steal(p, IGORS[p.setup.slots[action.part]], action.part, victim, "created.igor.steals", emit)


@implements("created.wild.steals")
def wild(p: Draft, action: Wild, emit: Emit) -> None:
    """Steal a part with a Wild."""
    victim = _victim(p, action.part, "created.wild.steals")
    _steal(p, WILD, action.part, victim, "created.wild.steals", emit)


def _victim(p: Position, part: str, clause: str) -> Seat:
    """Return the other player whose table has the part."""
    for seat, table in enumerate(p.tables):
        if part in table and seat != p.turn:
            return seat
    raise refusals.not_on_a_table(clause, card=part)


@implements("created.steal.need", "created.steal.destination", "created.turn.one-play")
def _steal(p: Draft, special: str, part: str, victim: Seat, clause: str, emit: Emit) -> None:
    """Discard the Igor or the Wild, and send the part where the options say."""
    seat = p.turn
    _check_special(p, special, clause)
    if not _may_steal(p, special, part):
        raise refusals.not_needed("created.steal.need", card=part)
    discard_from_hand(p, seat, special, clause, emit)
    p.tables = removed(p.tables, victim, part)
    to: Literal["table", "hand", "discards"]
    if p.setup.options.stolen_part == "hand":
        to, p.hands = "hand", added(p.hands, seat, part)
    elif not fits(p.setup, p.tables[seat], part):
        to, p.turn_discards = "discards", (*p.turn_discards, part)
    else:
        to = "table"
        put_on_table(p, seat, part, emit)
    if emit:
        emit(Stole(seat, part, victim, to, clause=clause))
    p.plays_left -= 1
    after_building(p, emit)


@implements(
    "created.scientist.draws",
    "created.scientist.plays",
    "created.scientist.saved",
    "created.scientist.chain",
)
def scientist(p: Draft, action: Scientist, emit: Emit) -> None:
    """Play a Mad Scientist, whenever it was drawn, for two draws and more plays."""
    chain = p.setup.options.scientist_chain
    _check_special(p, SCIENTIST, "created.scientist.draws")
    if p.scientist_played:
        raise refusals.second_scientist("created.scientist.chain")
    discard_from_hand(p, action.seat, SCIENTIST, "created.scientist.draws", emit)
    p.draws_left = 2
    p.plays_left = 2 if chain == "reset" else p.plays_left - 1 + 2
    if p.setup.options.scientist_cost == 0:
        p.plays_left += 1
    p.scientist_played = chain == "forbidden"
    if emit:
        emit(Experimented(action.seat, p.plays_left, clause="created.scientist.plays"))
    go_on(p, emit)


@implements("created.turn.discard", "created.turn.one-play")
def discard(p: Draft, action: Discard, emit: Emit) -> None:
    """Discard a card in place of a play."""
    _check_held(p, action.card, "created.turn.discard")
    discard_from_hand(p, action.seat, action.card, "created.turn.discard", emit)
    p.plays_left -= 1
    go_on(p, emit)


@implements("created.hand.trim")
def trim(p: Draft, action: Discard, emit: Emit) -> None:
    """Discard a card from a hand that is too large."""
    _check_held(p, action.card, "created.hand.trim")
    discard_from_hand(p, action.seat, action.card, "created.hand.trim", emit)
    go_on(p, emit)
