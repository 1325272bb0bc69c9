"""Reading a person's loose typing."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from monsterrules.core.actions import Action, ChanceAction
from monsterrules.core.errors import FormatError
from monsterrules.core.notation import parse, short_text
from monsterrules.core.words import player_name, slug

Names = Sequence[str] | None


def meanings(
    text: str, actions: Sequence[Any], kinds: Sequence[type[Action]], names: Names
) -> tuple[Any, ...]:
    """Those of one seat's actions that the text may mean. Exact matches hide the rest."""
    words = _plain_words(short_text(text))
    verbs = [kind.verb for kind in kinds if not issubclass(kind, ChanceAction)]
    if len(words) > 1 and words[0].isdigit() and _starts_any(words[1], verbs):
        seat = words.pop(0)
        actions = [action for action in actions if str(action.seat) == seat]
    if not words:
        return ()
    # Each action is spelt as in notation, and as on its label.
    if _starts_any(words[0], verbs):
        verb = words.pop(0)
        spelt = {
            a: [_plain_words(" ".join(a._arguments())), _plain_words(a.describe(names))[1:]]
            for a in actions
            if a.verb.startswith(verb)
        }
    else:
        spelt = {
            a: [_plain_words(" ".join(a._subject())), _plain_words(a.describe(names))]
            for a in actions
        }
    exact = [action for action, forms in spelt.items() if words and words in forms]
    return tuple(exact or (a for a in spelt if any(_abbreviates(words, form) for form in spelt[a])))


def literal_meaning(
    text: str, view: Any, kinds: Sequence[type[Action]], names: Names
) -> tuple[Any, ...]:
    """The action that the text spells out in full, legal or not."""
    words = [word for word in slug(text).split("-") if word not in ("", "to", "at", "steal")]
    words = words[1:] if words[:1] == [str(view.seat)] else words
    if view.phase in (kind.verb for kind in kinds) and len(words) == 1 and words[0][-1].isdigit():
        words.insert(0, view.phase)  # a bare space or seat, where the phase is named for its verb
    for seat in range(view.players):
        name = slug(player_name(names, seat)).split("-")
        if words[:1] in (["give"], ["challenge"]) and words[1:][-len(name) :] == name:
            words[-len(name) :] = [str(seat)]
    verb, *rest = words or [""]
    # The arguments as they stand; as one name; or as a name and then a seat.
    for arguments in rest, ["-".join(rest)], ["-".join(rest[:-1]), *rest[-1:]]:
        with suppress(FormatError):
            return (parse(kinds, " ".join([str(view.seat), verb, *arguments])),)
    return ()


def _plain_words(text: str) -> list[str]:
    """The words of a text, without case, punctuation or accents."""
    letters = unicodedata.normalize("NFD", slug(text))
    return "".join(c for c in letters if not unicodedata.combining(c)).replace("-", " ").split()


def _starts_any(prefix: str, words: Sequence[str]) -> bool:
    return any(word.startswith(prefix) for word in words)


def _abbreviates(typed: list[str], full: list[str]) -> bool:
    """Whether each typed word begins one of the full words, in order."""
    rest = iter(full)
    # "a1" is not short for "a10": a number is typed whole.
    return all(
        any(word == start if start[-1].isdigit() else word.startswith(start) for word in rest)
        for start in typed
    )
