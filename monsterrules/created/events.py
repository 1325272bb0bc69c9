"""The events of I've Created a Monster."""

from typing import Literal, Self, TypeAlias

from attrs import evolve, frozen

from monsterrules.core import events
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.events import Corrected, GameOver, Resigned, TurnBegan
from monsterrules.created.clauses import implements
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter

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

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.clause == "created.setup.deal":
            told = N_("{seat} is dealt {card}.") if self.card else N_("{seat} is dealt a card.")
        else:
            told = N_("{seat} draws {card}.") if self.card else N_("{seat} draws a card.")
        return formatter.gettext(told, seat=self.seat, card=self.card)


@implements("created.setup.discard")
@frozen
class TurnedUp(events.Event):
    """A card went from the draw pile to begin the discards."""

    card: str

    _phrase = N_("{card} is turned up to begin the discards.")


@implements("created.part.place")
@frozen
class Placed(events.Event):
    """A part went from a hand to its owner's table."""

    seat: Seat
    part: str

    _phrase = N_("{seat} places {part}.")


@implements("created.igor.steals", "created.wild.steals")
@frozen
class Stole(events.Event):
    """A part left the victim's table. A `Discarded` for the Igor or the Wild comes first."""

    seat: Seat
    part: str
    victim: Seat
    to: Literal["table", "hand", "discards"]
    """Where it went: the thief's ``"table"`` or ``"hand"``, or the ``"discards"``."""

    def _describe(self, formatter: MessageFormatter) -> str:
        told = {
            "table": N_("{seat} steals {part} from {rival} and places it."),
            "hand": N_("{seat} steals {part} from {rival} and keeps it."),
            "discards": N_("{seat} steals {part} from {rival} and discards it."),
        }[self.to]
        return formatter.gettext(told, seat=self.seat, part=self.part, rival=self.victim)


@implements("created.scientist.plays")
@frozen
class Experimented(events.Event):
    """A Mad Scientist took effect. A `Discarded` for the card comes first."""

    seat: Seat
    plays_left: int
    """The plays that the seat has after the two draws."""

    def _describe(self, formatter: MessageFormatter) -> str:
        return formatter.ngettext(
            "{seat} gets two draws, and has {count} play left.",
            "{seat} gets two draws, and has {count} plays left.",
            self.plays_left,
            seat=self.seat,
        )


@implements(
    "created.turn.discard",
    "created.hand.trim",
    "created.part.one-per-slot",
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

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.origin == "table":
            told = N_("{seat} discards {card} from the table.")
        elif self.clause in _PLAYED:
            told = N_("{seat} plays {card}.")
        else:
            told = N_("{seat} discards {card}.")
        return formatter.gettext(told, seat=self.seat, card=self.card)


@implements("created.pile.empty")
@frozen
class Reshuffled(events.Event):
    """The discards of earlier turns became the draw pile."""

    cards: tuple[str, ...]

    def _describe(self, formatter: MessageFormatter) -> str:
        return formatter.ngettext(
            "The discards become a new draw pile of {count} card.",
            "The discards become a new draw pile of {count} cards.",
            len(self.cards),
        )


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
