"""Names in notation, and users' text made safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from monsterrules.common.limits import MAX_NAME_LENGTH

_APOSTROPHES = re.compile("['\u2019\u02bc]")


def slug(text: str) -> str:
    """A printed name as notation has it: lower case, with hyphens between the words."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    letters = (
        char if unicodedata.category(char)[0] in "LMN" else " "
        for char in _APOSTROPHES.sub("", folded)
    )
    return unicodedata.normalize("NFC", "-".join("".join(letters).split()))


_known_slug = lru_cache(maxsize=4096)(slug)


def as_name(value: object) -> str | None:
    """The value as a name in notation, or None if it cannot be one."""
    if not isinstance(value, str) or len(value) > 2 * MAX_NAME_LENGTH:
        return None
    name = _known_slug(value)
    return name if 0 < len(name) <= 2 * MAX_NAME_LENGTH else None


def printable(text: str) -> str:
    """The text on one line, without anything that a terminal would obey."""
    return "".join(char for char in " ".join(text.split()) if char.isprintable())


def quote(value: object) -> str:
    """A short, safe quotation of whatever a user gave, for a message."""
    try:
        text = printable(repr(value)[:200])
    except (ValueError, RecursionError):  # a vast integer, or a bottomless list
        return f"a huge {type(value).__name__}"
    return text if len(text) <= 60 else text[:57] + "..."


def spoken(name: str) -> str:
    """A name in notation, as it stands in a sentence."""
    return name.replace("-", " ").title()


def listed(items: Iterable[object], last: str = "and") -> str:
    """The items as a sentence lists them: a, b and c."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def counted(number: int, noun: str) -> str:
    """A number with its noun: 1 card, 2 cards."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
