"""What a player knows of a node, as a string and as a tensor, in the form that OpenSpiel asks."""

from math import prod
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from monsterrules.adapters.encoding import split
from monsterrules.adapters.tree import Node, Tree
from monsterrules.core.actors import CHANCE, SPECTATOR, Viewer


class HasNode(Protocol):
    """An OpenSpiel state of one of our games."""

    node: Node


class Observer:
    """An observer of the present view: a player's if it is `private`, and else a spectator's."""

    def __init__(self, tree: Tree, *, private: bool) -> None:
        self._tree, self._private = tree, private
        layout = self._layout()
        flat = np.zeros(sum(map(prod, layout.values())), np.float32)
        self.tensor, self.dict = flat if layout else None, split(flat, layout)

    def set_from(self, state: HasNode, player: int) -> None:
        if self.tensor is not None:
            self._write(state.node, player if self._private else SPECTATOR, self.tensor)

    def string_from(self, state: HasNode, player: int) -> str:
        return self._string(state.node, player if self._private else SPECTATOR)

    def _layout(self) -> dict[str, tuple[int, ...]]:
        return dict(self._tree.encoding.layout)

    def _write(self, node: Node, viewer: Viewer, tensor: NDArray[np.float32]) -> None:
        encoding = self._tree.encoding
        tensor[: encoding.size] = encoding.observation(node.match.view(viewer))

    def _string(self, node: Node, viewer: Viewer) -> str:
        return " ".join(self._facts(node, viewer))

    def _facts(self, node: Node, viewer: Viewer) -> list[str]:
        view = node.match.view(viewer)
        return [f"{name}={getattr(view, name)!r}" for name in self._tree.game.OBSERVED]


class SecretObserver(Observer):
    """An observer of what a player's view has and a spectator's has not."""

    def _write(self, node: Node, viewer: Viewer, tensor: NDArray[np.float32]) -> None:
        super()._write(node, viewer, tensor)
        tensor -= self._tree.encoding.observation(node.match.view(SPECTATOR))

    def _string(self, node: Node, viewer: Viewer) -> str:
        public = self._facts(node, SPECTATOR)
        return " ".join(fact for fact in self._facts(node, viewer) if fact not in public)


class RecallingObserver(Observer):
    """An observer of the view and all that led to it. It has a tensor only with `max_history`."""

    def _layout(self) -> dict[str, tuple[int, ...]]:
        tree, rows = self._tree, self._tree.max_history
        history = {
            "history_actors": (rows, tree.start.players + 1),
            "history_actions": (rows, max(tree.encoding.action_count, tree.chance_count)),
        }
        return super()._layout() | history if rows else {}

    def _write(self, node: Node, viewer: Viewer, tensor: NDArray[np.float32]) -> None:
        tensor.fill(0)
        super()._write(node, viewer, tensor)
        # From the viewer's events, and not from the history, so that no secret can slip in.
        tree, events = self._tree, node.recall(viewer).events
        for row, action in enumerate(tree.game.actions_shown_by(events)):
            actor = action.seat if action else CHANCE
            self.dict["history_actors"][row, -1 if actor is CHANCE else actor] = 1
            if action:
                self.dict["history_actions"][row, tree.encoding.action_id(action)] = 1

    def _string(self, node: Node, viewer: Viewer) -> str:
        return node.recall(viewer).text + super()._string(node, viewer)
