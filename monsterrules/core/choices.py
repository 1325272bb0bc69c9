"""A legal action, with what it is about as data."""

from typing import Any, Generic, TypedDict, TypeVar

from attrs import asdict, field, frozen

from monsterrules.core.actors import Seat

A_co = TypeVar("A_co", covariant=True)


@frozen
class Choice(Generic[A_co]):
    """A legal action with the cards, rival and space that it is about.

    `choices` gives one for each legal action, so that a frontend can tie actions to what a player
    clicks without knowing the rules. A field that does not apply to the action is None.
    """

    action: A_co
    """The action to play. In a dict it is written in notation."""
    verb: str
    """The action's word in notation, such as ``"move"`` or ``"discard"``."""
    label: str = field(eq=False)
    """The action in English, for a button. It makes no difference to ``==``."""
    card: str | None = None
    """The card that leaves the player's own hand or army."""
    target: str | None = None
    """The card or part that the player gains, or takes away."""
    rival: Seat | None = None
    """The seat of the player who is given a card, robbed or challenged."""
    space: str | None = None
    """The space that the player's leader goes to."""
    territory: str | None = None
    """The territory that the challenger names, for a battle on the start space."""

    def to_dict(self) -> dict[str, Any]:
        """Return the choice as a dict that `json.dumps` accepts, with a key for each field.

        >>> view = mr.Match.start(created.new_game(), seed=1).view(0)
        >>> mr.choices(view)[0].to_dict()["action"]
        '0 discard igor-head'
        """
        return asdict(self, recurse=False) | {"action": str(self.action)}


class ChoiceDetails(TypedDict, total=False):
    """The fields of a `Choice` that each game works out."""

    card: str | None
    target: str | None
    rival: Seat | None
    space: str | None
    territory: str | None
