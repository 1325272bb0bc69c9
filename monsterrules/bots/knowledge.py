"""What the bots need to know about a game. Each game has a folder here that provides it."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Protocol, TypeVar

from monsterrules.bots import created, pocket
from monsterrules.bots.reason import Reason
from monsterrules.core.actors import Seat
from monsterrules.pocket import Deck

V_contra = TypeVar("V_contra", contravariant=True)
A = TypeVar("A")
P = TypeVar("P")


class Knowledge(Protocol[V_contra, P, A]):
    """One game's folder, generic in the game's view, position and action.

    Each ``deck`` holds the cards whose ratings the bot knows, and only pocket has a use for it.
    """

    @property
    def HORIZON(self) -> int:
        """How many actions a playout of `analyse` scores before it may stop at `win_chance`."""

    @property
    def SHARE_PER_POINT(self) -> float:
        """The share of a win that one point of `expert_scores` is worth."""

    def face_down(self, view: V_contra) -> P:
        """Return the position that the view shows, with its secrets left blank."""

    def heuristic_scores(self, view: V_contra) -> list[float]:
        """Return the heuristic bot's score for each of the view's legal actions."""

    def progress(self, p: P, seat: Seat) -> float:
        """Return how near a seat is to winning, for a search that stops before the end."""

    def expert_scores(self, p: P, actions: Sequence[A], deck: Deck | None) -> list[float]:
        """Return the expert's score for each of one seat's legal actions."""

    def reasons(self, p: P, choices: Sequence[A]) -> Iterable[Reason[A]]:
        """Return what speaks for each of one seat's choices, the weightiest reasons first."""

    def why_not(self, p: P, action: A, instead: A) -> str | None:
        """Return advice against an obvious action that the expert avoids, if it has a cause."""

    def what_is_secret(self, p: P, actions: Sequence[A]) -> str | None:
        """Return how to guess, if these actions differ in something that no player can see."""

    def win_chance(self, p: P, seat: Seat, deck: Deck | None) -> float | None:
        """Return a seat's expected share of the win, or None if the position must be played on."""


# Typed as a dict: under Mapping, mypy does not check the modules against the protocol.
KNOWLEDGE: Final[dict[str, Knowledge[Any, Any, Any]]] = {"pocket": pocket, "created": created}
