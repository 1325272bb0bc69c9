"""What all events share, and the events that every game has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self, TypeAlias

from attrs import field, frozen

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import FormatError
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.clauses import cites
from monsterrules.core.describable import Describable
from monsterrules.core.game import GAMES
from monsterrules.core.host_clauses import implements
from monsterrules.core.outcome import Outcome
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter


@frozen
class Event(Describable):
    """The base of every event: one thing that happened, as one viewer may know it."""

    clause: str = field(kw_only=True)
    """The id of the clause that made it happen."""

    # Whether it tells something that even the actor cannot know beforehand.
    _depends_on_a_secret: ClassVar[bool] = False

    def describe(self, names: Sequence[str] | None = None) -> str:
        """A sentence of plain text, with the players' names if they are given."""
        return self._describe(MessageFormatter(names=names))

    def to_dict(self) -> dict[str, Any]:
        """The event as data for JSON, with its class's name under ``"type"``."""
        from monsterrules.core import json_data

        return {"type": type(self).__name__, **json_data.unstructure(self)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_dict`. ``Event.from_dict`` reads an event of any class."""
        from monsterrules.core import json_data

        tag, rest = json_data.untag(data, "type")
        # Two games may use one name, so the game whose clause it cites has the last word.
        cited = str(rest.get("clause")).partition(".")[0]
        games = sorted(GAMES.values(), key=lambda game: game.name == cited)
        known = [kind for game in games for kind in game.events if issubclass(kind, cls)]
        kinds = {kind.__name__: kind for kind in known or [cls]}
        event: Self = json_data.structure(
            rest, kinds[check_one_of(tag, kinds, "type", FormatError)]
        )
        return event

    def _seen_by(self, viewer: Viewer) -> Self:
        """The event without what this viewer may not know."""
        return self

    def __str__(self) -> str:
        return self.describe()


# A rule tells what it does to whoever listens. In a playout nobody does, and no event is built.
Emit: TypeAlias = Callable[[Event], None] | None


@cites("pocket.turn.order", "created.turn.order")
@frozen
class TurnBegan(Event):
    """The last turn is over, with any spin or battle in it, and this seat's has begun."""

    seat: Seat

    _phrase = N_("It is {seat}'s turn.")


@cites("pocket.resign.leaves", "created.resign.leaves")
@frozen
class Resigned(Event):
    """A player left the game. In pocket their leader and army leave with them."""

    seat: Seat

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
    """The game ended, or its match reached its limit."""

    outcome: Outcome

    def _describe(self, formatter: MessageFormatter) -> str:
        return self.outcome._describe(formatter)


@implements("host.match.correction")
@frozen
class Corrected(Event):
    """A referee corrected the position. Only a fresh view tells how."""

    _phrase = N_("The referee corrects the position.")
