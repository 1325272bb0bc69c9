"""Sentences in a language, filled in with the players' names and the cards' titles."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, reduce
from string import Formatter

from monsterrules.common.checks import as_integer, check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.sentences.catalogue import Context, Translations
from monsterrules.common.words import printable, quote, spoken


class MessageFormatter:
    """Translates sentences and fills in their ``{placeholders}``.

    :param names: The players' names, by seat. Without them a player is "Seat 2".
    :param translations: A `gettext` catalogue. What it lacks is said in English.
    """

    def __init__(
        self, names: Sequence[str] | None = None, translations: Translations | None = None
    ) -> None:
        if translations is not None and not isinstance(translations, Translations):
            raise MonsterRulesError(
                "translations must be a catalogue, such as gettext.translation() gives, "
                f"not {quote(translations)}."
            )
        self.names = names
        self.translations = translations

    def gettext(self, sentence: str, /, **values: object) -> str:
        """Return a sentence in translation, with its placeholders filled in by `value`."""
        check_type(sentence, str, "A sentence", MonsterRulesError)
        return self._fill(self.word(sentence), sentence, values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """Like `gettext`, in the form that the language has for a number, which is ``{count}``."""
        for sentence in singular, plural:
            check_type(sentence, str, "A sentence", MonsterRulesError)
        if as_integer(count) is None:
            raise MonsterRulesError(f"count must be a whole number, not {quote(count)}.")
        english = translated = singular if count == 1 else plural
        if self.translations is not None:
            translated = self.translations.ngettext(singular, plural, count)
        return self._fill(translated, english, {"count": count, **values})

    def _fill(self, translated: str, english: str, values: Mapping[str, object]) -> str:
        """Fill in the translation or, if its placeholders are wrong, the English."""
        for text in translated, english:
            wanted = placeholders(text)
            if text and wanted is not None and wanted <= values.keys():
                return text.format_map({name: self.value(name, values[name]) for name in wanted})
        raise MonsterRulesError(
            f"The sentence {quote(english)} needs a value for each placeholder, and each "
            "placeholder must be a plain name in braces."
        )

    def value(self, placeholder: str, value: object) -> object:
        """Return a value as a sentence has it. The placeholder's name tells what kind it is."""
        match placeholder:
            case "seat" | "rival":
                return self.player(value)
            case "seats" if isinstance(value, Iterable):
                return self.all_of(map(self.player, value))
            case "actor":
                return self._actor(value)
            case "to_act" if isinstance(value, Iterable):
                return self.all_of(map(self._actor, value))
            case "card" | "other_card" | "part":
                return self.title(value)
            case "territory" | "rating" | "other_rating":
                return self.word(value, "in a sentence")
            case "result":
                return self.word(value, "spinner")
        return value

    def word(self, text: object, context: Context | None = None) -> str:
        """Return text that has no placeholders in translation. A number stays as it is."""
        catalogue, english = self.translations, str(text)
        # A catalogue's entry for the empty text is its header.
        if catalogue is None or type(text) is int or not english:
            return english
        found = catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        return found or english

    def player(self, seat: object) -> str:
        """Return the name of the player in a seat."""
        if (number := as_integer(seat)) is None:
            return str(seat)
        if not self._has_name(number):
            return self.gettext("Seat {number}", number=number)
        return player_name(self.names, number)

    def _has_name(self, seat: int) -> bool:
        return self.names is not None

    def _actor(self, actor: object) -> str:
        """Return the words for a player or for chance, in the middle of a sentence."""
        if not isinstance(actor, int):
            return self.gettext("chance")
        if self.names is None:
            return self.gettext("seat {number}", number=actor)
        return self.player(actor)

    def title(self, card: object) -> str:
        """Return the printed title of the card with this name."""
        return spoken(str(card))

    def series(self, items: Iterable[str]) -> str:
        """Return the items as "a, b, c"."""
        first, *rest = [*items] or [""]
        return reduce(
            lambda a, b: self.gettext("{first}, {second}", first=a, second=b), rest, first
        )

    def all_of(self, items: Iterable[str]) -> str:
        """Return the items as "a, b and c"."""
        *most, last = [*items] or [""]
        if not most:
            return last
        return self.gettext("{first} and {second}", first=self.series(most), second=last)


ENGLISH = MessageFormatter()


def player_name(names: Sequence[str] | None, seat: int) -> str:
    """Return the name of the player in a seat, or "Seat 2" if the players have no names."""
    if names is None:
        return f"Seat {seat}"
    if not isinstance(names, str | bytes):
        with suppress(LookupError, TypeError):
            return printable(str(names[seat]))
    raise MonsterRulesError(f"names must list a name for each seat, and has none for seat {seat}.")


@lru_cache(maxsize=2048)
def placeholders(text: str) -> frozenset[str] | None:
    """Return the names in braces, or None if a brace holds anything but a plain name."""
    try:
        found = [rest for _, *rest in Formatter().parse(text) if rest[0] is not None]
    except ValueError:
        return None
    if any(not str(name).isidentifier() or spec or conversion for name, spec, conversion in found):
        return None
    return frozenset(str(name) for name, _, _ in found)
