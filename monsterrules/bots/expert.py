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
    """`expert_bot`, with what it remembers of the cards. Call it as you would any bot."""

    deck: Deck | None = field(default=None, converter=_to_deck)
    """In pocket, the cards whose ratings it knows, as a veteran of the game would."""

    def __call__(self, view: View[A, S], rng: Random) -> A:
        actions, knowledge = choices(view, rng), KNOWLEDGE[view.game]
        scores = knowledge.expert_scores(knowledge.face_down(view), actions, self.deck)
        return best_of(actions, scores, rng)


def expert_bot(view: View[A, S], rng: Random) -> A:
    """The strongest bot, for any number of players and any options."""
    return Expert()(view, rng)
