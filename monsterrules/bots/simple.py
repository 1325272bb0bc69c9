"""The bots that do not search."""

from random import Random
from typing import Any, TypeVar

from monsterrules import pocket
from monsterrules.bots.created import thumb as created_sense
from monsterrules.bots.pocket import thumb as pocket_sense
from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.values import instance
from monsterrules.core.view import View

A = TypeVar("A")


def choices(view: View[A, Any], rng: Random) -> tuple[A, ...]:
    instance(rng, Random, "rng", MonsterRulesError)
    if not instance(view, View, "A bot's view", MonsterRulesError).legal_actions:
        raise MonsterRulesError("A bot needs the view of a seat that is to act.")
    return view.legal_actions


def appeal(view: Any) -> list[float]:
    """How good each of the view's legal actions looks at a glance."""
    sense = pocket_sense.appeal if isinstance(view, pocket.View) else created_sense.appeal
    return [sense(view, action) for action in view.legal_actions]


def random_bot(view: View[A, Any], rng: Random) -> A:
    """Any legal action, with equal odds."""
    actions = choices(view, rng)
    return rng.choice(actions)


def heuristic_bot(view: View[A, Any], rng: Random) -> A:
    """The action that looks best by rules of thumb, without looking ahead.

    In pocket it starts every battle that it can, since the challenger wins ties, and otherwise
    gathers cards. In created it builds, steals what it needs, and keeps the cards that it can use.
    """
    actions, scores = choices(view, rng), appeal(view)
    best = max(scores)
    return rng.choice([a for a, score in zip(actions, scores, strict=True) if score == best])
