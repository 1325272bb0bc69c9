"""The bots that do not search."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.common.checks import check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actors import SPECTATOR
from monsterrules.core.state import check_view
from monsterrules.core.view import View

A = TypeVar("A")
S = TypeVar("S")


def actions_to_choose_from(view: View[A, S]) -> tuple[A, ...]:
    """Return the view's legal actions, or raise an error if it is no view or has none."""
    if check_view(view).legal_actions:
        return view.legal_actions
    if view.outcome:
        cause = "The game is over."
    elif view.seat is SPECTATOR:
        cause = "This is a spectator's view."
    else:
        cause = f"Seat {view.seat} is not to act."
    raise MonsterRulesError(f"{cause} A bot needs the view of a seat that is to act.")


def choices(view: View[A, S], rng: Random) -> tuple[A, ...]:
    """Check a bot's two arguments, and return the actions that it may choose from."""
    check_type(rng, Random, "rng", MonsterRulesError)
    return actions_to_choose_from(view)


def best_of(actions: Sequence[A], scores: Sequence[float], rng: Random) -> A:
    """Return the action with the highest score, choosing at random among equals."""
    best = max(scores)
    return rng.choice([a for a, score in zip(actions, scores, strict=True) if score == best])


def random_bot(view: View[A, S], rng: Random) -> A:
    """Return any of the view's legal actions, with equal odds.

    :param view: The view of a seat that is to act.
    :param rng: The source of all the bot's luck.
    :raises MonsterRulesError: If the viewer is not to act.

    >>> from random import Random
    >>> view = mr.Match.start(created.new_game(), seed=1).view(0)
    >>> mr.bots.random_bot(view, Random(1)) in view.legal_actions
    True
    """
    actions = choices(view, rng)
    return rng.choice(actions)


def heuristic_bot(view: View[A, S], rng: Random) -> A:
    """Return the action that looks best by rules of thumb, without looking ahead.

    In pocket it starts every battle that it can, since the challenger wins ties, and otherwise
    gathers cards. In created it builds, steals what it needs, and keeps the cards that it can use.
    Other bots are measured against it, so its play stays the same from release to release.

    :param view: The view of a seat that is to act.
    :param rng: Chooses among actions that look equally good.
    :raises MonsterRulesError: If the viewer is not to act.

    >>> from random import Random
    >>> state = created.edit(created.new_game(), hands={0: ["mummy-head", "wild"]}, phase="play")
    >>> print(mr.bots.heuristic_bot(mr.view(state, 0), Random(1)))
    0 place mummy-head
    """
    actions = choices(view, rng)
    return best_of(actions, KNOWLEDGE[view.game].heuristic_scores(view), rng)
