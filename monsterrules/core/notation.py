"""Reading actions: the exact notation, and a person's loose typing."""

import unicodedata
from collections.abc import Sequence
from typing import Any, TypeVar

from attrs import NOTHING, fields

from monsterrules.core.actions import Action, ChanceAction
from monsterrules.core.errors import FormatError, IllegalActionError
from monsterrules.core.limits import MAX_ACTION_LENGTH
from monsterrules.core.words import listed, quote, slug

A = TypeVar("A", bound=Action)


def parse(kinds: Sequence[type[Action]], text: str) -> Any:
    """The action, of one of these kinds, that the text spells."""
    words = _short_text(text).casefold().split()
    verbs: dict[str, Any] = {kind.verb: kind for kind in kinds}
    if len(words) < 2 or words[1] not in verbs:
        raise FormatError(
            f"{quote(text)} is not an action. Write a seat or 'chance', then one of the verbs "
            f"{listed(verbs, 'or')}."
        )
    actor, verb, *arguments = words
    kind = verbs[verb]
    by_chance = issubclass(kind, ChanceAction)
    values, wanted = arguments if by_chance else [actor, *arguments], fields(kind)
    required = sum(f.default is NOTHING for f in wanted)
    if by_chance != (actor == "chance") or not required <= len(values) <= len(wanted):
        raise FormatError(f"{quote(text)} does not have the form '{_form(kind)}'.")
    try:
        return kind(*(_typed(word, f.type) for word, f in zip(values, wanted, strict=False)))
    except IllegalActionError as error:
        raise FormatError(f"{quote(text)} is not an action. {error.refusal.message}") from None


def _short_text(text: object) -> str:
    if not isinstance(text, str) or len(text) > MAX_ACTION_LENGTH:
        raise FormatError(
            f"An action is text of at most {MAX_ACTION_LENGTH:,} characters, not {quote(text)}."
        )
    return text


def _typed(word: str, kind: object) -> int | str:
    is_number = kind not in (str, str | None) and word.isascii() and word.isdigit()
    return int(word) if is_number else word


def _form(kind: Any) -> str:
    slots = [
        f.name.upper() if f.default is NOTHING else f"[{f.name.upper()}]"
        for f in fields(kind)
        if f.name != "seat"
    ]
    return " ".join(["chance" if issubclass(kind, ChanceAction) else "SEAT", kind.verb, *slots])


def meanings(text: str, actions: Sequence[A], kinds: Sequence[type[Action]]) -> tuple[A, ...]:
    """Those of one seat's actions that loose typing may mean. Exact matches hide the rest."""
    words = _loose_words(_short_text(text))
    verbs = [kind.verb for kind in kinds if not issubclass(kind, ChanceAction)]
    if len(words) > 1 and words[0].isdigit() and _starts_any(words[1], verbs):
        seat = words.pop(0)
        actions = [action for action in actions if str(action.seat) == seat]
    if not words:
        return ()
    if _starts_any(words[0], verbs):
        verb = words.pop(0)
        subjects = {a: a._arguments() for a in actions if a.verb.startswith(verb)}
    else:
        subjects = {action: action._subject() for action in actions}
    spelt = {action: _loose_words(" ".join(subject)) for action, subject in subjects.items()}
    exact = [action for action, full in spelt.items() if words and words == full]
    return tuple(exact or (action for action, full in spelt.items() if _abbreviates(words, full)))


def _loose_words(text: str) -> list[str]:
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
