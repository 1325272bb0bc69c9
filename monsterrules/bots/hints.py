"""Hints for a person: a good choice, and its reason in words that a child can follow."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf
from typing import Final, Generic, TypeVar

from attrs import frozen

from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.bots.reason import Reason
from monsterrules.bots.simple import actions_to_choose_from
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import ENGLISH, MessageFormatter
from monsterrules.core.describable import Describable, describe
from monsterrules.core.view import View

A = TypeVar("A")
S = TypeVar("S")

# An action's cost is the share of a win that it gives up, beside the expert's choice.
_EQUAL: Final = 0.001
_NEARLY_EQUAL: Final = 0.01
# Each kind of reason, with the most that following it may cost.
_PREFERENCE: Final = (
    ("winning", inf),
    ("obvious", _EQUAL),
    ("obvious", _NEARLY_EQUAL),
    ("other", _EQUAL),
    ("other", _NEARLY_EQUAL),
)

ALL_ALIKE: Final = N_("All your choices look equally good, so any of them is a guess.")
SEVERAL_ALIKE: Final = N_("Several choices look equally good.")
BEST_CHANCE: Final = N_("This leaves you the best chance of winning.")


@frozen
class Hint(Describable, Generic[A]):
    """What `hint` advises, and why.

    ``str(hint)`` gives the reasons in English, and `monsterrules.Narrator.say` translates them.
    """

    actions: tuple[A, ...]
    """The legal actions that it advises: at least one. If there are several, they are equally
    good, and a frontend should show them all."""
    reasons: tuple[str, ...]
    """Up to three short texts in English. If it advises against the obvious move, the first says
    why."""
    is_guess: bool = False
    """Whether the hint cannot tell which action to choose, as when that depends on secret ratings.
    A frontend should then show the reasons, and mark no action."""

    def _describe(self, formatter: MessageFormatter) -> str:
        return " ".join(map(formatter.word, self.reasons))

    def __str__(self) -> str:
        return describe(self, ENGLISH)


def hint(view: View[A, S]) -> Hint[A]:
    """Return a `Hint`: what to do, with a reason that a beginner can follow.

    Among the actions that `expert_bot` finds best or nearly so, it prefers what a beginner is
    taught, such as landing on a monster. It advises against that only when it can say why. It
    takes milliseconds, and uses nothing but the view.

    :param view: The view of a seat that is to act.
    :raises MonsterRulesError: If the viewer is not to act.

    >>> state = created.edit(created.new_game(), hands={0: ["mummy-head", "wild"]}, phase="play")
    >>> advice = mr.bots.hint(mr.view(state, 0))
    >>> print(*advice.actions)
    0 place mummy-head
    >>> print(advice)
    This adds a part that your monster needs.
    """
    actions, knowledge = actions_to_choose_from(view), KNOWLEDGE[view.game]
    if len(actions) == 1:
        return Hint(actions, (N_("This is your only choice."),))
    position = knowledge.face_down(view)
    scores = knowledge.expert_scores(position, actions, None)
    costs = {
        action: (max(scores) - score) * knowledge.SHARE_PER_POINT
        for action, score in zip(actions, scores, strict=True)
    }
    reasons = [reason for reason in knowledge.reasons(position, actions) if reason.actions]
    advised, said = _advice(reasons, costs, partial(knowledge.why_not, position))
    if secret := knowledge.what_is_secret(position, advised):
        return Hint(advised, (*said, secret), is_guess=True)
    if advised == actions and all(reason.kind == "other" for reason in reasons):
        return Hint(advised, (ALL_ALIKE,), is_guess=True)
    if len(advised) > 1:
        return Hint(advised, (*said, SEVERAL_ALIKE))
    return Hint(advised, said or (BEST_CHANCE,))


def _advice(
    reasons: Sequence[Reason[A]], costs: Mapping[A, float], why_not: Callable[[A, A], str | None]
) -> tuple[tuple[A, ...], tuple[str, ...]]:
    """Return the actions to advise, and why. It avoids an obvious one only if it can say why."""
    best = _best_reason(reasons, costs)
    advised = _cheapest(best.actions if best else [*costs], costs)
    said = (best.sentence,) if best else ()
    obvious = [reason for reason in reasons if reason.kind == "obvious"]
    if not obvious or (best and best.kind != "other"):
        return advised, said
    tempting = min(obvious, key=lambda reason: _cost(reason, costs))
    plain = _cheapest(tempting.actions, costs)
    if warning := why_not(plain[0], advised[0]):
        return advised, (warning, *said)
    return plain, (tempting.sentence,)


def _best_reason(reasons: Sequence[Reason[A]], costs: Mapping[A, float]) -> Reason[A] | None:
    """Return the first reason, in the order of preference, that speaks for a good enough action."""
    for kind, allowed in _PREFERENCE:
        for reason in reasons:
            if reason.kind == kind and _cost(reason, costs) <= allowed:
                return reason
    return None


def _cost(reason: Reason[A], costs: Mapping[A, float]) -> float:
    return min(costs[action] for action in reason.actions)


def _cheapest(actions: Sequence[A], costs: Mapping[A, float]) -> tuple[A, ...]:
    """Return the action that gives up least, and those that are as good."""
    least = min(costs[action] for action in actions)
    return tuple([action for action in actions if costs[action] <= least + _EQUAL])
