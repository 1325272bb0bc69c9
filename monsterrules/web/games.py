"""What the table needs to know of a game. Each game has a file here, and one in static/games."""

from typing import Protocol, TypeVar

from attrs import frozen

import monsterrules as mr
from monsterrules.web.messages import Data

State_contra = TypeVar("State_contra", bound=mr.AnyState, contravariant=True)
View_contra = TypeVar("View_contra", contravariant=True)


@frozen
class Selection:
    """What a person has tapped or clicked, with the field names of a `Choice`."""

    card: str | None = None
    target: str | None = None
    rival: int | None = None
    space: str | None = None


class GameFile(Protocol[State_contra, View_contra]):
    """The module that adapts one game to the table."""

    def faces(self, match: mr.Match[State_contra]) -> dict[str, Data]:
        """Return what is printed on the face of each card, by the card's name."""

    def unusual_settings(self, match: mr.Match[State_contra]) -> list[str]:
        """Return a sentence for each unusual setting that takes more than its label and value."""

    def towards_battle(self, view: View_contra) -> list[str]:
        """Return, in notation, the legal actions after which the viewer can start a battle."""

    def attempt(
        self, view: View_contra, seat: int, selection: Selection
    ) -> mr.Action | mr.Refusal | None:
        """Return the action that a selection was meant as, so that the rules can refuse it.

        Return None if the decision at hand is about something else, so that the person can only
        have meant to look. Return a refusal if there is no action to ask the rules about.
        """
