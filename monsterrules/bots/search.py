"""Information-set Monte Carlo tree search, from one observer's point of view."""

from math import exp, fsum, log, sqrt
from random import Random
from typing import Final, TypeVar

from attrs import Factory, define, field, frozen

from monsterrules import api
from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.bots.simple import choices
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.actors import CHANCE, Viewer
from monsterrules.core.outcome import win_share
from monsterrules.core.state import AnyState, S, position_of
from monsterrules.core.view import View

A = TypeVar("A")

EXPLORATION: Final = 0.3
PRIOR_WEIGHT: Final = 1.0  # the weight of the heuristic's choice, which fades as visits grow
SAMPLE_USES: Final = 4  # sampling a state costs more than an iteration from it
ROLLOUT: Final = 4  # random steps for each seat after the tree, before the position is judged
DEEPEST: Final = 200  # steps down the tree; where no leader can move again, chance would never stop


@define
class _Node:
    children: dict[object, "_Node"] = Factory(dict)
    visits: int = 0
    available: int = 0  # the iterations in which this action was legal
    reward: float = 0.0  # for the seat that chose it
    prior: float = 0.0

    def priority(self) -> float:
        # One imagined even game keeps a new action from always being tried first.
        mean = (self.reward + 0.5) / (self.visits + 1)
        bonus = EXPLORATION * sqrt(log(self.available + 1) / (self.visits + 1))
        return mean + bonus + PRIOR_WEIGHT * self.prior / sqrt(self.visits + 1)


def _to_iterations(value: int) -> int:
    return check_int(value, "iterations", InvalidSetupError, 1)


@frozen
class SearchBot:
    """A bot that plays by information-set Monte Carlo tree search.

    Call it with a view and a `random.Random`, as you would any bot.

    Each iteration takes a state from `~monsterrules.sample_state`, follows one shared tree, plays
    a few random steps and judges the scores. It tries the heuristic's choices first.

    :raises InvalidSetupError: If ``iterations`` is not a whole number of at least 1.

    >>> from random import Random
    >>> view = mr.Match.start(created.new_game(), seed=1).view(0)
    >>> mr.bots.SearchBot(iterations=20)(view, Random(1)) in view.legal_actions
    True
    """

    iterations: int = field(default=200, converter=_to_iterations)
    """How many times it follows the tree for each decision. More is slower and stronger."""

    def __call__(self, view: View[A, S], rng: Random) -> A:
        actions = choices(view, rng)
        if len(actions) == 1:
            return actions[0]
        scores = KNOWLEDGE[view.game].heuristic_scores(view)
        root = _Node(
            {a: _Node(prior=s == max(scores)) for a, s in zip(actions, scores, strict=True)}
        )
        for iteration in range(self.iterations):
            if iteration % SAMPLE_USES == 0:
                sample = api.sample_state(view, rng)
            _iterate(root, sample, view.seat, rng)
        return max(actions, key=lambda a: (root.children[a].visits, root.children[a].reward))


def _iterate(node: _Node, state: AnyState, me: Viewer, rng: Random) -> None:
    path: list[tuple[_Node, int]] = []
    for _ in range(DEEPEST):
        actors, left_the_tree = api.to_act(state), path and not path[-1][0].visits
        if not actors or left_the_tree:
            break
        # In a battle I pick first, so that my choice cannot rest on a pick that I have not seen.
        actor = me if me in actors else actors[0]
        if actor is CHANCE:
            action = api.random_action(state, rng)
            node = node.children.setdefault(action if _sees(state, action, me) else None, _Node())
        else:
            own = [action for action in api.legal_actions(state) if action.seat == actor]
            action, node = _select(node, own, rng)
            path.append((node, action.seat))
        state = api.apply(state, action)
    for _ in range(ROLLOUT * state.players):
        if api.to_act(state):
            state = api.apply(state, api.random_action(state, rng))
    rewards = _shares(state)
    for node, seat in path:
        node.visits += 1
        node.reward += rewards[seat]


def _sees(state: AnyState, action: object, me: Viewer) -> bool:
    """Return whether I would learn this result of chance. All unseen results share one branch."""
    # Only the player whose turn it is can learn more from chance than the others do.
    return me == state.turn or (
        api.events(state, action, me) == api.events(state, action, state.turn)
    )


def _select(node: _Node, actions: list[A], rng: Random) -> tuple[A, _Node]:
    rng.shuffle(actions)
    edges = [(action, node.children.setdefault(action, _Node())) for action in actions]
    for _, child in edges:
        child.available += 1
    return max(edges, key=lambda edge: edge[1].priority())


def _shares(state: AnyState) -> list[float]:
    """Return each seat's share of the win, or a guess at it."""
    seats = range(state.players)
    if outcome := api.outcome(state):
        return [win_share(outcome, seat) if outcome.winners else 1 / len(seats) for seat in seats]
    points = [KNOWLEDGE[state.game].progress(position_of(state), seat) for seat in seats]
    weights = [0 if seat in state.resigned else exp(points[seat] / 2) for seat in seats]
    return [weight / fsum(weights) for weight in weights]
