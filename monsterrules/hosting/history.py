"""A match's history, as a linked list that runs from the present back to the first state."""

from collections.abc import Iterator
from itertools import takewhile

from attrs import define

from monsterrules import api
from monsterrules.common.seeds import digest
from monsterrules.core.actions import Action
from monsterrules.core.actors import CHANCE, Actor, Viewer
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState
from monsterrules.hosting.corrections import Correction


@define(eq=False, repr=False, weakref_slot=False)
class HistoryNode:
    """One state of a match, with the action that led to it. Playing on copies nothing."""

    before: "HistoryNode | None"
    action: Action | Correction | None  # None for the first state alone
    state: AnyState
    actors: tuple[Actor, ...]  # who is to act in the state
    step: int  # the actions and corrections so far
    decisions: int  # those of them that were players' actions
    chance_run: int  # chance's actions since the last decision
    closed_decisions: tuple[int, ...]  # by seat: those made or called off
    corrections: int
    log_hashes: dict[Viewer, int] | None = None  # the cache of `log_hash`

    @classmethod
    def first(cls, state: AnyState) -> "HistoryNode":
        """Return the history of a match that has yet to play anything."""
        return cls(None, None, state, api.to_act(state), 0, 0, 0, (0,) * state.players, 0)

    def after(self, action: Action | Correction) -> "HistoryNode":
        """Return the history with one more action."""
        state = api.apply(self.state, action)
        actors, actor, closed = api.to_act(state), action.seat, self.closed_decisions
        decisions, run, corrections = self.decisions, 0, self.corrections
        if isinstance(action, Correction):
            corrections += 1
        elif actor is CHANCE:
            run = self.chance_run + 1
        else:
            decisions += 1
            # A decision is closed when it is made, or when a resignation calls it off.
            counts = [*closed]
            counts[actor] += 1
            for seat in self.actors:
                if seat != actor and seat is not CHANCE and seat not in actors:
                    counts[seat] += 1
            closed = tuple(counts)
        return HistoryNode(
            self, action, state, actors, self.step + 1, decisions, run, closed, corrections
        )

    def back(self) -> Iterator["HistoryNode"]:
        """Yield this node, and then each earlier one."""
        node: HistoryNode | None = self
        while node:
            yield node
            node = node.before

    def at_step(self, step: int) -> "HistoryNode":
        """Return the node that had played so many actions."""
        return next(node for node in self.back() if node.step == step)

    def actions(self) -> tuple[Action | Correction, ...]:
        """Return every action so far, from the first."""
        return tuple([node.action for node in self.back() if node.action][::-1])

    def events(self, viewer: Viewer) -> tuple[Event, ...]:
        """Return the events of the action that led here, as the viewer may know them."""
        if not (self.before and self.action):
            return ()
        return api.events(self.before.state, self.action, viewer)

    def events_since(self, step: int, viewer: Viewer) -> tuple[Event, ...]:
        """Return the events of every action after the first `step`, in order."""
        nodes = [*takewhile(lambda node: node.step > step, self.back())]
        return tuple([event for node in reversed(nodes) for event in node.events(viewer)])

    def log_hash(self, viewer: Viewer) -> int:
        """Return a hash of every event that the viewer has seen. It holds no secret.

        It goes on from the last node that was asked, so a long match costs no more than a new one.
        """
        unhashed, found = [], 0
        for node in self.back():
            if node.log_hashes and viewer in node.log_hashes:
                found = node.log_hashes[viewer]
                break
            unhashed.append(node)
        for node in reversed(unhashed):
            found = digest(f"{found:x}{node.events(viewer)!a}") % 2**64
        self.log_hashes = {**(self.log_hashes or {}), viewer: found}
        return found
