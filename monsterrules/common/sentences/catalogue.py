"""Looking up text in a `gettext` catalogue."""

from typing import Literal, Protocol, TypeAlias

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.words import quote

# The places in which one English word may need different translations. Each is a gettext context.
Context: TypeAlias = Literal["label", "in a sentence", "spinner"]


class Translations(Protocol):
    """The methods of a `gettext` catalogue that the library needs. ``pgettext`` is optional."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


def N_(text: str) -> str:
    """Mark text for the gettext template, where it is translated only later."""
    return text


def check_catalogue(translations: Translations | None) -> Translations | None:
    """Return the catalogue, or raise an error if it lacks the methods of one."""
    if translations is not None and not all(
        callable(getattr(translations, method, None)) for method in ("gettext", "ngettext")
    ):
        raise MonsterRulesError(
            "translations must be a catalogue, such as gettext.translation() gives, "
            f"not {quote(translations)}."
        )
    return translations


def translate(translations: Translations | None, text: str, context: Context | None = None) -> str:
    """Return the catalogue's entry for the text in that context, else its plain entry, if any."""
    # A catalogue's entry for the empty text is its header.
    if translations is None or not text:
        return text
    if context and (pgettext := getattr(translations, "pgettext", None)):
        in_context: str = pgettext(context, text)
        if in_context not in ("", text):
            return in_context
    return translations.gettext(text) or text
