"""Hints for a person: the expert's choice, and its reason in plain words."""

from typing import Final, Generic, TypeVar

from attrs import frozen

from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.bots.simple import actions_to_choose_from
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import ENGLISH, MessageFormatter
from monsterrules.core.describable import Describable, describe
from monsterrules.core.view import View

A = TypeVar("A")
S = TypeVar("S")

_ALIKE: Final = 0.001  # actions that differ by less than this share of a win are equally good


@frozen
class Hint(Describable, Generic[A]):
    """What `hint` advises, and why.

    ``str(hint)`` gives the reasons in English, and `monsterrules.Narrator.say` translates them.
    """

    actions: tuple[A, ...]
    """The best legal actions. There are several if the expert finds them equally good, and then
    a frontend should show them all, because naming one would pass a guess off as advice."""
    reasons: tuple[str, ...]
    """One or two short sentences in English. They say so when the choices are alike."""
    is_guess: bool = False
    """Whether the hint cannot tell which action to choose, as when that depends on secret ratings.
    A frontend should then show the reasons, and mark no action."""

    def _describe(self, formatter: MessageFormatter) -> str:
        return " ".join(map(formatter.word, self.reasons))

    def __str__(self) -> str:
        return describe(self, ENGLISH)


def hint(view: View[A, S]) -> Hint[A]:
    """Return the actions that `expert_bot` likes best, with a reason that a player can follow.

    It takes about as long as one of the expert's moves, and uses nothing but the view.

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
    least = max(scores) - _ALIKE / knowledge.SHARE_PER_POINT
    best = tuple(action for action, score in zip(actions, scores, strict=True) if score >= least)
    if len(best) == len(actions):
        guess = N_("All your choices look equally good, so any of them is a guess.")
        return Hint(best, (*knowledge.why_alike(position), guess), is_guess=True)
    found = {knowledge.reason(position, action, actions) for action in best}
    # A reason is given only if it is true of every action that is advised.
    reasons = [reason for reason in found if reason and len(found) == 1]
    if len(best) > 1:
        reasons.append(N_("Several choices look equally good."))
    return Hint(best, tuple(reasons) or (N_("This leaves you the best chance of winning."),))
