"""Advice: what each action is worth."""

from collections.abc import Iterable, Mapping
from math import fsum
from random import Random
from typing import Any, TypeVar

from monsterrules import api
from monsterrules.bots.report import Estimate, wilson
from monsterrules.bots.search import _judge
from monsterrules.bots.simple import choices
from monsterrules.core.errors import InvalidSetupError
from monsterrules.core.events import Event
from monsterrules.core.values import whole
from monsterrules.core.view import View
from monsterrules.pocket import Deck

A = TypeVar("A")


def analyse(
    view: View[A, Any],
    rng: Random,
    *,
    playouts: int = 400,
    events: Iterable[Event] = (),
    deck: Deck | None = None,
) -> Mapping[A, Estimate]:
    """The viewer's share of the win after each of its legal actions, best first."""
    actions: tuple[Any, ...] = choices(view, rng)
    rounds = max(whole(playouts, "playouts", InvalidSetupError, 1) // len(actions), 1)
    shares: dict[A, list[float]] = {action: [] for action in actions}
    for _ in range(rounds):
        world = api.sample_state(view, rng, deck=deck)
        for action in actions:
            state = api.apply(world, action)
            for _ in range(10):
                if api.to_act(state):
                    state = api.apply(state, api.random_action(state, rng))
            shares[action].append(_judge(state)[action.seat])
    found = {action: wilson(fsum(shares[action]), rounds) for action in actions}
    return dict(sorted(found.items(), key=lambda item: -item[1].value))
