"""A game as OpenSpiel sees it: a finite tree whose edges are ids, and what each player recalls."""

from collections.abc import Mapping
from random import Random
from typing import Any, Final, NamedTuple, Self

from attrs import define

from monsterrules import api
from monsterrules.adapters.encoding import Encoding
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor, Viewer
from monsterrules.core.events import Event
from monsterrules.core.game_files import game_file
from monsterrules.core.state import AnyState, actions_of, chance_outcomes
from monsterrules.hosting.match import Match

_LARGEST: Final = 2**31 - 1  # OpenSpiel counts in a C++ int


class Recall(NamedTuple):
    """All that one viewer has seen happen, up to a step of a node's match."""

    step: int = 0
    events: tuple[Event, ...] = ()
    text: str = ""


@define(eq=False)
class Node:
    """One history. Nothing changes in it but `recalls`, which is filled in as it is asked for."""

    match: Match[Any]
    actor: Actor | None  # the lower seat in a battle, and None at the end
    decisions_left: int
    steps_left: int
    recalls: Mapping[Viewer, Recall]

    def recall(self, viewer: Viewer) -> Recall:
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
    """All the histories from one start, up to a horizon."""

    def __init__(self, start: AnyState, max_actions: int, max_history: int) -> None:
        self.start, self.game_file = start, game_file(__package__, start.game)
        self.encoding = Encoding(api.view(start, SPECTATOR))
        self.chance_count: int = self.encoding.chance_count - self.game_file.spare_chances(start)
        decisions = check_int(max_actions, "max_actions", InvalidSetupError, 1, _LARGEST // 2)
        self.max_history = check_int(
            max_history, "max_history", InvalidSetupError, 0, _LARGEST // 2
        )
        steps = self.max_history or _LARGEST
        self.most_decisions = min(decisions, steps)
        # One run of chance comes before each decision, and none after the last that is allowed.
        runs = self.most_decisions * self.game_file.longest_chance_run(start)
        self.most_chances = min(runs, steps, _LARGEST - self.most_decisions)
        match = _host(start, self.most_decisions)
        self.root = Node(match, match.to_act[0], self.most_decisions, steps, {})

    def child(self, node: Node, id: int) -> Node:
        if (actor := node.actor) is None:
            raise MonsterRulesError("The game is over, so no action can be applied.")
        match = node.match.play(self.encoding.action(id, actor), seat=actor)
        actors = match.to_act if node.steps_left > 1 else ()
        left = node.decisions_left - (actor is not CHANCE)
        return Node(match, actors[0] if actors else None, left, node.steps_left - 1, node.recalls)

    def decisions(self, node: Node) -> list[int]:
        actions = actions_of(node.match.state, node.actor)
        return sorted(self.encoding._ids_of(actions))

    def chances(self, node: Node) -> list[tuple[int, float]]:
        return self.encoding._odds(chance_outcomes(node.match.state))

    def resampled(self, node: Node, seat: int, rng: Random) -> Node:
        """A node that the seat cannot tell from this. The others recall only what was public."""
        view = node.match.view(seat)
        own, public = node.recall(seat), node.recall(SPECTATOR)
        fixed = self.game_file.common_knowledge(self.start)
        match = _host(api.sample_state(view, rng, events=own.events, **fixed), node.decisions_left)
        viewers: list[Viewer] = [*range(view.players), SPECTATOR]
        recalls = {v: (own if v == seat else public)._replace(step=0) for v in viewers}
        return Node(match, node.actor, node.decisions_left, node.steps_left, recalls)


def _host(state: AnyState, max_actions: int) -> Match[Any]:
    return Match.start(state, seed=0, max_actions=max_actions, manual_chance=True)
