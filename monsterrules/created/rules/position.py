"""How a state is stored: what never changes in a game, and what does."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Final, Literal, TypeAlias

from attrs import define, field, frozen

from monsterrules.core.actors import Seat
from monsterrules.core.outcome import Reason
from monsterrules.core.values import Cards
from monsterrules.created.actions import Draw
from monsterrules.created.components.cards import IGORS, WILD, Deck, monster_of, slot_of
from monsterrules.created.options import Options
from monsterrules.created.rules.clashes import Clashes

Phase: TypeAlias = Literal["setup", "draw", "play", "trim", "refill", "over"]
Version: TypeAlias = Literal["A", "B"]

HAND_SIZE: Final = 3


@frozen
class Setup:
    """What is fixed for a whole game, and tables worked out from it."""

    players: int
    version: Version
    options: Options
    deck: Deck
    cards: Cards = field(eq=False)
    building: str = field(eq=False)  # challenge_building as it applies in this version
    slots: Mapping[str, str] = field(eq=False)  # of each part
    monsters: Mapping[str, str] = field(eq=False)  # of each part
    clashes: Mapping[str, frozenset[str]] = field(eq=False)  # what keeps each part off a table
    prey: Mapping[str, frozenset[str]] = field(eq=False)  # the parts that each thief goes for
    draws: Mapping[str, Draw] = field(eq=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return setup_for, (self.players, self.version, self.options, self.deck)


@lru_cache(maxsize=16)
def setup_for(players: int, version: Version, options: Options, deck: Deck) -> Setup:
    cards = deck.cards
    monsters = {card: monster for card in cards if (monster := monster_of(card))}
    slots = {part: str(slot_of(part)) for part in monsters}
    igors = {IGORS[slot]: frozenset(p for p in slots if slots[p] == slot) for slot in IGORS}
    building = options.challenge_building if version == "B" else "locked"
    return Setup(
        players,
        version,
        options,
        deck,
        cards=cards,
        building=building,
        slots=slots,
        monsters=monsters,
        clashes=Clashes(building, slots, monsters),
        prey={WILD: frozenset(slots), **igors},
        draws={card: Draw(card) for card in cards},
    )


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards))


@define(unsafe_hash=True, weakref_slot=False)
class Position:
    """Every field holds an immutable value, so a copy shares all that its step leaves alone.

    A field that the phase or the options do not use is blank, so that equal positions are equal.
    """

    setup: Setup = field(hash=False)
    phase: Phase
    turn: Seat
    hands: tuple[Cards, ...]
    tables: tuple[Cards, ...]
    draw_pile: Cards
    draws: tuple[Draw, ...] = field(eq=False)  # one for each different card in the draw pile
    # Sorted only when they are looked at or compared: most discards never are.
    old_discards: tuple[str, ...] = field(default=(), eq=in_order)
    turn_discards: tuple[str, ...] = field(default=(), eq=in_order)
    draws_left: int = 0
    plays_left: int = 0
    scientist_played: bool = False
    resigned: tuple[Seat, ...] = ()
    reason: Reason | None = None

    def copy(self) -> "Position":
        # Spelt out, as every step does it: the constructor costs twice as much, and evolve more.
        new = _blank(Position)
        new.setup = self.setup
        new.phase = self.phase
        new.turn = self.turn
        new.hands = self.hands
        new.tables = self.tables
        new.draw_pile = self.draw_pile
        new.draws = self.draws
        new.old_discards = self.old_discards
        new.turn_discards = self.turn_discards
        new.draws_left = self.draws_left
        new.plays_left = self.plays_left
        new.scientist_played = self.scientist_played
        new.resigned = self.resigned
        new.reason = self.reason
        return new

    def set_draw_pile(self, cards: Iterable[str]) -> None:
        self.draw_pile = in_order(cards)
        self.draws = tuple([self.setup.draws[card] for card in dict.fromkeys(self.draw_pile)])

    def seats_in(self) -> list[Seat]:
        return [seat for seat in range(self.setup.players) if seat not in self.resigned]


_blank = object.__new__
