"""The type that describes a game. Each game has one in its `game.py`, listed in `games.GAMES`."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol, TypeVar

from monsterrules.core.actions import Action
from monsterrules.core.choices import ChoiceDetails
from monsterrules.core.events import Event
from monsterrules.core.options import BaseOptions
from monsterrules.core.saved import SavedPosition, SavedSetup
from monsterrules.core.state import AnyState
from monsterrules.core.view import AnyView

S = TypeVar("S", bound=AnyState)
V = TypeVar("V", bound=AnyView)
A_contra = TypeVar("A_contra", bound=Action, contravariant=True)


class Game(Protocol[S, V, A_contra]):
    """What the code that serves both games needs from each, generic in its state, view and action.

    The rules themselves are not here: a state carries its own table of phases.
    """

    @property
    def name(self) -> str: ...
    @property
    def players(self) -> range: ...
    @property
    def state(self) -> type[S]: ...
    @property
    def view(self) -> type[V]: ...
    @property
    def options(self) -> type[BaseOptions]: ...
    @property
    def actions(self) -> Sequence[type[Action]]: ...
    @property
    def events(self) -> Sequence[type[Event]]: ...
    @property
    def saved_setup(self) -> type[SavedSetup[S]]: ...
    @property
    def saved_position(self) -> type[SavedPosition[S]]: ...

    def edit(self, state: S, changes: Mapping[str, object]) -> S:
        """Return the state with the changes, which are the keywords of the game's `edit`."""

    def sample(self, view: V, rng: Random, deck: object, events: Sequence[Event]) -> S:
        """Return a random state that has this view, as `sample_state` does."""

    def choice_details(self, view: V, action: A_contra) -> ChoiceDetails:
        """Return the cards, rival and space that one of the view's legal actions is about."""

    def format_version(self, state: S) -> int:
        """Return the lowest version of the save and record formats that can hold the state."""
