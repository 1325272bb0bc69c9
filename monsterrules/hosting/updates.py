"""The one message that keeps a client in step."""

import re
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import frozen

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.seeds import digest
from monsterrules.common.words import quote
from monsterrules.core.choices import Choice

A_co = TypeVar("A_co", covariant=True)
V_co = TypeVar("V_co", covariant=True)
E_co = TypeVar("E_co", covariant=True)


@frozen(kw_only=True)
class Update(Generic[A_co, V_co, E_co]):
    """All that one client needs. It is generic in the game's action, view and event."""

    view: V_co
    """What the viewer may know."""
    choices: tuple[Choice[A_co], ...]
    """What the viewer may do."""
    events: tuple[E_co, ...]
    """What has happened since the cursor that the client gave."""
    names: tuple[str, ...] | None
    """The players' names, if the match has them."""
    ticket: int | None
    """To send back with an action. A spectator has None."""
    cursor: str
    """To send back as ``since``. Its text means nothing to a client."""
    restart: bool
    """Whether the client must forget the events that it has, as these begin again."""

    def to_dict(self) -> dict[str, Any]:
        """The update as data for JSON."""
        parts: Any = self
        return {
            "view": parts.view.to_dict(),
            "choices": [choice.to_dict() for choice in self.choices],
            "events": [event.to_dict() for event in parts.events],
            "names": self.names and list(self.names),
            "ticket": self.ticket,
            "cursor": self.cursor,
            "restart": self.restart,
        }


class Cursor(NamedTuple):
    """How far a client has got. It is made of nothing but what that client may know."""

    revision: int
    step: int
    # Of the client's view. It tells when a cursor is another match's, or was left by a rewind.
    seal: str

    @classmethod
    def at(cls, revision: int, step: int, view: object) -> "Cursor":
        return cls(revision, step, f"{digest(ascii(view)) % 2**48:012x}")

    @classmethod
    def read(cls, text: object) -> "Cursor":
        if not (isinstance(text, str) and (parts := _FORM.fullmatch(text))):
            raise MonsterRulesError(f"since must be an update's cursor or None, not {quote(text)}.")
        return cls(int(parts[1]), int(parts[2]), parts[3])

    def __str__(self) -> str:
        return f"{self.revision}.{self.step}.{self.seal}"


_FORM = re.compile(r"([0-9]{1,15})\.([0-9]{1,15})\.([0-9a-f]{12})")
