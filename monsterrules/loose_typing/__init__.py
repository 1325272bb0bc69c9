"""What a person's loose typing may mean."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from monsterrules.api import sample_state, why_illegal
from monsterrules.core.actions import Resign
from monsterrules.core.actors import SPECTATOR
from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.game import GAMES
from monsterrules.core.rulebook import implements
from monsterrules.core.values import instance
from monsterrules.core.view import View
from monsterrules.loose_typing import reading

A = TypeVar("A")


@implements("pocket.turn.actor", "created.turn.actor")
def suggest(
    view: View[A, Any], text: str, *, names: Sequence[str] | None = None, or_illegal: bool = False
) -> tuple[A, ...]:
    """The viewer's legal actions that a person's loose typing may mean.

    The seat and the verb may be left out, words may be cut short, and printed names and labels are
    understood. A verb that is typed is never changed. `Resign` is offered only for the whole word.

    :param names: The players' names, so that a rival can be named.
    :param or_illegal: If no legal action fits, give the one that the text spells out in full, so
        that playing it brings a refusal that says why.
    """
    instance(view, View, "view", MonsterRulesError)
    actions: tuple[Any, ...] = view.legal_actions
    kinds = GAMES[view.game].actions
    asks_to_resign = isinstance(text, str) and Resign.verb in text.lower().split()
    if asks_to_resign and view.seat is not SPECTATOR and not view.outcome:
        # No secret bears on a resignation, so any state with this view will answer.
        resign, state = Resign(view.seat), sample_state(view, Random(0))
        actions += () if why_illegal(state, resign) else (resign,)
    found = reading.meanings(text, actions, kinds, names)
    return reading.literal_meaning(text, view, kinds, names) if or_illegal and not found else found
