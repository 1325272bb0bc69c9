"""Sentences in a language, filled in with the players' names and the cards' titles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from string import Formatter
from typing import Any, ClassVar, Protocol

from attrs import fields

from monsterrules.common.checks import as_integer, instance
from monsterrules.common.errors import MonsterRulesError, WrongKindError
from monsterrules.common.words import player_name, quote, spoken


class Translations(Protocol):
    """What is used of a `gettext` catalogue."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


def N_(text: str) -> str:
    """Mark text for the template, where it is written before there is a voice to say it."""
    return text


class Voice:
    """Says sentences. The name of a placeholder tells how its value is said: see `_SAID_AS`."""

    def __init__(
        self,
        view: Any = None,
        names: Sequence[str] | None = None,
        translations: Translations | None = None,
    ) -> None:
        if view is not None and names is not None:
            player_name(names, view.players - 1)
        if translations is not None and not all(
            callable(getattr(translations, method, None)) for method in ("gettext", "ngettext")
        ):
            raise MonsterRulesError(
                "translations must be a catalogue, such as gettext.translation() gives, "
                f"not {quote(translations)}."
            )
        self._view, self._names, self._translations = view, names, translations

    def gettext(self, sentence: str, /, **values: object) -> str:
        """A sentence from the catalogue, with its ``{placeholders}`` filled in.

        ``seat`` and ``rival`` are said as players' names, ``seats`` as a list of them, ``card``
        and ``part`` as titles, and ``territory`` in translation. Other values are put in as text.
        """
        instance(sentence, str, "A sentence", WrongKindError)
        return self._filled(self._word(sentence), sentence, values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """As `gettext`, in the form that the language has for a number, which is ``{count}``."""
        for sentence in singular, plural:
            instance(sentence, str, "A sentence", WrongKindError)
        if as_integer(count) is None:
            raise WrongKindError(f"count must be a whole number, not {quote(count)}.")
        english = local = singular if count == 1 else plural
        if self._translations is not None:
            local = self._translations.ngettext(singular, plural, count)
        return self._filled(local, english, {"count": count, **values})

    def _filled(self, local: str, english: str, values: Mapping[str, object]) -> str:
        """A translation whose placeholders are wrong gives way to the English."""
        for text in local, english:
            wanted = placeholders(text)
            if text and wanted is not None and wanted <= values.keys():
                said = {
                    name: _SAID_AS[name](self, values[name]) if name in _SAID_AS else values[name]
                    for name in wanted
                }
                return text.format_map(said)
        raise MonsterRulesError(
            f"The sentence {quote(english)} needs a value for each placeholder, and each "
            "placeholder must be a plain name in braces."
        )

    def _word(self, text: object) -> str:
        """Text without placeholders, in translation."""
        # A catalogue's entry for the empty text is its header.
        if self._translations is None or type(text) is int or text == "":
            return str(text)
        return self._translations.gettext(str(text)) or str(text)

    def _player(self, seat: Any) -> str:
        if (number := as_integer(seat)) is None:
            return str(seat)
        # A refusal can speak of a seat that the game does not have.
        if self._names is None or (self._view is not None and not 0 <= number < self._view.players):
            return self.gettext("Seat {number}", number=number)
        return player_name(self._names, number)

    def _actor(self, actor: Any) -> str:
        """A player or chance, in the middle of a sentence."""
        if not isinstance(actor, int):
            return self.gettext("chance")
        if self._names is None:
            return self.gettext("seat {number}", number=actor)
        return self._player(actor)

    def _title(self, card: object) -> str:
        title: str = spoken(str(card)) if self._view is None else self._view._title(str(card), self)
        return title

    def _series(self, items: Iterable[str]) -> str:
        """a, b, c"""
        first, *rest = [*items] or [""]
        return reduce(
            lambda a, b: self.gettext("{first}, {second}", first=a, second=b), rest, first
        )

    def _all_of(self, items: Iterable[str]) -> str:
        """a, b and c"""
        *most, last = [*items] or [""]
        if not most:
            return last
        return self.gettext("{first} and {second}", first=self._series(most), second=last)


ENGLISH = Voice()

_SAID_AS: dict[str, Callable[[Voice, Any], str]] = {
    "seat": Voice._player,
    "rival": Voice._player,
    "seats": lambda voice, seats: voice._all_of(map(voice._player, seats)),
    "actor": Voice._actor,
    "to_act": lambda voice, actors: voice._all_of(map(voice._actor, actors)),
    "card": Voice._title,
    "other_card": Voice._title,
    "part": Voice._title,
    "territory": Voice._word,
    "rating": Voice._word,
    "other_rating": Voice._word,
    "result": Voice._word,
    "verb": Voice._word,
}


@lru_cache(maxsize=2048)
def placeholders(text: str) -> frozenset[str] | None:
    """The names in braces, or None if a brace holds anything but a plain name."""
    try:
        found = [rest for _, *rest in Formatter().parse(text) if rest[0] is not None]
    except ValueError:
        return None
    if any(not str(name).isidentifier() or spec or conversion for name, spec, conversion in found):
        return None
    return frozenset(str(name) for name, _, _ in found)


class Sayable:
    """What has words of its own: a phrase, with its fields for placeholders."""

    __slots__ = ()

    _phrase: ClassVar[str]

    def _words(self, voice: Voice) -> str:
        return voice.gettext(self._phrase, **self._values())

    def _values(self) -> dict[str, Any]:
        kind: Any = type(self)
        return {field.name: getattr(self, field.name) for field in fields(kind)}
