"""What a person's loose typing may mean."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from attrs import evolve

from monsterrules import api
from monsterrules.common.checks import check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actions import Resign
from monsterrules.core.choices import Choice
from monsterrules.core.game import cited
from monsterrules.core.rulebook import implements
from monsterrules.core.view import View
from monsterrules.loose_typing import spelt_out
from monsterrules.loose_typing.reading import Reader
from monsterrules.narrator import GameFormatter

A = TypeVar("A")


@implements(*cited("actors"))
def suggest(
    view: View[A, Any],
    text: str,
    *,
    names: Sequence[str] | None = None,
    or_illegal: bool = False,
    near: bool = False,
) -> tuple[A, ...]:
    """The viewer's legal actions that a person's loose typing may mean. Just one is safe to play.

    Words come in any order, may be cut short or left out, and may be everyday ones: "give bob
    ogre", "go to e4", "steal bob's body". Notation and labels are understood too. Nothing costly is
    guessed: a discard needs its verb, `Resign` the whole word, a verb of notation is never changed,
    and the full name of one card or player never stands for another.

    :param names: The players' names, so that a rival can be named.
    :param or_illegal: If no legal action fits, give the one that the text spells out in full, so
        that playing it brings a refusal that says why.
    :param near: If no legal action fits, give those that the text is a near miss for, such as
        "kracken". They are guesses: offer them with "Did you mean", and never play one unasked.
    """
    reader = Reader(check_type(view, View, "view", MonsterRulesError), names)
    choices = offered(view, GameFormatter(view, names))
    return understood(reader, text, view.seat, choices, or_illegal=or_illegal, near=near)


def offered(view: View[Any, Any], formatter: GameFormatter) -> list[Choice[Any]]:
    """The viewer's choices as a narrator labels them, and to resign if that is allowed."""
    choices = list(api.choices(view))
    if isinstance(view.seat, int) and not api.why_illegal(view, Resign(view.seat)):
        choices.append(Choice(Resign(view.seat), Resign.verb, ""))
    return [evolve(choice, label=formatter.say(choice)) for choice in choices]


def understood(
    reader: Reader,
    text: str,
    actor: object,
    choices: Sequence[Choice[Any]],
    *,
    or_illegal: bool = False,
    near: bool = False,
) -> tuple[Any, ...]:
    """As `suggest`, for any actor's choices: a referee types chance's too."""
    if found := reader.meanings(text, choices):
        return found

    def refused(actions: Iterator[Any]) -> tuple[Any, ...]:
        # A legal one was turned down above for a reason, such as the wrong rival.
        allowed = {choice.action for choice in choices}
        return next((() if action in allowed else (action,) for action in actions), ())

    if or_illegal and (found := refused(spelt_out.of_known_things(reader, text, actor))):
        return found
    if (near or or_illegal) and (found := reader.meanings(text, choices, near=True)):
        return found if near else ()
    return refused(spelt_out.of_anything(reader, text, actor)) if or_illegal else ()
