"""What each game's file builds on: the layout of an observation, and the parts that all have."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Final, Generic, TypeAlias, TypeVar

from monsterrules.core.actions import Action
from monsterrules.core.actors import CHANCE, SPECTATOR
from monsterrules.core.view import AnyView

V = TypeVar("V", bound=AnyView)

Parameters: TypeAlias = Mapping[str, int | str]  # of an OpenSpiel game
Axes: TypeAlias = tuple[Collection[object], ...]  # the labels along each dimension of a part
Floats: TypeAlias = "memoryview[float]"  # far quicker to set one by one than an array

OURS: Final = "ours"  # a text parameter's default: OpenSpiel 1.6 cannot read back an empty one


class Features(ABC, Generic[V]):
    """How one set-up's actions and views become numbers. Each game has a subclass."""

    def __init__(self, players: int, phases: Sequence[str], parts: Mapping[str, Axes]) -> None:
        self.seats = range(players)
        by_seat = dict.fromkeys(("seat", "turn", "to_act", "resigned"), (self.seats,))
        parts = {"phase": (phases,), **by_seat, **parts}
        self.layout = {name: tuple(map(len, axes)) for name, axes in parts.items()}
        indices = count()
        # Each number's index in the flat array, by its labels: at["armies"][seat][card].
        self.at = {name: _nested_indices(axes, indices) for name, axes in parts.items()}

    @abstractmethod
    def decisions(self, seat: int) -> Sequence[Action]:
        """Return every action that the seat could ever have, in the order of their ids."""

    @abstractmethod
    def chances(self) -> Sequence[Action]:
        """Return every action that chance could ever have, in the order of their ids."""

    def write(self, view: V, out: Floats) -> None:
        """Set those numbers of a view's observation that are not zero."""
        at = self.at
        if view.phase in at["phase"]:
            out[at["phase"][view.phase]] = 1
        if view.seat is not SPECTATOR:
            out[at["seat"][view.seat]] = 1
        out[at["turn"][view.turn]] = 1
        for actor in view.to_act:
            if actor is not CHANCE:
                out[at["to_act"][actor]] = 1
        for seat in view.resigned:
            out[at["resigned"][seat]] = 1


def _nested_indices(axes: Axes, indices: Iterator[int]) -> Any:
    if not axes:
        return next(indices)
    return {label: _nested_indices(axes[1:], indices) for label in axes[0]}
