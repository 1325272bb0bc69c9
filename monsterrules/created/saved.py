"""What a save of the game holds."""

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

from attrs import asdict, frozen

from monsterrules.common.tuples import Cards
from monsterrules.core.saved import (
    Saved,
    SavedPosition,
    Seats,
    VersionOptions,
    options_version,
    saved_options,
)
from monsterrules.created.components.cards import Deck
from monsterrules.created.functions import new_game
from monsterrules.created.options import Options
from monsterrules.created.positions.editing import with_on_top
from monsterrules.created.rules.position import HAND_SIZE
from monsterrules.created.state import State

# The options that each earlier format version has. These tables never change.
_VERSION_1: VersionOptions = {
    "challenge_building": ("matching", "replace", "several", "locked"),
    "specials": ("any_time", "when_no_part"),
    "stolen_part": ("table", "hand"),
    "spite_steals": ("never", "wild", "always"),
    "scientist_chain": ("stack", "reset", "forbidden"),
    "empty_pile": ("reshuffle", "stalemate"),
}


def format_version(state: State) -> int:
    """Return the lowest version of the save and record formats that can hold the state."""
    version = options_version(state.options, (_VERSION_1, _VERSION_1))  # version 2 added none
    return version if state.hand_size == HAND_SIZE else max(version, 2)


@frozen
class CreatedPosition(SavedPosition[State]):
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
    def of(cls, state: State) -> Self:
        facts, pile = cls._facts(state), "turn_discards" if state.turn_discards else "discards"
        facts[pile] = with_on_top(facts[pile], state.top_discard)
        return cls(**facts)


@frozen
class CreatedSetup(Saved):
    players: int
    version: Literal["A", "B"]
    options: Mapping[str, int | str]
    monsters: Cards
    igors_per_slot: int
    wilds: int
    scientists: int
    hand_size: int = HAND_SIZE

    @classmethod
    def of(cls, state: State) -> Self:
        options, deck = saved_options(state.options, _VERSION_1), asdict(state.deck)
        titles = deck.pop("titles")
        deck["monsters"] = tuple(titles.get(name, name) for name in state.deck.monsters)
        return cls(state.players, state.version, options, **deck, hand_size=state.hand_size)

    def new_game(self) -> State:
        return new_game(
            self.players,
            version=self.version,
            hand_size=self.hand_size,
            options=Options(**cast(Any, self.options)),
            deck=Deck(self.monsters, self.igors_per_slot, self.wilds, self.scientists),
        )
