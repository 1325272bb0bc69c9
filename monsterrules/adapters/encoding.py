"""Actions as numbers, and views as arrays, for both adapters."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import repeat
from math import prod
from operator import attrgetter, truediv
from typing import Any

from attrs import evolve, fields_dict

from monsterrules.adapters.features import Features
from monsterrules.common.checks import check_int, check_type
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError, WrongKindError
from monsterrules.common.extras import needs
from monsterrules.common.words import quote
from monsterrules.core.actors import CHANCE, Actor
from monsterrules.core.game_files import game_file
from monsterrules.core.outcome import Outcome, win_share
from monsterrules.core.view import View

with needs("pettingzoo"):
    import numpy as np
    from numpy.typing import NDArray

_MISFIT = (AttributeError, IndexError, KeyError)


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
        check_type(view, View, "view", MonsterRulesError)
        if not (game := game_file(__package__, view.game)):
            raise InvalidSetupError(f"The adapters have no encoding of the game {view.game}.")
        self._features: Features = game.Features(view)
        decisions = self._features.decisions()
        self._actions: dict[Actor, list[Any]] = {
            seat: [evolve(action, seat=seat) for action in decisions]
            for seat in range(view.players)
        }
        self._actions[CHANCE] = self._features.chances()
        # By class and then by fields, as that is several times as fast as hashing an action.
        self._fields: dict[type, Callable[[Any], object]] = {}
        self._ids: dict[type, dict[object, int]] = {}
        for actions in self._actions.values():
            for id, action in enumerate(actions):
                if (kind := type(action)) not in self._ids:
                    self._fields[kind], self._ids[kind] = attrgetter(*fields_dict(kind)), {}
                self._ids[kind][self._fields[kind](action)] = id
        self.action_count, self.chance_count = len(decisions), len(self._actions[CHANCE])
        self.layout = self._features.layout
        self.size = sum(map(prod, self.layout.values()))

    def action_id(self, action: object) -> int:
        """The id of an action. `~monsterrules.Resign` has none."""
        try:
            return self._ids_of([action])[0]
        except KeyError:
            error = MonsterRulesError if isinstance(action, Hashable) else WrongKindError
            raise error(f"{quote(action)} has no id in this set-up.") from None

    def action(self, id: int, actor: Actor) -> Any:
        """The action that an id means for a seat, or for `~monsterrules.CHANCE`."""
        if actor is not CHANCE:
            actor = check_int(actor, "The seat", MonsterRulesError, 0, len(self._actions) - 2)
        actions = self._actions[actor]
        return actions[check_int(id, "An action's id", MonsterRulesError, 0, len(actions) - 1)]

    def mask(self, view: View[Any, Any]) -> NDArray[np.int8]:
        """One for the id of each of the viewer's legal actions, and zero elsewhere."""
        mask = np.zeros(self.action_count, np.int8)
        flags = mask.data
        try:
            for id in self._ids_of(view.legal_actions):
                flags[id] = 1
        except _MISFIT:
            raise _misfit(view) from None
        return mask

    def observation(self, view: View[Any, Any]) -> NDArray[np.float32]:
        """The view as a flat array of numbers from 0 to 1."""
        flat = np.zeros(self.size, np.float32)
        try:
            self._features.write(view, flat.data)
        except _MISFIT:
            raise _misfit(view) from None
        return flat

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of an observation by name, in their shapes. They share its memory."""
        try:
            return split(observation, self.layout)
        except (TypeError, ValueError, *_MISFIT):
            raise WrongKindError(
                f"An observation is an array of {self.size} numbers, not {quote(observation)}."
            ) from None

    def _ids_of(self, actions: Iterable[object]) -> list[int]:
        ids, fields = self._ids, self._fields
        return [ids[(kind := type(action))][fields[kind](action)] for action in actions]

    def _odds(self, chance_outcomes: Sequence[object]) -> list[tuple[int, float]]:
        """Each id among equally likely actions of one class, in order, with its probability."""
        # Without a loop in Python, as a draw has fifty lots and every other step is a draw.
        kind, total = type(chance_outcomes[0]), len(chance_outcomes)
        counts = Counter(map(self._fields[kind], chance_outcomes))
        ids = map(self._ids[kind].__getitem__, counts)
        return sorted(zip(ids, map(truediv, counts.values(), repeat(total)), strict=True))


def _misfit(view: object) -> MonsterRulesError:
    return MonsterRulesError(f"{quote(view)} is not a view of this encoding's set-up.")


def split(
    flat: NDArray[np.float32], layout: Mapping[str, tuple[int, ...]]
) -> dict[str, NDArray[np.float32]]:
    parts, start = {}, 0
    for name, shape in layout.items():
        parts[name] = flat[start : (start := start + prod(shape))].reshape(shape)
    return parts


def returns(outcome: Outcome | None, players: int) -> list[float]:
    """Rewards that sum to zero: 1 for a sole winner, and nothing for anyone without a winner."""
    if not outcome or not outcome.winners:
        return [0.0] * players
    return [(win_share(outcome, seat) * players - 1) / (players - 1) for seat in range(players)]
