"""What all events share, and the events that every game has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self, TypeAlias

from attrs import field, frozen

from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.clauses import cites
from monsterrules.core.describable import Describable
from monsterrules.core.host_clauses import implements
from monsterrules.core.outcome import Outcome


@frozen
class Event(Describable):
    """The base class of every event: one thing that happened, as one viewer may know it.

    ``str(event)`` is a sentence in English.
    """

    clause: str = field(kw_only=True)
    """The id of the clause that made the event happen."""

    # Whether it tells something that even the actor cannot know beforehand.
    _depends_on_a_secret: ClassVar[bool] = False

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return the event as a sentence in English. For other languages, use a `Narrator`.

        It makes a card's title from its name, which loses punctuation. A `Narrator` and a view's
        ``titles`` have the printed ones, such as "Jack-o'-Lantern".

        :param names: The players' names, by seat. Without them a player is "Seat 2".

        >>> mr.TurnBegan(1, clause="pocket.turn.order").describe(["Ann", "Bob"])
        "It is Bob's turn."
        """
        return self._describe(MessageFormatter(names=names))

    def to_dict(self) -> dict[str, Any]:
        """Return the event as a dict that `json.dumps` accepts, with its class under ``"type"``.

        >>> mr.TurnBegan(1, clause="pocket.turn.order").to_dict()
        {'type': 'TurnBegan', 'clause': 'pocket.turn.order', 'seat': 1}
        """
        from monsterrules.core import json_data

        return {"type": type(self).__name__, **json_data.to_dict(self)}

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Return the event that `to_dict` turned into a dict. ``Event.from_dict`` reads any class.

        :raises FormatError: If the data is not an event of this class.

        >>> mr.Event.from_dict({"type": "TurnBegan", "clause": "pocket.turn.order", "seat": 1})
        TurnBegan(clause='pocket.turn.order', seat=1)
        """
        from monsterrules.formats.from_dict import read_event

        return read_event(cls, data)

    def _seen_by(self, viewer: Viewer) -> Self:
        """Return the event without what this viewer may not know."""
        return self

    def __str__(self) -> str:
        return self.describe()


# The function to which a rule passes its events. In a playout it is None, and no event is built.
Emit: TypeAlias = Callable[[Event], None] | None


@cites("pocket.turn.order", "created.turn.order")
@frozen
class TurnBegan(Event):
    """A player's turn has begun. The turn before is over, with any spin or battle in it.

    Rules:
        - pocket.turn.order: The order of turns
        - created.turn.order: The order of turns
    """

    seat: Seat
    """The seat whose turn it now is."""

    _phrase = N_("It is {seat}'s turn.")


@cites("pocket.resign.leaves", "created.resign.leaves")
@frozen
class Resigned(Event):
    """A player left the game. In pocket their leader and army leave with them.

    Rules:
        - pocket.resign.leaves: Resigning
        - created.resign.leaves: Resigning
    """

    seat: Seat
    """The seat that resigned."""

    _phrase = N_("{seat} resigns.")


@cites(
    "pocket.end.winner",
    "pocket.resign.leaves",
    "created.win.mixed",
    "created.win.matching",
    "created.pile.stalemate",
    "created.resign.leaves",
    "host.match.limit",
)
@frozen
class GameOver(Event):
    """The game ended, or its match reached its limit or was stopped.

    Rules:
        - pocket.end.winner: Who wins the game
        - pocket.resign.leaves: Resigning
        - created.win.mixed: Winning Version A
        - created.win.matching: Winning Version B
        - created.pile.stalemate: Stalemate
        - created.resign.leaves: Resigning
        - host.match.limit: When a match is stopped
    """

    outcome: Outcome
    """Who won, the scores, and why it ended."""

    def _describe(self, formatter: MessageFormatter) -> str:
        return self.outcome._describe(formatter)


@implements("host.match.correction")
@frozen
class Corrected(Event):
    """A referee corrected the position. The event does not say how: ask for a new view.

    Rules:
        - host.match.correction: Correcting the position
    """

    _phrase = N_("The referee corrects the position.")
