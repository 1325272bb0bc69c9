"""What the table needs to know of a game. Each game has a file here, and one in static/games."""

from typing import Protocol, TypeVar

from attrs import frozen

import monsterrules as mr
from monsterrules.web.messages import Data

Options = TypeVar("Options")
State = TypeVar("State", bound=mr.AnyState)
View_contra = TypeVar("View_contra", contravariant=True)


@frozen
class Selection:
    """What a person has tapped or clicked, with the field names of a `Choice`."""

    card: str | None = None
    target: str | None = None
    rival: int | None = None
    space: str | None = None


class GameFile(Protocol[Options, State, View_contra]):
    """The module that adapts one game to the table."""

    @property
    def RECOMMENDED(self) -> Options:
        """The options that the form begins with. Any other reading is shown as a house rule."""

    def new_game(self, players: int, options: Options, settings: Data) -> State:
        """Return the first state of the game that the lobby's form asks for."""

    def again(self, match: mr.Match[State], first: int) -> State:
        """Return a first state with the match's set-up, in which the seat `first` begins."""

    def faces(self, match: mr.Match[State]) -> dict[str, Data]:
        """Return what is printed on the face of each card, by the card's name."""

    def unusual_settings(self, match: mr.Match[State]) -> list[str]:
        """Return a sentence for each setting of the match that is not the usual one."""

    def towards_battle(self, view: View_contra) -> list[str]:
        """Return, in notation, the legal actions after which the viewer can start a battle."""

    def attempt(
        self, view: View_contra, seat: int, selection: Selection
    ) -> mr.Action | mr.Refusal | None:
        """Return the action that a selection was meant as, so that the rules can refuse it.

        Return None if the decision at hand is about something else, so that the person can only
        have meant to look. Return a refusal if there is no action to ask the rules about.
        """
