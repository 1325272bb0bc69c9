"""Spelling names for notation, and making users' text safe to show in a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from monsterrules.common.limits import MAX_NAME_LENGTH

JOINERS: Final = "\u200c\u200d"  # invisible, but part of how an emoji or a Persian word is spelt

_IDLE_JOINERS = re.compile(f"(?<![^\0-\x7f])[{JOINERS}]+")
_SILENT = re.compile(f"['\u2019\u02bc{JOINERS}]")  # they neither spell a name nor divide it


def slug(text: str) -> str:
    """Return a printed name as notation has it: lower case, with hyphens between the words.

    This must never change. Saves hold these names, and chance depends on their sorted order.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in _SILENT.sub("", folded))
    return unicodedata.normalize("NFC", "-".join("".join(letters).split()))


def without_selectors(text: str) -> str:
    """Return the text without the invisible marks that set an emoji's style, which `slug` keeps."""
    return text.replace("\ufe0e", "").replace("\ufe0f", "")


_known_slug = lru_cache(maxsize=4096)(slug)


def as_name(value: object) -> str | None:
    """Return the value as a name in notation, or None if it cannot be one."""
    if not isinstance(value, str) or len(value) > 2 * MAX_NAME_LENGTH:
        return None
    name = _known_slug(value)
    return name if 0 < len(name) <= 2 * MAX_NAME_LENGTH else None


def printable(text: str) -> str:
    """Return the text on one line, without anything that a terminal would obey."""
    kept = (char for char in " ".join(text.split()) if char.isprintable() or char in JOINERS)
    return " ".join(without_idle_joiners("".join(kept)).split())


def without_idle_joiners(text: str) -> str:
    """Return the text without the joiners that follow ASCII, where they can spell nothing."""
    return text if text.isascii() else _IDLE_JOINERS.sub("", text)


def quote(value: object) -> str:
    """Return a short, safe quotation of whatever a user gave, for a message."""
    try:
        text = printable(repr(value)[:200])
    except (ValueError, RecursionError):  # a vast integer, or a bottomless list
        return f"a huge {type(value).__name__}"
    return text if len(text) <= 60 else text[:57] + "..."


def spoken(name: str) -> str:
    """Return a name in notation as it stands in a sentence: "sea-hag" is "Sea Hag"."""
    return name.replace("-", " ").title()


def listed(items: Iterable[object], last: str = "and") -> str:
    """Return the items as a sentence lists them: a, b and c."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def counted(number: int, noun: str) -> str:
    """Return a number with its noun: 1 card, 2 cards."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
