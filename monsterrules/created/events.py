"""The events of I've Created a Monster."""

from typing import Literal, Self, TypeAlias

from attrs import evolve, frozen

from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core import events
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.events import Corrected, GameOver, Resigned, TurnBegan
from monsterrules.created.clauses import implements

_PLAYED = ("created.igor.steals", "created.wild.steals", "created.scientist.draws")


@implements(
    "created.setup.deal", "created.turn.draw", "created.scientist.draws", "created.hand.refill"
)
@frozen
class Drew(events.Event):
    """A card went from the draw pile to a hand, in the deal or later.

    Rules:
        - created.setup.deal: The deal
        - created.turn.draw: A turn begins with a draw
        - created.scientist.draws: A Mad Scientist draws two cards
        - created.hand.refill: Refilling the hand
    """

    seat: Seat
    """The player who has the card now."""
    card: str | None
    """The card's name. It is None for every viewer but that player."""

    def _seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.seat else evolve(self, card=None)

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.clause == "created.setup.deal":
            sentence = N_("{seat} is dealt {card}.") if self.card else N_("{seat} is dealt a card.")
        else:
            sentence = N_("{seat} draws {card}.") if self.card else N_("{seat} draws a card.")
        return formatter.gettext(sentence, seat=self.seat, card=self.card)


@implements("created.setup.discard")
@frozen
class TurnedUp(events.Event):
    """A card went from the draw pile to begin the discards.

    Rules:
        - created.setup.discard: The first discard
    """

    card: str
    """The card's name."""

    _phrase = N_("{card} is turned up to begin the discards.")


@implements("created.part.place")
@frozen
class Placed(events.Event):
    """A part went from a hand to its owner's table.

    Rules:
        - created.part.place: Placing a part
    """

    seat: Seat
    """The player who placed it."""
    part: str
    """The part's name."""

    _phrase = N_("{seat} places {part}.")


@implements("created.igor.steals", "created.wild.steals")
@frozen
class Stole(events.Event):
    """A player stole a part from another's table. A `Discarded` of the card used comes first.

    Rules:
        - created.igor.steals: An Igor steals a part for its slot
        - created.wild.steals: A Wild steals any part
    """

    seat: Seat
    """The thief."""
    part: str
    """The part's name."""
    victim: Seat
    """The seat whose table lost the part."""
    to: Literal["table", "hand", "discards"]
    """Where it went: the thief's ``"table"`` or ``"hand"``, or the ``"discards"``."""

    def _describe(self, formatter: MessageFormatter) -> str:
        sentence = {
            "table": N_("{seat} steals {part} from {rival} and places it."),
            "hand": N_("{seat} steals {part} from {rival} and keeps it."),
            "discards": N_("{seat} steals {part} from {rival} and discards it."),
        }[self.to]
        return formatter.gettext(sentence, seat=self.seat, part=self.part, rival=self.victim)


@implements("created.scientist.plays")
@frozen
class Experimented(events.Event):
    """A player played a Mad Scientist, and is to draw two cards. Its `Discarded` comes first.

    Rules:
        - created.scientist.plays: A Mad Scientist gives two more plays
    """

    seat: Seat
    """The player whose turn it is."""
    plays_left: int
    """How many plays the player has after the two draws."""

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
    """A card went to the discard pile: it was played, discarded or displaced. See its clause.

    Rules:
        - created.turn.discard: Discarding instead of playing
        - created.hand.trim: The hand limit
        - created.part.one-per-slot: A second part for a slot
        - created.challenge.building: Building in Version B
        - created.resign.leaves: Resigning
        - created.igor.steals: An Igor steals a part for its slot
        - created.wild.steals: A Wild steals any part
        - created.scientist.draws: A Mad Scientist draws two cards
    """

    seat: Seat
    """The player who had the card."""
    card: str
    """The card's name."""
    origin: Literal["hand", "table"]
    """Where the card was: that player's ``"hand"`` or ``"table"``."""

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.origin == "table":
            sentence = N_("{seat} discards {card} from the table.")
        elif self.clause in _PLAYED:
            sentence = N_("{seat} plays {card}.")
        else:
            sentence = N_("{seat} discards {card}.")
        return formatter.gettext(sentence, seat=self.seat, card=self.card)


@implements("created.pile.empty")
@frozen
class Reshuffled(events.Event):
    """The draw pile was empty, so the discards of earlier turns became a new one.

    Rules:
        - created.pile.empty: When the draw pile runs out
    """

    cards: tuple[str, ...]
    """The names of the cards in the new draw pile, sorted."""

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
"""Every event of the card game, as one type."""
