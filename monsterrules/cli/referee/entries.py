"""What a referee types: a line of entries, with commas between them."""

import re
from typing import NamedTuple

from monsterrules.common.words import printable
from monsterrules.loose_typing.names import FILLERS
from monsterrules.loose_typing.reading import Reader
from monsterrules.words.narrator import GameFormatter


class Entry(NamedTuple):
    """One thing that happened at the table."""

    text: str
    """The words that were typed for it."""
    steps: tuple[str, ...] = ()
    """A few words for each of its actions, which are played together or not at all. With none,
    the text is yet to be read, because its meaning depends on the entries before it."""
    card: str | None = None
    """If it may be typed early, the card that is dealt or rated. It waits until it is due."""
    seat: int | None = None
    """If a card is dealt, the seat that gets it."""


class EntryError(Exception):
    """A line cannot be entered. Its argument says why, in the players' language."""


class TypoError(Exception):
    """A word seems to be misspelt. If the referee agrees with the guess, `line` is read instead."""

    def __init__(self, guess: str, line: str) -> None:
        self.guess, self.line = guess, line


def pieces(line: str) -> list[str]:
    """Return the parts of a line between its commas or semicolons."""
    return [piece.strip() for piece in re.split("[,;]", line) if piece.strip()]


def not_understood(text: str, reader: Reader, formatter: GameFormatter) -> str:
    """Return the answer to a text that spells out no action, with any word that is unknown."""
    lexicon, names = reader.lexicon, reader.all_names
    terms = [term for term in lexicon.terms(text) if term not in FILLERS and not term.isdigit()]
    for term in terms if terms[1:] else ():
        if not lexicon.owners(term) and not any(lexicon.is_short([term], name) for name in names):
            return formatter.gettext(
                "I did not understand '{word}' in '{text}'.", word=term, text=printable(text)
            )
    return formatter.gettext("I did not understand '{text}'.", text=printable(text))
