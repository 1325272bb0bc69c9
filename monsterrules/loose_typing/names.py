"""What a game's things are called, and which of them some words may stand for."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from monsterrules.common.words import slug, without_selectors

_FILLERS = """
    a against an and at away card for from in into it my of off on onto please the then to using
    with
"""
FILLERS = frozenset(_FILLERS.split())


class Name(NamedTuple):
    """One thing that can be typed: a card, a player, a space, a verb."""

    kind: str
    value: object
    words: str
    """Its full name, as `normalize` gives it."""
    aliases: tuple[str, ...] = ()
    """Other ways to say it, which cannot be cut short."""
    reserved: bool = False
    """Whether its full name is never the beginning of something else: true of every card."""


@lru_cache(maxsize=4096)
def normalize(text: str) -> str:
    """Return the words of a text without case or punctuation, and with "e3e4" parted in two."""
    return re.sub(r"(?<=\d)(?=[a-z]\d)", " ", slug(text).replace("-", " "))


def card(value: str, kind: str = "card") -> Name:
    """Return the name of a card, which may also be typed without spaces or as a plural."""
    words = normalize(value)
    return Name(kind, value, words, (words.replace(" ", ""), f"{words}s"), reserved=True)


def verb_forms(text: str) -> tuple[str, ...]:
    """Return each verb of a list with its third person: "pick up" and "picks up"."""
    found = [saying.strip().partition(" ") for saying in text.split(",") if saying.strip()]
    return tuple(
        verb + ending + gap + rest
        for verb, gap, rest in found
        for ending in ("", "es" if verb.endswith(("s", "o", "h")) else "s")
    )


class Lexicon:
    """An index of every name in a game, in play or not, so that Vampire never means Vampiress."""

    def __init__(self, names: Iterable[Name]) -> None:
        by_full_name: dict[str, set[Name]] = {}
        by_any_spelling: dict[str, set[Name]] = {}
        for name in names:
            by_full_name.setdefault(name.words, set()).add(name)
            for spelling in name.words, *name.aliases:
                for form in spelling, _unaccented(spelling):
                    by_any_spelling.setdefault(form, set()).add(name)
        self._owners = by_any_spelling | by_full_name
        self._longest = max(spelling.count(" ") for spelling in self._owners) + 1

    def terms(self, text: str) -> list[str]:
        """Return the text's words, with those that make up one full name kept together."""
        words, terms = normalize(text).split(), []
        while words:
            sizes = range(min(self._longest, len(words)), 1, -1)
            size = next((n for n in sizes if self.owners(" ".join(words[:n]))), 1)
            terms.append(" ".join(words[:size]))
            del words[:size]
        return [term for term in terms if without_selectors(term) or self.owners(term)]

    def owners(self, term: str) -> set[Name]:
        """Return the things that have this term for their full name or an alias."""
        return self._owners.get(term) or self._owners.get(_unaccented(term), set())

    def is_whole(self, terms: Sequence[str], name: Name) -> bool:
        """Return whether the terms are the name in full, or one of its aliases."""
        said = " ".join(terms)
        owners = self.owners(said)
        if said == name.words or name in owners:
            return True
        return said in name.aliases and not any(owner.words == said for owner in owners)

    def is_short(self, terms: Sequence[str], name: Name) -> bool:
        """Return whether the terms begin the name's words in order, and name nothing else."""
        named = [(term, owner) for term in terms for owner in self.owners(term)]
        if any(owner.reserved for _, owner in named):
            return False
        # A player called Cy is not Cyclops, but one called D must leave "d" to mean "discard".
        if name.kind != "verb" and any(o.kind == "player" and not t.isdigit() for t, o in named):
            return False
        said = " ".join(terms)
        if any(owner.kind == name.kind for owner in self.owners(said)):
            return False
        if said in FILLERS and len(said) > 1:
            return False
        return _matches_in_order(said, name, near=False)

    def is_near(self, terms: Sequence[str], name: Name) -> bool:
        """Return whether the terms could be the name, misspelt."""
        said = " ".join(terms)
        if all(term in FILLERS for term in terms):
            return False
        alike = (_alike(said, spelling) for spelling in (name.words, *name.aliases))
        return _matches_in_order(said, name, near=True) or any(alike)


def _matches_in_order(said: str, name: Name, *, near: bool) -> bool:
    rest = iter(_unaccented(name.words).split())
    return all(
        any(_begins(start, word) or (near and _alike(start, word)) for word in rest)
        for start in _unaccented(said).split()
    )


def _begins(start: str, word: str) -> bool:
    # What ends in a number is typed whole: neither "a" nor "a1" is short for "a10".
    return word == start if word[-1].isdigit() else word.startswith(start)


@lru_cache(maxsize=4096)
def _alike(typed: str, right: str) -> bool:
    if typed.replace(" ", "") == right.replace(" ", ""):
        return True
    if len(typed) < 3 or typed.count(" ") != right.count(" "):
        return False
    if " " in typed:
        return all(map(_alike, typed.split(), right.split()))
    # One wrong letter in three is forgiven only after a right first one.
    return SequenceMatcher(None, typed, right).ratio() > (0.66 if typed[0] == right[:1] else 0.74)


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
