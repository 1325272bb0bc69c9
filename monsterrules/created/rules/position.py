"""How a state is stored: what never changes in a game, and what does."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Final, Literal, TypeAlias

from attrs import define, field, frozen

from monsterrules.common.caches import cache_while_in_use
from monsterrules.common.tuples import Cards
from monsterrules.core.actors import Seat
from monsterrules.core.outcome import Reason
from monsterrules.core.position import with_copy
from monsterrules.created.actions import Draw
from monsterrules.created.components.cards import IGORS, WILD, Deck, monster_of, slot_of
from monsterrules.created.options import Options
from monsterrules.created.rules.clashes import Clashes

if TYPE_CHECKING:
    from monsterrules.created.settings import Settings

Phase: TypeAlias = Literal["setup", "draw", "play", "trim", "refill", "over"]
"""The kind of step that is due. Chance acts in "setup", "draw" and "refill" (of a short hand), the
player whose turn it is in "play" and "trim" (of too large a hand), and nobody in "over"."""
Version: TypeAlias = Literal["A", "B"]

HAND_SIZE: Final = 3


@frozen
class Setup:
    """What is fixed for a whole game, and tables worked out from it."""

    settings: "Settings"
    # The settings again, since the rules read them at every step.
    players: int = field(eq=False)
    version: Version = field(eq=False)
    hand_size: int = field(eq=False)
    options: Options = field(eq=False)
    deck: Deck = field(eq=False)
    cards: Cards = field(eq=False)
    building: str = field(eq=False)  # mixed_building or challenge_building, by the version
    slots: Mapping[str, str] = field(eq=False)  # of each part
    monsters: Mapping[str, str] = field(eq=False)  # of each part
    clashes: Mapping[str, frozenset[str]] = field(eq=False)  # what keeps each part off a table
    prey: Mapping[str, frozenset[str]] = field(eq=False)  # the parts that each thief goes for
    draws: Mapping[str, Draw] = field(eq=False)

    def __reduce__(self) -> tuple[object, ...]:
        return setup_of, (self.settings,)


def setup_of(settings: "Settings") -> Setup:
    """Return the set-up of these settings. All the games that have them share one."""
    return _setup(settings, settings.deck.titles)


@cache_while_in_use
def _setup(settings: "Settings", titles: object) -> Setup:
    """`titles` is only a part of the cache's key: decks that differ in no more are equal."""
    version, options, cards = settings.version, settings.options, settings.deck.cards
    monsters = {card: monster for card in cards if (monster := monster_of(card))}
    slots = {part: str(slot_of(part)) for part in monsters}
    igors = {IGORS[slot]: frozenset(p for p in slots if slots[p] == slot) for slot in IGORS}
    building = options.challenge_building if version == "B" else options.mixed_building
    return Setup(
        settings,
        settings.players,
        version,
        settings.hand_size,
        options,
        settings.deck,
        cards=cards,
        building=building,
        slots=slots,
        monsters=monsters,
        clashes=Clashes(building, slots, monsters),
        prey={WILD: frozenset(slots), **igors},
        draws={card: Draw(card) for card in cards},
    )


def in_order(cards: Iterable[str]) -> Cards:
    """Return the cards sorted by name."""
    return tuple(sorted(cards))


@with_copy
@define(unsafe_hash=True, weakref_slot=False)
class Facts:
    """What changes in a game. Functions take it as a `Position` to read, or a `Draft` to change."""

    setup: Setup = field(hash=False)
    phase: Phase
    turn: Seat
    hands: tuple[Cards, ...]
    tables: tuple[Cards, ...]
    draw_pile: Cards
    draws: tuple[Draw, ...] = field(eq=False)  # one for each different card in the draw pile
    # In the order of discarding, which no rule depends on. The last is on top.
    old_discards: tuple[str, ...] = field(default=(), eq=in_order)
    turn_discards: tuple[str, ...] = field(default=(), eq=in_order)
    draws_left: int = 0
    plays_left: int = 0
    scientist_played: bool = False
    resigned: tuple[Seat, ...] = ()
    reason: Reason | None = None

    if TYPE_CHECKING:

        def copy(self) -> "Draft": ...

    def seats_in(self) -> list[Seat]:
        """Return the seats that have not resigned."""
        return [seat for seat in range(self.setup.players) if seat not in self.resigned]


if TYPE_CHECKING:

    class Draft(Facts):
        """The fresh copy that a rule may change."""

    @frozen
    class _Frozen(Facts):
        """The facts in a state. Since a `Position` may be one, mypy lets nothing write to it."""

    Position: TypeAlias = Draft | _Frozen
else:
    Position = Draft = Facts
