"""What each game's file builds on: the layout of an observation, and the parts that all have."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias

from monsterrules.core.actors import CHANCE, SPECTATOR
from monsterrules.core.view import AnyView

Axes: TypeAlias = tuple[Collection[object], ...]  # the labels along each dimension of a part
Numbers: TypeAlias = Any  # a memoryview of floats, far quicker to set one by one than an array


class Features:
    """The numbers of one set-up. A game's file has a subclass of the same name."""

    def __init__(self, players: int, phases: Sequence[str], parts: Mapping[str, Axes]) -> None:
        by_seat = dict.fromkeys(("seat", "turn", "to_act", "resigned"), (range(players),))
        parts = {"phase": (phases,), **by_seat, **parts}
        self.layout = {name: tuple(map(len, axes)) for name, axes in parts.items()}
        places = count()
        # Each number's place in the flat array, by its labels: at["armies"][seat][card].
        self.at = {name: _places(axes, places) for name, axes in parts.items()}

    def decisions(self) -> list[Any]:
        """Every action that seat 0 could ever have, in the order of their ids."""
        raise NotImplementedError

    def chances(self) -> list[Any]:
        """Likewise for chance."""
        raise NotImplementedError

    def write(self, view: AnyView, out: Numbers) -> None:
        """Set those of a view's numbers that are not zero."""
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


def _places(axes: Axes, places: Iterator[int]) -> Any:
    return {label: _places(axes[1:], places) for label in axes[0]} if axes else next(places)
