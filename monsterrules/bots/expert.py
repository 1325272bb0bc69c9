"""The strongest bot."""

from random import Random
from typing import TypeVar

from attrs import field, frozen

from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.bots.simple import best_of, choices
from monsterrules.common.checks import check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.view import View
from monsterrules.pocket import Deck

A = TypeVar("A")
S = TypeVar("S")


def _to_deck(value: Deck | None) -> Deck | None:
    return None if value is None else check_type(value, Deck, "deck", InvalidSetupError)


@frozen
class Expert:
    """A bot that plays as `expert_bot` does, and can also know the ratings of pocket's cards.

    Call it with a view and a `random.Random`, as you would any bot.

    :raises InvalidSetupError: If ``deck`` is not a `monsterrules.pocket.Deck`.

    >>> match = mr.Match.start(pocket.new_game(card_count=4), seed=1)
    >>> end = mr.bots.play_out(match, [mr.bots.Expert(pocket.DECK), mr.bots.random_bot])
    >>> end.outcome.reason.value
    'armies_spent'
    """

    deck: Deck | None = field(default=None, converter=_to_deck)
    """In pocket, the cards whose ratings it knows, as a veteran of the game would."""

    def __call__(self, view: View[A, S], rng: Random) -> A:
        actions, knowledge = choices(view, rng), KNOWLEDGE[view.game]
        scores = knowledge.expert_scores(knowledge.face_down(view), actions, self.deck)
        return best_of(actions, scores, rng)


def expert_bot(view: View[A, S], rng: Random) -> A:
    """Return the action that the strongest bot chooses, for any number of players and options.

    :param view: The view of a seat that is to act.
    :param rng: Chooses among actions that are equally good.
    :raises MonsterRulesError: If the viewer is not to act.

    >>> from random import Random
    >>> state = created.edit(created.new_game(), hands={0: ["mummy-head", "wild"]}, phase="play")
    >>> print(mr.bots.expert_bot(mr.view(state, 0), Random(1)))
    0 place mummy-head
    """
    return Expert()(view, rng)
