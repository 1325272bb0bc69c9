"""A game as OpenSpiel sees it: a finite tree whose edges are ids, and what each player recalls."""

from collections.abc import Mapping
from random import Random
from typing import Final, NamedTuple, Self

from attrs import define

from monsterrules import api
from monsterrules.adapters.action_ids import ActionIds
from monsterrules.adapters.encoding import Encoding
from monsterrules.adapters.games import ADAPTED
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor, Viewer
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState, actions_of, chance_outcomes
from monsterrules.hosting.match import Match

_LARGEST: Final = 2**31 - 1  # OpenSpiel counts in a C++ int
_MAX_LIMIT: Final = _LARGEST // 2


class Recall(NamedTuple):
    """All that one viewer has seen happen, up to a step of a node's match."""

    step: int = 0
    events: tuple[Event, ...] = ()
    text: str = ""


@define(eq=False)
class Node:
    """One history. Nothing changes in it but `recalls`, which is filled in as it is asked for."""

    match: Match[AnyState]
    actor: Actor | None  # the lower seat in a battle, and None at the end
    decisions_left: int
    steps_left: int
    recalls: Mapping[Viewer, Recall]

    def recall(self, viewer: Viewer) -> Recall:
        """Return all that a viewer has seen, going on from what an earlier node recalled."""
        known, step = self.recalls.get(viewer, Recall()), self.match.step
        if known.step < step:
            more = self.match.events(viewer, since=known.step)
            text = known.text + "".join([f"{event}\n" for event in more])
            known = Recall(step, known.events + more, text)
            self.recalls = {**self.recalls, viewer: known}
        return known

    def __deepcopy__(self, memo: object) -> Self:
        # OpenSpiel clones a state by a deep copy of each attribute.
        return self


class Tree:
    """The game tree from one first state, cut off at `max_actions` and `max_history`."""

    def __init__(self, start: AnyState, max_actions: int, max_history: int) -> None:
        self.start, self.game = start, ADAPTED[start.game]
        view = api.view(start, SPECTATOR)
        self.encoding, self._ids = Encoding(view), ActionIds(self.game.features(view))
        self.chance_count = self.encoding.chance_count - self.game.unused_chance_ids(start)
        decisions = check_int(max_actions, "max_actions", InvalidSetupError, 1, _MAX_LIMIT)
        self.max_history = check_int(max_history, "max_history", InvalidSetupError, 0, _MAX_LIMIT)
        if 0 < self.max_history <= (before := self.game.steps_before_a_decision(start)):
            raise InvalidSetupError(
                f"max_history must be over {before}: chance takes that many actions before any "
                f"player decides, so with {self.max_history} the game would have no decision."
            )
        steps = self.max_history or _LARGEST
        self.most_decisions = min(decisions, steps)
        # One run of chance comes before each decision, and none after the last that is allowed.
        runs = self.most_decisions * self.game.longest_chance_run(start)
        self.most_chances = min(runs, steps, _LARGEST - self.most_decisions)
        match = _manual_match(start, self.most_decisions)
        self.root = Node(match, match.to_act[0], self.most_decisions, steps, {})

    def child(self, node: Node, id: int) -> Node:
        """Return the node after the action with this id."""
        if (actor := node.actor) is None:
            raise MonsterRulesError("The game is over, so no action can be applied.")
        match = node.match.play(self.encoding.action(id, actor), seat=actor)
        actors = match.to_act if node.steps_left > 1 else ()
        left = node.decisions_left - (actor is not CHANCE)
        return Node(match, actors[0] if actors else None, left, node.steps_left - 1, node.recalls)

    def decisions(self, node: Node) -> list[int]:
        """Return the sorted ids of the legal actions of the player who is to act."""
        assert node.actor is not None
        return sorted(self._ids.of(actions_of(node.match.state, node.actor)))

    def chances(self, node: Node) -> list[tuple[int, float]]:
        """Return the sorted ids of chance's actions, each with its probability."""
        return self._ids.odds(chance_outcomes(node.match.state))

    def resampled(self, node: Node, seat: int, rng: Random) -> Node:
        """Return a node that the seat cannot tell from this. Others recall what was public."""
        view = node.match.view(seat)
        own, public = node.recall(seat), node.recall(SPECTATOR)
        deck = self.game.remembered_deck(self.start)
        state = api.sample_state(view, rng, deck=deck, events=own.events)
        match = _manual_match(state, node.decisions_left)
        viewers: list[Viewer] = [*range(view.players), SPECTATOR]
        recalls = {v: (own if v == seat else public)._replace(step=0) for v in viewers}
        return Node(match, node.actor, node.decisions_left, node.steps_left, recalls)


def _manual_match(state: AnyState, max_actions: int) -> Match[AnyState]:
    return Match.start(state, seed=0, max_actions=max_actions, manual_chance=True)
