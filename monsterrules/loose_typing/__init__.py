"""Finding the actions that a person may mean by loosely typed words."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from attrs import evolve

from monsterrules import api
from monsterrules.api import WHO_ACTS
from monsterrules.core.actions import Action, Resign
from monsterrules.core.choices import Choice
from monsterrules.core.state import check_view
from monsterrules.core.view import AnyView, View
from monsterrules.loose_typing import spelt_out
from monsterrules.loose_typing.reading import Reader
from monsterrules.words.narrator import GameFormatter
from monsterrules.words.rulebook import implements

A = TypeVar("A")


@implements(*WHO_ACTS)
def suggest(
    view: View[A, object],
    text: str,
    *,
    names: Sequence[str] | None = None,
    or_illegal: bool = False,
    near: bool = False,
) -> tuple[A, ...]:
    """Return the viewer's legal actions that a person's loosely typed text may mean.

    Words come in any order, may be cut short or left out, and may be everyday ones: "give bob
    ogre", "go to e4", "steal bob's body". Notation and labels are understood too. Nothing costly is
    guessed: a discard needs its verb, `Resign` the whole word, a verb of notation is never changed,
    and the full name of one card or player never stands for another.

    >>> state = pocket.new_game(card_count=1)
    >>> for line in "deal tengu", "lay e3", "spin 2":
    ...     state = mr.apply(state, mr.parse_action(state, f"chance {line}"))
    >>> [str(action) for action in mr.suggest(mr.view(state, 0), "go to E3")]
    ['0 move e3']

    :param view: The view of the player who is typing.
    :param text: What they typed.
    :param names: The players' names, so that a rival can be named.
    :param or_illegal: If no legal action fits, give the one that the text spells out in full, so
        that playing it brings a refusal that says why.
    :param near: If no legal action fits, give those that the text is a near miss for, such as
        "kracken". They are guesses: offer them with "Did you mean", and never play one unasked.
    :returns: No action if the text fits none, and several if it is ambiguous. It is safe to play
        the result only if there is exactly one.
    :raises FormatError: If the text is not a string, or is longer than 1,000 characters.

    Rules:
        - pocket.turn.actor: Acting out of turn
        - created.turn.actor: Acting out of turn
    """
    reader = Reader(check_view(view), names)
    choices = labelled_choices(view, GameFormatter(view, names))
    return interpret(reader, text, view.seat, choices, or_illegal=or_illegal, near=near)


def labelled_choices(view: AnyView, formatter: GameFormatter) -> list[Choice[Any]]:
    """Return the viewer's choices with the formatter's labels, and `Resign` if it is legal."""
    choices = list(api.choices(view))
    if isinstance(view.seat, int) and not api.why_illegal(view, Resign(view.seat)):
        choices.append(Choice(Resign(view.seat), Resign.verb, ""))
    return [evolve(choice, label=formatter.say(choice)) for choice in choices]


def interpret(
    reader: Reader,
    text: str,
    actor: object,
    choices: Sequence[Choice[Action]],
    *,
    or_illegal: bool = False,
    near: bool = False,
) -> tuple[Any, ...]:
    """Do what `suggest` does, but for any actor's choices: a referee also types chance's."""
    if found := reader.meanings(text, choices):
        return found

    def refused(actions: Iterator[Action]) -> tuple[Action, ...]:
        # A legal one was turned down above for a reason, such as the wrong rival.
        allowed = {choice.action for choice in choices}
        return next((() if action in allowed else (action,) for action in actions), ())

    if or_illegal and (found := refused(spelt_out.of_known_things(reader, text, actor))):
        return found
    if (near or or_illegal) and (found := reader.meanings(text, choices, near=True)):
        return found if near else ()
    return refused(spelt_out.of_anything(reader, text, actor)) if or_illegal else ()
