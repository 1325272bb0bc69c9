"""What the bots need to know about a game. Each game has a folder here that provides it."""

from collections.abc import Sequence
from typing import Any, Final, Protocol, TypeVar

from monsterrules.bots import created, pocket
from monsterrules.core.actors import Seat
from monsterrules.pocket import Deck

V_contra = TypeVar("V_contra", contravariant=True)
A_contra = TypeVar("A_contra", contravariant=True)
P = TypeVar("P")


class Knowledge(Protocol[V_contra, P, A_contra]):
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

    def expert_scores(self, p: P, actions: Sequence[A_contra], deck: Deck | None) -> list[float]:
        """Return the expert's score for each of one seat's legal actions."""

    def reason(self, p: P, action: A_contra, choices: Sequence[A_contra]) -> str | None:
        """Return a sentence that says what speaks for one of the expert's best choices, if any."""

    def why_alike(self, p: P) -> tuple[str, ...]:
        """Return a sentence, or none, to help a player whose choices all look equally good."""

    def win_chance(self, p: P, seat: Seat, deck: Deck | None) -> float | None:
        """Return a seat's expected share of the win, or None if the position must be played on."""


# Typed as a dict: under Mapping, mypy does not check the modules against the protocol.
KNOWLEDGE: Final[dict[str, Knowledge[Any, Any, Any]]] = {"pocket": pocket, "created": created}
