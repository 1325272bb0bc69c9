"""The type that describes a game. Each game has one in its `game.py`, listed in `games.GAMES`."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from attrs import frozen

from monsterrules.core.actions import Action
from monsterrules.core.choices import ChoiceDetails
from monsterrules.core.clauses import Rulebook
from monsterrules.core.events import Event
from monsterrules.core.options import BaseOptions
from monsterrules.core.saved import SavedPosition
from monsterrules.core.settings import Settings
from monsterrules.core.state import AnyState, S


@frozen(kw_only=True, repr=False)
class Game:
    """One of the two games, for code that serves both. `GAMES` has them by name.

    >>> game = mr.GAMES["pocket"]
    >>> game.title, list(game.players)
    ('Monster in My Pocket', [2, 3, 4])
    >>> game.settings(players=3).new_game()
    <pocket.State: 3 players, turn 0, phase setup>
    """

    name: str
    """``"pocket"`` or ``"created"``, as `State.game` has it."""
    title: str
    """Its name as it is printed on the box."""
    settings: type[Settings[AnyState]]
    """Its ``Settings`` class."""
    options: type[BaseOptions]
    """Its ``Options`` class."""
    recommended: BaseOptions
    """The readings that we recommend."""
    state: type[AnyState]
    """Its ``State`` class."""
    view: type[Any]
    """Its ``View`` class."""
    actions: Sequence[type[Action]]
    """The class of each of its actions."""
    events: Sequence[type[Event]]
    """The class of each of its events."""

    # What only `games.py` and `api.py` need. The rules are not here: a state carries those.
    _rulebook: Rulebook[Any]
    _saved_position: type[SavedPosition[Any]]
    _choice_details: Callable[[Any, Any], ChoiceDetails]  # of a view and one of its legal actions
    _edit: Callable[[Any, Mapping[str, object]], Any]  # a position, changed by `edit`'s keywords
    _sample: Callable[[Any, Random, object, Sequence[Event]], Any]  # a position that has a view

    @property
    def players(self) -> range:
        """The numbers of players that it allows."""
        counts = self.settings.fields()["players"].choices
        return range(counts[0], counts[-1] + 1)

    def edit(self, state: S, changes: Mapping[str, object]) -> S:
        """Return a state of this game with changes, which are the keywords of its ``edit``.

        >>> mr.GAMES["created"].edit(created.new_game(), {"hands": {0: ["wild"]}}).hands
        (('wild',), ())
        """
        return type(state)(self._edit(state._position, changes))

    def __repr__(self) -> str:
        return f"<Game: {self.title}>"
