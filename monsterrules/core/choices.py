"""An action as data."""

from typing import Any, Generic, TypeVar

from attrs import asdict, field, frozen

from monsterrules.core.actors import Seat

A_co = TypeVar("A_co", covariant=True)


@frozen
class Choice(Generic[A_co]):
    """A legal action with what it is about, so that a frontend need not work that out."""

    action: A_co
    """What to play. In a dict it is in notation."""
    verb: str
    """The action's word in notation, such as ``"move"`` or ``"discard"``."""
    label: str = field(eq=False)
    """Its words for a button. They make no difference to ``==``."""
    card: str | None = None
    """The card that leaves the player's own hand or army."""
    target: str | None = None
    """The card or part that the player gains, or takes away."""
    rival: Seat | None = None
    """Who is given to, robbed or challenged."""
    space: str | None = None
    """Where the leader goes."""
    territory: str | None = None
    """The territory that the challenger names, where the space has none."""

    def to_dict(self) -> dict[str, Any]:
        """The choice as data for JSON."""
        return asdict(self, recurse=False) | {"action": str(self.action)}
