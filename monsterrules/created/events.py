"""The events of I've Created a Monster."""

from typing import Literal, Self, TypeAlias

from attrs import evolve, frozen

from monsterrules.core import events
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.events import Corrected, GameOver, Resigned, TurnBegan, Who
from monsterrules.core.rulebook import implements
from monsterrules.core.words import counted, spoken

_PLAYED = ("created.igor.steals", "created.wild.steals", "created.scientist.draws")


@implements(
    "created.setup.deal", "created.turn.draw", "created.scientist.draws", "created.hand.refill"
)
@frozen
class Drew(events.Event):
    """A card went from the draw pile to a hand. It is None for every viewer but the owner."""

    seat: Seat
    card: str | None

    def _seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.seat else evolve(self, card=None)

    def _sentence(self, who: Who) -> str:
        gets = "is dealt" if self.clause == "created.setup.deal" else "draws"
        return f"{who(self.seat)} {gets} {spoken(self.card) if self.card else 'a card'}."


@implements("created.setup.discard")
@frozen
class TurnedUp(events.Event):
    """A card went from the draw pile to begin the discards."""

    card: str

    def _sentence(self, who: Who) -> str:
        return f"{spoken(self.card)} is turned up to begin the discards."


@implements("created.part.place")
@frozen
class Placed(events.Event):
    """A part went from a hand to its owner's table."""

    seat: Seat
    part: str

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} places {spoken(self.part)}."


@implements("created.igor.steals", "created.wild.steals")
@frozen
class Stole(events.Event):
    """A part left the victim's table. A `Discarded` for the Igor or the Wild comes first."""

    seat: Seat
    part: str
    victim: Seat
    to: Literal["table", "hand", "discards"]
    """Where it went: the thief's ``"table"`` or ``"hand"``, or the ``"discards"``."""

    def _sentence(self, who: Who) -> str:
        then = {"table": "places", "hand": "keeps", "discards": "discards"}[self.to]
        return f"{who(self.seat)} steals {spoken(self.part)} from {who(self.victim)} and {then} it."


@implements("created.scientist.plays")
@frozen
class Experimented(events.Event):
    """A Mad Scientist took effect. A `Discarded` for the card comes first."""

    seat: Seat
    plays_left: int
    """The plays that the seat has after the two draws."""

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} gets two draws, and has {counted(self.plays_left, 'play')} left."


@implements(
    "created.turn.discard",
    "created.hand.trim",
    "created.challenge.building",
    "created.resign.leaves",
    *_PLAYED,
)
@frozen
class Discarded(events.Event):
    """A card went to the discards. The clause says why."""

    seat: Seat
    card: str
    origin: Literal["hand", "table"]
    """The seat's ``"hand"`` or ``"table"``."""

    def _sentence(self, who: Who) -> str:
        verb = "plays" if self.clause in _PLAYED else "discards"
        where = " from the table" if self.origin == "table" else ""
        return f"{who(self.seat)} {verb} {spoken(self.card)}{where}."


@implements("created.pile.empty")
@frozen
class Reshuffled(events.Event):
    """The discards of earlier turns became the draw pile."""

    cards: tuple[str, ...]

    def _sentence(self, who: Who) -> str:
        return f"The discards become a new draw pile of {counted(len(self.cards), 'card')}."


Event: TypeAlias = (
    Drew
    | TurnedUp
    | Placed
    | Stole
    | Experimented
    | Discarded
    | Reshuffled
    | TurnBegan
    | Resigned
    | GameOver
    | Corrected
)
