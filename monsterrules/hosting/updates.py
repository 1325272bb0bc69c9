"""The one message that keeps a client in step, and the cursor that says how far it has got."""

import re
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import frozen

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.words import quote
from monsterrules.core.choices import Choice
from monsterrules.core.events import Event
from monsterrules.core.view import AnyView

A_co = TypeVar("A_co", covariant=True)
V_co = TypeVar("V_co", bound=AnyView, covariant=True)
E_co = TypeVar("E_co", bound=Event, covariant=True)

_CURSOR = re.compile(r"([0-9]{1,15})\.([0-9]{1,15})\.([0-9a-f]{12})")


@frozen(kw_only=True)
class Update(Generic[A_co, V_co, E_co]):
    """All that one client needs in order to show a match and act in it. `Match.update` makes it.

    It holds only what its viewer may know, so it is safe to send. Its type names the game's action,
    view and event: ``Update[pocket.Action, pocket.View, pocket.Event]``.
    """

    view: V_co
    """The game as the viewer may know it now."""
    choices: tuple[Choice[A_co], ...]
    """The viewer's legal actions, each with its label. There are none while others are to act."""
    events: tuple[E_co, ...]
    """What has happened since the cursor that the client gave, in order."""
    names: tuple[str, ...] | None
    """The players' names by seat, or None if the match has none."""
    ticket: int | None
    """The number to send back with the viewer's next action. A spectator has None.

    It can be too large for 32 bits.
    """
    cursor: str
    """The text to send back as ``since`` when asking for the next update. Do not parse it."""
    restart: bool
    """Whether the client must clear its log, because these events begin again from the start."""

    def to_dict(self) -> dict[str, Any]:
        """Return the update as a dict that `json.dumps` accepts, with a key for each field.

        >>> mr.Match.start(created.new_game(), seed=1).update(0).to_dict()["view"]["hand"]
        ['igor-head', 'vampire-left-leg', 'zombie-body', 'zombie-head']
        """
        return {
            "view": self.view.to_dict(),
            "choices": [choice.to_dict() for choice in self.choices],
            "events": [event.to_dict() for event in self.events],
            "names": self.names and list(self.names),
            "ticket": self.ticket,
            "cursor": self.cursor,
            "restart": self.restart,
        }


class Cursor(NamedTuple):
    """How far a client has got in a match. It is made of nothing but what that client may know."""

    revision: int  # the take-backs and corrections so far
    step: int
    # Of all that the client was told. It differs in another match, or after a rewind or a renaming.
    checksum: int

    @classmethod
    def parse(cls, text: object) -> "Cursor":
        if not (isinstance(text, str) and (parts := _CURSOR.fullmatch(text))):
            raise MonsterRulesError(f"since must be the cursor of an update, not {quote(text)}.")
        return cls(int(parts[1]), int(parts[2]), int(parts[3], 16))

    def __str__(self) -> str:
        return f"{self.revision}.{self.step}.{self.checksum:012x}"
