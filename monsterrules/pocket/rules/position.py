"""How a state is stored: what never changes in a game, and what does."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import define, field, frozen

from monsterrules.common.caches import cache_while_in_use
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.tuples import Cards
from monsterrules.core.actions import interned
from monsterrules.core.actors import Seat
from monsterrules.core.outcome import Reason
from monsterrules.core.position import with_copy
from monsterrules.pocket.actions import Deal, Lay, Move, Spin
from monsterrules.pocket.components.board import Board, Territory
from monsterrules.pocket.components.cards import Deck, Rating
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.atlas import Atlas, atlas_for
from monsterrules.pocket.rules.finishable import check_finishable

if TYPE_CHECKING:
    from monsterrules.pocket.settings import Settings

Phase: TypeAlias = Literal[
    "setup", "spin", "move", "give", "take", "challenge", "pick", "rate", "field", "over"
]
"""The kind of step that is due. Chance acts in "setup", "spin" and "rate", the two sides of a
battle in "pick", its winner in "field", nobody in "over", and in the rest the player whose turn
it is."""

_deal, _lay, _spin = interned(Deal), interned(Lay), interned(Spin)


@frozen
class Battle:
    """A battle that has begun, and whose warriors are being picked or rated.

    It is `State.battle` and `View.battle`, and `edit` takes one.
    """

    challenger: Seat
    """The seat that made the challenge, and that wins a tie."""
    defender: Seat
    """The seat that was challenged."""
    territory: Territory
    """The territory whose ratings decide the battle."""
    picked: tuple[Seat, ...] = ()
    """The seats that have picked their warrior."""
    pick: str | None = None
    """While only one side has picked, its card. It is None in every other viewer's view."""
    shown: tuple[str, ...] = ()
    """While an unknown rating is awaited, the challenger's card and then the defender's."""
    rating: Rating | None = None
    """The rating that chance gave the challenger's card, while the defender's is awaited."""


@frozen
class Setup:
    """What is fixed for a whole game and public, and tables worked out from it. No ratings."""

    board: Board
    options: Options
    spinner: tuple[Sector, ...]
    leaders: tuple[str, ...]
    titles: Mapping[str, str]
    leader_titles: Mapping[str, str] = field(eq=False)
    players: int = field(eq=False)
    atlas: Atlas = field(eq=False)
    start: str = field(eq=False)
    fields: frozenset[str] = field(eq=False)
    transporters: frozenset[str] = field(eq=False)
    deals: Mapping[str, Deal] = field(eq=False)
    lays: Mapping[str, Lay] = field(eq=False)
    sectors: tuple[Spin, ...] = field(eq=False)
    spins: tuple[Spin, ...] = field(eq=False)

    def __reduce__(self) -> tuple[object, ...]:
        names = self.leaders, self.titles, self.leader_titles
        return setup_for, (self.board, self.options, self.spinner, *names)


@cache_while_in_use
def setup_for(
    board: Board,
    options: Options,
    spinner: tuple[Sector, ...],
    leaders: tuple[str, ...],
    titles: FrozenMap[str, str],
    leader_titles: FrozenMap[str, str],
) -> Setup:
    """Return the set-up of these checked values. All the games that have them share one."""
    atlas = atlas_for(board, options)
    check_finishable(atlas.paths, {sector for sector in spinner if isinstance(sector, int)})
    sectors = tuple(sorted(map(_spin, spinner), key=str))
    return Setup(
        board,
        options,
        spinner,
        leaders,
        titles,
        leader_titles,
        players=len(leaders),
        atlas=atlas,
        start=board.start,
        fields=frozenset(board.names("field")),
        transporters=frozenset(board.names("transporter")),
        deals={name: _deal(name) for name in sorted(titles) if name not in leaders},
        lays={name: _lay(name) for name in board.names("plain")},
        sectors=sectors,
        spins=tuple(dict.fromkeys(sectors)),
    )


@with_copy
@define(unsafe_hash=True, weakref_slot=False)
class Facts:
    """What changes in a game. Functions take it as a `Position` to read, or a `Draft` to change."""

    settings: "Settings" = field(eq=False)  # as they were given; the rules read `setup` and `deck`
    setup: Setup = field(hash=False)
    deck: Deck = field(hash=False)
    phase: Phase
    turn: Seat
    positions: tuple[str | None, ...]  # None for a player who is out
    armies: tuple[Cards, ...]
    victory_piles: tuple[Cards, ...]
    board_cards: FrozenMap[str, str] = FrozenMap()
    protection: FrozenMap[Seat, tuple[Seat, ...]] = FrozenMap()  # the rivals each waits for
    spin: Sector | None = None
    moves: tuple[Move, ...] = field(default=(), eq=False)  # listed once, when the spin is known
    battle: Battle | None = None
    victor: Seat | None = None  # who is to choose a field
    recent_victors: tuple[Seat, ...] = ()  # the latest last
    resigned: tuple[Seat, ...] = ()
    cards_to_lay: int = 0
    dealt: str | None = None
    reason: Reason | None = None
    finalists: tuple[Seat, ...] = ()  # at the end, under winners="still_in", those who can win

    if TYPE_CHECKING:

        def copy(self) -> "Draft": ...

    def seats_in(self) -> list[Seat]:
        """Return the seats that are neither out nor resigned."""
        return [seat for seat, space in enumerate(self.positions) if space]

    def rivals(self, seat: Seat) -> list[Seat]:
        """Return the other seats that are still in the game."""
        return [other for other, space in enumerate(self.positions) if space and other != seat]

    def space_of(self, seat: Seat) -> str:
        """Return the space of a leader who is still in the game."""
        space = self.positions[seat]
        assert space is not None
        return space


if TYPE_CHECKING:

    class Draft(Facts):
        """The fresh copy that a rule may change."""

    @frozen
    class _Frozen(Facts):
        """The facts in a state. Since a `Position` may be one, mypy lets nothing write to it."""

    Position: TypeAlias = Draft | _Frozen
else:
    Position = Draft = Facts
