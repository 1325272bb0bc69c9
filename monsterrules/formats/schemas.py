"""What a save of format version 1 holds. It does not follow how a state is stored.

These classes are fixed. A change is a new version, with a migration from this one.
"""

from collections.abc import Mapping
from typing import Any, Literal, Self, TypeAlias, cast

from attrs import asdict, fields_dict, frozen

from monsterrules import api, created, pocket
from monsterrules.core.state import AnyState
from monsterrules.pocket.components.board import from_rows

Cards: TypeAlias = tuple[str, ...]
Seats: TypeAlias = tuple[int, ...]


@frozen
class SavedCard:
    title: str
    volcano: str
    swamp: str
    ice: str
    city: str


@frozen
class SavedBattle:
    challenger: int
    defender: int
    territory: str
    picked: Seats
    pick: str | None


@frozen
class PocketPosition:
    phase: str
    turn: int
    positions: tuple[str | None, ...]
    board_cards: Mapping[str, str]
    armies: tuple[Cards, ...]
    victory_piles: tuple[Cards, ...]
    protected: Seats
    waiting_for: tuple[Seats, ...]
    spin: int | str | None
    battle: SavedBattle | None
    victor: int | None
    recent_victors: Seats
    resigned: Seats
    cards_to_lay: int
    dealt: str | None
    reason: str | None

    @classmethod
    def of(cls, state: pocket.State) -> Self:
        battle: Any = state.battle and SavedBattle(**asdict(state.battle))
        return cls(**_facts(cls, state) | {"battle": battle})

    def applied_to(self, start: pocket.State) -> pocket.State:
        facts = asdict(self, recurse=False)
        facts["battle"] = self.battle and pocket.Battle(**asdict(self.battle))
        return pocket.edit(start, **facts)


@frozen
class PocketSetup:
    leaders: Cards
    options: Mapping[str, int | str]
    spinner: tuple[int | str, ...]
    board: tuple[str, ...]
    deck: tuple[SavedCard, ...]

    @classmethod
    def of(cls, state: pocket.State) -> Self:
        deck = tuple(
            SavedCard(card.title, *(str(card.rating(t)) for t in pocket.TERRITORIES))
            for card in state.deck
        )
        board = tuple(str(state.board).split("\n"))
        return cls(state.leaders, asdict(state.options), state.spinner, board, deck)

    def new_game(self) -> pocket.State:
        return pocket.new_game(
            len(self.leaders),
            leaders=self.leaders,
            card_count=1,  # the position has the true number
            options=pocket.Options(**cast(Any, self.options)),
            board=from_rows(self.board),
            deck=pocket.Deck(pocket.Card(**asdict(card)) for card in self.deck),
            spinner=cast(Any, self.spinner),
        )


@frozen
class CreatedPosition:
    phase: str
    turn: int
    hands: tuple[Cards, ...]
    tables: tuple[Cards, ...]
    draw_pile: Cards
    discards: Cards
    turn_discards: Cards
    draws_left: int
    plays_left: int
    scientist_played: bool
    resigned: Seats
    reason: str | None

    @classmethod
    def of(cls, state: created.State) -> Self:
        return cls(**_facts(cls, state))

    def applied_to(self, start: created.State) -> created.State:
        return created.edit(start, **asdict(self, recurse=False))


@frozen
class CreatedSetup:
    players: int
    version: Literal["A", "B"]
    options: Mapping[str, int | str]
    monsters: Cards
    igors_per_slot: int
    wilds: int
    scientists: int

    @classmethod
    def of(cls, state: created.State) -> Self:
        return cls(state.players, state.version, asdict(state.options), **asdict(state.deck))

    def new_game(self) -> created.State:
        return created.new_game(
            self.players,
            version=self.version,
            options=created.Options(**cast(Any, self.options)),
            deck=created.Deck(self.monsters, self.igors_per_slot, self.wilds, self.scientists),
        )


@frozen
class SavedMatch:
    seed: str  # in decimal, as it is too large for a JSON number
    max_actions: int | None
    manual_chance: bool
    history: tuple[str, ...]


@frozen
class PocketSave:
    setup: PocketSetup
    position: PocketPosition
    match: SavedMatch | None


@frozen
class CreatedSave:
    setup: CreatedSetup
    position: CreatedPosition
    match: SavedMatch | None


SAVES: Mapping[str, Any] = {"pocket": PocketSave, "created": CreatedSave}


def section(game: str, name: str) -> Any:
    """The schema of a game's "setup" or "position"."""
    return fields_dict(SAVES[game])[name].type


def _facts(schema: Any, state: AnyState) -> dict[str, Any]:
    outcome = api.outcome(state)
    facts = {key: getattr(state, key) for key in fields_dict(schema) if key != "reason"}
    return facts | {"reason": outcome and outcome.reason.value}
