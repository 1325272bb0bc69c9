"""What the library needs of a `gettext` catalogue, and the mark for text that goes into one."""

from typing import Literal, Protocol, TypeAlias, runtime_checkable

# The places in which one English word may need different translations. Each is a gettext context.
Context: TypeAlias = Literal["label", "in a sentence", "spinner"]


@runtime_checkable
class Translations(Protocol):
    """The methods of a `gettext` catalogue that the library needs."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


def N_(text: str) -> str:
    """Mark text for the gettext template, where it is translated only later."""
    return text
