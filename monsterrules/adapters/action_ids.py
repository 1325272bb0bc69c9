"""The numbering of one set-up's actions."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from operator import attrgetter, truediv

from attrs import fields_dict

from monsterrules.adapters.features import Features, V
from monsterrules.core.actions import Action
from monsterrules.core.actors import CHANCE, Actor


class ActionIds:
    """Each actor's actions in the order of their ids, and the id of each action."""

    def __init__(self, features: Features[V]) -> None:
        self.actions: dict[Actor, Sequence[Action]] = {CHANCE: features.chances()}
        self.actions.update({seat: features.decisions(seat) for seat in features.seats})
        # By class and then by fields, as that is several times as fast as hashing an action.
        self._fields: dict[type, Callable[[object], object]] = {}
        self._ids: dict[type, dict[object, int]] = {}
        for actions in self.actions.values():
            for id, action in enumerate(actions):
                kind: type = type(action)
                if kind not in self._ids:
                    self._fields[kind], self._ids[kind] = attrgetter(*fields_dict(kind)), {}
                self._ids[kind][self._fields[kind](action)] = id

    def of(self, actions: Iterable[object]) -> list[int]:
        """Return the id of each action, or raise KeyError for one that has none."""
        ids, fields = self._ids, self._fields
        return [ids[(kind := type(action))][fields[kind](action)] for action in actions]

    def odds(self, outcomes: Sequence[object]) -> list[tuple[int, float]]:
        """Return the ids of equally likely actions of one class, sorted, with probabilities."""
        # Without a loop in Python, as a draw has fifty outcomes and every other step is a draw.
        kind, total = type(outcomes[0]), len(outcomes)
        counts = Counter(map(self._fields[kind], outcomes))
        ids = map(self._ids[kind].__getitem__, counts)
        return sorted(zip(ids, map(truediv, counts.values(), repeat(total)), strict=True))
