"""What the adapters need to know about each game, and the table of the games."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, Protocol, TypeVar

from monsterrules.adapters import created, pocket
from monsterrules.adapters.features import Features, Parameters, V
from monsterrules.core.actions import Action
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState
from monsterrules.pocket import Deck

S_contra = TypeVar("S_contra", bound=AnyState, contravariant=True)


class AdaptedGame(Protocol[S_contra, V]):
    """One game's file in this package. It is generic in the game's state and view."""

    @property
    def OWN_PARAMETERS(self) -> Parameters:
        """The OpenSpiel parameters that are not simply a setting's value, with their defaults."""

    @property
    def OBSERVED(self) -> tuple[str, ...]:
        """The fields of a view that an observation string has, in order."""

    def features(self, view: V) -> Features[V]:
        """Return the order of the actions' ids, and the layout of an observation."""

    def read_own_parameters(
        self, parameters: Parameters
    ) -> tuple[dict[str, object], dict[str, str]]:
        """Return the settings that they choose, and any of them rewritten to need no file."""

    def remembered_deck(self, start: S_contra) -> Deck | None:
        """Return the ``deck`` for `sample_state`: what is the same in every game from a start."""

    def steps_before_a_decision(self, start: S_contra) -> int:
        """Return the fewest actions of chance that come before any player's."""

    def longest_chance_run(self, start: S_contra) -> int:
        """Return the most actions that chance can take in a row."""

    def unused_chance_ids(self, start: S_contra) -> int:
        """Return how many of chance's last ids no game from this start can use."""

    def actions_shown_by(self, events: Sequence[Event]) -> Iterator[Action | None]:
        """Yield the actions that a viewer's events show, with None for one that is hidden."""


# Typed as a dict: under Mapping, mypy does not check the modules against the protocol.
ADAPTED: Final[dict[str, AdaptedGame[Any, Any]]] = {"pocket": pocket, "created": created}
