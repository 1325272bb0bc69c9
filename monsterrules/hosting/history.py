"""A match's history, as a chain."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from monsterrules.core.actions import Action
from monsterrules.core.actors import CHANCE, Actor
from monsterrules.core.state import AnyState
from monsterrules.hosting.corrections import Correction


class HistoryNode(NamedTuple):
    """A point in a match. Each links to the one before, so playing on copies nothing."""

    before: "HistoryNode | None"
    action: Any
    state: AnyState
    actors: tuple[Actor, ...]
    step: int  # all actions so far
    decisions: int  # those of them that were players'
    chance_run: int  # chance's actions since the last decision
    tickets: tuple[int, ...]
    corrections: int = 0

    def after(self, action: Action | Correction) -> "HistoryNode":
        state = self.state._after(action)
        actors, actor, tickets = state._actors(), action.seat, self.tickets
        corrections = self.corrections
        if isinstance(action, Correction):
            decisions, run, corrections = self.decisions, 0, corrections + 1
        elif actor is CHANCE:
            decisions, run = self.decisions, self.chance_run + 1
        else:
            decisions, run = self.decisions + 1, 0
            # A decision is closed when it is made, or when a resignation calls it off.
            counts = [*tickets]
            counts[actor] += 1
            for seat in self.actors:
                if seat != actor and seat is not CHANCE and seat not in actors:
                    counts[seat] += 1
            tickets = tuple(counts)
        return HistoryNode(
            self, action, state, actors, self.step + 1, decisions, run, tickets, corrections
        )

    def back(self) -> Iterator["HistoryNode"]:
        node: HistoryNode | None = self
        while node:
            yield node
            node = node.before
