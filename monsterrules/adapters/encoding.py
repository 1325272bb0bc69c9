"""Actions as numbers, and views as arrays, for both adapters."""

from collections.abc import Mapping
from math import prod
from typing import Any

from attrs import evolve

from monsterrules import pocket
from monsterrules.adapters import created as created_features
from monsterrules.adapters import pocket as pocket_features
from monsterrules.core.actors import CHANCE, Actor
from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.extras import needs
from monsterrules.core.outcome import Outcome
from monsterrules.core.values import instance, whole
from monsterrules.core.view import View
from monsterrules.core.words import quote

with needs("pettingzoo"):
    import numpy as np
    from numpy.typing import NDArray


class Encoding:
    """The numbers for one set-up, made from any view of it.

    They depend on the components and the number of players, and not on the options or the version.
    """

    action_count: int
    """Players' actions have the ids from 0 to below this, the same for every seat."""
    chance_count: int
    """Chance's actions have ids of their own, from 0 to below this."""
    layout: Mapping[str, tuple[int, ...]]
    """The name and shape of each part of an observation, in order."""
    size: int
    """The length of an observation."""

    def __init__(self, view: View[Any, Any]) -> None:
        instance(view, View, "view", MonsterRulesError)
        game: Any = pocket_features if isinstance(view, pocket.View) else created_features
        self._features = game.Features(view)
        decisions = self._features.decisions()
        self._actions: dict[Actor, list[Any]] = {
            seat: [evolve(action, seat=seat) for action in decisions]
            for seat in range(view.players)
        }
        self._actions[CHANCE] = self._features.chances()
        self._ids = {a: id for actions in self._actions.values() for id, a in enumerate(actions)}
        self.action_count, self.chance_count = len(decisions), len(self._actions[CHANCE])
        self.layout = self._features.layout()
        self.size = sum(map(prod, self.layout.values()))

    def action_id(self, action: object) -> int:
        """The id of an action. `~monsterrules.Resign` has none."""
        if action not in self._ids:
            raise MonsterRulesError(f"{quote(action)} has no id in this set-up.")
        return self._ids[action]

    def action(self, id: int, actor: Actor) -> Any:
        """The action that an id means for a seat, or for `~monsterrules.CHANCE`."""
        if actor is not CHANCE:
            actor = whole(actor, "The seat", MonsterRulesError, 0, len(self._actions) - 2)
        actions = self._actions[actor]
        return actions[whole(id, "An action's id", MonsterRulesError, 0, len(actions) - 1)]

    def mask(self, view: View[Any, Any]) -> NDArray[np.int8]:
        """One for the id of each of the viewer's legal actions, and zero elsewhere."""
        mask = np.zeros(self.action_count, np.int8)
        mask[[self.action_id(action) for action in view.legal_actions]] = 1
        return mask

    def observation(self, view: View[Any, Any]) -> NDArray[np.float32]:
        """The view as a flat array of numbers from 0 to 1."""
        flat = np.zeros(self.size, np.float32)
        parts = self.parts(flat)
        for name, index, value in self._features.marks(view):
            parts[name][index] = min(value, 1)
        return flat

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of an observation by name, in their shapes. They share its memory."""
        parts, start = {}, 0
        for name, shape in self.layout.items():
            parts[name] = observation[start : (start := start + prod(shape))].reshape(shape)
        return parts


def returns(outcome: Outcome | None, players: int) -> list[float]:
    """Rewards that sum to zero: 1 for a sole winner, and nothing for anyone without a winner."""
    if not outcome or not outcome.winners:
        return [0.0] * players
    shares = ((seat in outcome.winners) / len(outcome.winners) for seat in range(players))
    return [(share * players - 1) / (players - 1) for share in shares]
