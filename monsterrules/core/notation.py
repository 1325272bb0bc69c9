"""Reading an action from its notation."""

from collections.abc import Sequence

from attrs import NOTHING, fields

from monsterrules.common.errors import FormatError, IllegalActionError
from monsterrules.common.limits import MAX_ACTION_LENGTH
from monsterrules.common.words import listed, quote
from monsterrules.core.actions import Action, ChanceAction


def parse(kinds: Sequence[type[Action]], text: object) -> Action:
    """Return the action, of one of these kinds, that the text spells."""
    words = short_text(text).casefold().split()
    verbs = {kind.verb: kind for kind in kinds}
    if words and words[0] in verbs:
        raise _without_actor(verbs[words[0]], words, text)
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


def _without_actor(kind: type[Action], words: list[str], text: object) -> FormatError:
    """Return the error for text that begins with its verb, with the mended text as an example."""
    actor = "chance" if issubclass(kind, ChanceAction) else "0"
    try:
        example = str(parse([kind], " ".join([actor, *words])))
    except FormatError:
        example = _form(kind)
    return FormatError(f"{quote(text)} is not an action. Say who acts first: {quote(example)}.")


def short_text(text: object) -> str:
    """Return the argument if it is text that is short enough to be an action."""
    if not isinstance(text, str) or len(text) > MAX_ACTION_LENGTH:
        raise FormatError(
            f"An action is text of at most {MAX_ACTION_LENGTH:,} characters, not {quote(text)}."
        )
    return text


def _typed(word: str, kind: object) -> int | str:
    is_number = kind not in (str, str | None) and word.isascii() and word.isdigit()
    return int(word) if is_number else word


def _form(kind: type[Action]) -> str:
    slots = [
        f.name.upper() if f.default is NOTHING else f"[{f.name.upper()}]"
        for f in fields(kind)
        if f.name != "seat"
    ]
    return " ".join(["chance" if issubclass(kind, ChanceAction) else "SEAT", kind.verb, *slots])
