"""Actions as numbers, and views as arrays, for both adapters."""

from collections.abc import Mapping
from math import prod
from typing import Any

from monsterrules.adapters.action_ids import ActionIds
from monsterrules.adapters.games import ADAPTED
from monsterrules.common.checks import check_int
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.extras import needs
from monsterrules.common.words import quote
from monsterrules.core.actors import CHANCE, Actor
from monsterrules.core.outcome import Outcome, win_share
from monsterrules.core.state import check_view
from monsterrules.core.view import AnyView

with needs("pettingzoo"):
    import numpy as np
    from numpy.typing import NDArray

_WRONG_VIEW_ERRORS = (AttributeError, IndexError, KeyError)


class Encoding:
    """The numbering of one set-up's actions, and its views as arrays, as both adapters use them.

    It depends on the components and the number of players, and not on the options or the version.

    :param view: Any view of a game with that set-up.

    >>> view = mr.Match.start(created.new_game(), seed=1).view(0)
    >>> encoding = mr.adapters.Encoding(view)
    >>> encoding.action(encoding.action_id(created.Scientist(0)), 1)
    Scientist(seat=1)
    >>> int(encoding.mask(view).sum()) == len(view.legal_actions)
    True
    >>> encoding.parts(encoding.observation(view))["tables"].shape
    (2, 30)
    """

    action_count: int
    """The number of players' ids, which count from 0 and are the same for every seat."""
    chance_count: int
    """The number of chance's ids, which are apart from the players' and also count from 0."""
    layout: Mapping[str, tuple[int, ...]]
    """The name and shape of each part of an observation, in order."""
    size: int
    """The length of an observation."""

    def __init__(self, view: AnyView) -> None:
        check_view(view)
        self._features = ADAPTED[view.game].features(view)
        self._ids = ActionIds(self._features)
        self.action_count = len(self._ids.actions[0])
        self.chance_count = len(self._ids.actions[CHANCE])
        self.layout = self._features.layout
        self.size = sum(map(prod, self.layout.values()))

    def action_id(self, action: object) -> int:
        """Return the id of a player's or chance's action.

        :raises MonsterRulesError: If this set-up never lists it, as with `~monsterrules.Resign`.
        """
        try:
            return self._ids.of([action])[0]
        except KeyError:
            raise MonsterRulesError(f"{quote(action)} has no id in this set-up.") from None

    def action(self, id: int, actor: Actor) -> Any:
        """Return the action that an id means for a seat, or for `~monsterrules.CHANCE`.

        :raises MonsterRulesError: If there is no such id or seat.
        """
        if actor is not CHANCE:
            actor = check_int(actor, "The seat", MonsterRulesError, 0, self._features.seats[-1])
        actions = self._ids.actions[actor]
        return actions[check_int(id, "An action's id", MonsterRulesError, 0, len(actions) - 1)]

    def mask(self, view: AnyView) -> NDArray[np.int8]:
        """Return an array with 1 at the id of each of the viewer's legal actions, and 0 elsewhere.

        :raises MonsterRulesError: If the view is of another set-up.
        """
        mask = np.zeros(self.action_count, np.int8)
        flags = mask.data
        try:
            for id in self._ids.of(view.legal_actions):
                flags[id] = 1
        except _WRONG_VIEW_ERRORS:
            raise _wrong_view(view) from None
        return mask

    def observation(self, view: AnyView) -> NDArray[np.float32]:
        """Return the view as a flat array of `size` numbers from 0 to 1.

        :raises MonsterRulesError: If the view is of another set-up.
        """
        flat = np.zeros(self.size, np.float32)
        try:
            self._features.write(view, flat.data.cast("B").cast("f"))
        except _WRONG_VIEW_ERRORS:
            raise _wrong_view(view) from None
        return flat

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """Return the parts of an observation by name, in their shapes. They share its memory.

        :raises MonsterRulesError: If the array is not an observation of this encoding.
        """
        try:
            return split(observation, self.layout)
        except (TypeError, ValueError, *_WRONG_VIEW_ERRORS):
            raise MonsterRulesError(
                f"An observation is an array of {self.size} numbers, not {quote(observation)}."
            ) from None


def _wrong_view(view: object) -> MonsterRulesError:
    return MonsterRulesError(f"{quote(view)} is not a view of this encoding's set-up.")


def split(
    flat: NDArray[np.float32], layout: Mapping[str, tuple[int, ...]]
) -> dict[str, NDArray[np.float32]]:
    """Return the consecutive parts of a flat array, with the layout's names and shapes."""
    parts, start = {}, 0
    for name, shape in layout.items():
        parts[name] = flat[start : (start := start + prod(shape))].reshape(shape)
    return parts


def returns(outcome: Outcome | None, players: int) -> list[float]:
    """Return rewards that sum to zero: 1 for a sole winner, and 0 for all if nobody has won."""
    if not outcome or not outcome.winners:
        return [0.0] * players
    return [(win_share(outcome, seat) * players - 1) / (players - 1) for seat in range(players)]
