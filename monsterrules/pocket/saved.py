"""What a save of the game holds."""

from collections.abc import Mapping
from typing import Any, Self, cast

from attrs import asdict, evolve, frozen

from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.tuples import Cards
from monsterrules.core.saved import (
    Saved,
    SavedPosition,
    Seats,
    VersionOptions,
    options_version,
    saved_options,
)
from monsterrules.pocket.components.board import TERRITORIES, from_rows
from monsterrules.pocket.components.cards import Card, Deck, is_fully_rated
from monsterrules.pocket.functions import new_game
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.position import Battle
from monsterrules.pocket.state import State

# The options that each earlier format version has. These tables never change.
_VERSION_1: VersionOptions = {
    "backtracking": ("free", "no_reverse", "no_revisit"),
    "blocking": ("active_field", "none", "all_leaders"),
    "tunnel_entry": ("forced", "optional"),
    "tunnel_cost": (0, 1),
    "protection": ("round", "round_anywhere", "one_turn", "until_moved"),
    "battles": ("forced", "forced_by_transporter", "optional"),
    "start_space": ("safe", "attacker_chooses"),
    "ties": ("shared", "last_victor"),
}
_VERSION_2: VersionOptions = {**_VERSION_1, "empty_trade": ("lose_turn", "spin_again")}


def format_version(state: State) -> int:
    """Return the lowest version of the save and record formats that can hold the state."""
    version = options_version(state.options, (_VERSION_1, _VERSION_2))
    return version if is_fully_rated(state.deck) else max(version, 2)


@frozen
class SavedCard(Saved):
    title: str
    volcano: str | None
    swamp: str | None
    ice: str | None
    city: str | None


@frozen
class SavedBattle(Saved):
    challenger: int
    defender: int
    territory: str
    picked: Seats
    pick: str | None
    shown: tuple[str, ...] = ()
    rating: str | None = None


@frozen
class PocketPosition(SavedPosition[State]):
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
    finalists: Seats = ()

    @classmethod
    def of(cls, state: State) -> Self:
        facts = cls._facts(state)
        if battle := state.battle:
            facts["battle"] = evolve(SavedBattle(**asdict(battle)), rating=_word(battle.rating))
        return cls(**facts)

    def keywords(self) -> dict[str, object]:
        return super().keywords() | {"battle": self.battle and Battle(**asdict(self.battle))}


@frozen
class PocketSetup(Saved):
    leaders: Cards
    options: Mapping[str, int | str]
    spinner: tuple[int | str, ...]
    board: tuple[str, ...]
    deck: tuple[SavedCard, ...]

    @classmethod
    def of(cls, state: State) -> Self:
        deck = tuple(
            SavedCard(card.title, *(_word(card.rating(t)) for t in TERRITORIES))
            for card in state.deck
        )
        board = tuple(str(state.board).split("\n"))
        options = saved_options(state.options, _VERSION_1)
        leaders = tuple(state.leader_titles.get(name, name) for name in state.leaders)
        return cls(leaders, options, state.spinner, board, deck)

    def new_game(self) -> State:
        return new_game(
            len(self.leaders),
            leaders=self.leaders,
            card_count=1,  # the position has the true number
            options=Options(**cast(Any, self.options)),
            board=from_rows(self.board),
            deck=Deck(_card(card, place) for place, card in enumerate(self.deck)),
            spinner=cast(Any, self.spinner),
        )


def _card(saved: SavedCard, place: int) -> Card:
    try:
        return Card(**asdict(saved))
    except InvalidSetupError as error:
        raise InvalidSetupError(f"$.setup.deck[{place}]: {error}") from None


def _word(rating: object) -> str | None:
    return None if rating is None else str(rating)
