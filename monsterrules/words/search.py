"""Finding the clauses that answer a player's question.

A text becomes terms: the stem of each word, the first of that word's synonyms, and each pair of
neighbouring words. A clause scores for each of the question's terms that it has: more if the term
is rare among the clauses, and more if it is in the title or the keywords than in the text.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import Any, Final

from monsterrules.core.clauses import Entry

# Words that say nothing about which rule is meant.
IGNORED: Final = (
    "a about actually allowed am an and any are as at be been but by can could d did do does for "
    "from get gets got guy happen happens has he her him his i if in into is it its just legal "
    "let ll m may me mean means my now of ok okay on onto or our please re really rule rules s "
    "she should so some still supposed t than that the their them then there they this to us ve "
    "want wants was we were what which will with would you your"
)
# The words on a line mean the same in these games.
SYNONYMS: Final = (
    "battle fight fought attack challenge combat duel",
    "rival opponent enemy someone somebody anyone other another friend",
    "leader piece pawn token figure",
    "space square spot tile cell",
    "spin spun spinner roll dice wheel arrow",
    "move walk go step travel",
    "land stop end finish",
    "pass past cross through over across skip",
    "tunnel mouth hole portal wormhole warp",
    "transporter teleporter teleport transport summon",
    "protect protection safe shield immune immunity forcefield",
    "rating strength strong power stats",
    "equal equally tie tied same",
    "win won winner victor victory",
    "lose lost loser defeat beaten",
    "warrior monster fighter creature",
    "take took taken steal stole stolen thief rob grab",
    "draw drew drawn",
    "look see peek read view check reveal",
    "secret hidden hide private",
    "choose chose choice pick select",
    "begin start first",
    "must need forced required mandatory obliged",
    "resign quit concede forfeit surrender",
    "wild joker wildcard",
    "part head arm leg limb body torso",
    "no not without none nothing nobody zero don doesn cannot",
    "two 2 both twice second double multiple",
    "three 3",
    "four 4",
    "six 6",
    "limit maximum max",
    "discard dump toss",
    "territory region zone area terrain",
    "diagonal diagonally",
)
# A question that has one of these phrases is about that game alone.
GAME_NAMES: Final = {
    "board game": "pocket.",
    "monster in my pocket": "pocket.",
    "card game": "created.",
    "created a monster": "created.",
}
# A clause that lacks some of the words is found only if it has this share of the best score.
PARTIAL_MATCH: Final = 0.25


def _stem(word: str) -> str:
    """Return what a word's inflections share: "tie" for "ties", "stop" for "stopping"."""
    word = re.sub(r"(?<=..)ies$", "y", word)
    word = re.sub(r"(?<=..[^s])s$", "", word)
    return re.sub(r"(?<=...)(?:(?<=([gnpt]))\1)?(?:ing|ed|e)$", "", word)


_IGNORED: Final = frozenset(IGNORED.split())


class SearchIndex:
    """The terms of each rule, with their weights.

    :param questions: The question that each option answers, by the option's name.
    """

    def __init__(self, rules: Sequence[Entry[Any]], questions: Mapping[str, str]) -> None:
        self.synonyms = {_stem(w): line.split()[0] for line in SYNONYMS for w in line.split()}
        self.weights: dict[str, dict[str, float]] = {}
        self.texts: dict[str, str] = {}
        for rule in rules:
            text, names = " ".join(rule.pieces), " ".join([rule.id, *rule.options])
            asked = " ".join(questions[name] for name in rule.options)
            weights = Counter[str]()
            fields = (rule.title, 3), (rule.keywords, 3), (names, 2), (text, 1), (asked, 1)
            for field, weight in fields:
                weights.update(dict.fromkeys(self._terms(_words(field)), weight))
            # A term that is in several fields counts for more, but not for their sum.
            self.weights[rule.id] = {term: total / (total + 2) for term, total in weights.items()}
            self.texts[rule.id] = " ".join([names, rule.title, text, rule.keywords]).lower()
        counts = Counter(term for weights in self.weights.values() for term in weights)
        self.rarity = {term: log(1 + len(rules) / count) for term, count in counts.items()}
        self.vocabulary = sorted(set(_words(" ".join([*self.texts.values(), *SYNONYMS]))))

    def search(self, question: str) -> list[str]:
        """Return the ids of the rules that match, the best first."""
        typed = [word.strip("[]().,:;?!'\"`") for word in question.lower().split()]
        if (id := "".join(typed)) in self.texts:
            return [id]
        if len(typed) == 1 and "." in id:
            return [each for each in self.texts if id in each]
        question, game = _without_game_name(" ".join(typed))
        ids = [id for id in self.texts if id.startswith(game)]
        terms = self._terms([self._respelt(word) for word in _words(question)])
        scores = {id: self._score(id, terms) for id in ids}
        least = PARTIAL_MATCH * max(scores.values())
        found = [
            id
            for id in ids
            if scores[id] > least or all(word in self.texts[id] for word in question.split())
        ]
        return sorted(found, key=lambda id: -scores[id])

    def _score(self, id: str, terms: Mapping[str, float]) -> float:
        """Return how well a rule matches. Several common words outweigh one rare one."""
        weights = self.weights[id]
        matched = {term: share for term, share in terms.items() if term in weights}
        total = sum(share * self.rarity[term] * weights[term] for term, share in matched.items())
        return total * sqrt(sum(matched.values()))

    def _terms(self, words: Sequence[str]) -> dict[str, float]:
        """Return the terms of some words, each with how much it counts in a question."""
        stems = [_stem(word) for word in words]
        meanings = [self.synonyms.get(stem, stem) for stem in stems]
        return {
            **{f"={stem}": 0.4 for stem in stems},
            **dict.fromkeys(meanings, 1.0),
            **{f"{first} {second}": 0.5 for first, second in pairwise(meanings)},
        }

    def _respelt(self, word: str) -> str:
        """Return the word or, if no rule has it, the nearest one that some rule has."""
        if _stem(word) in self.rarity or _stem(word) in self.synonyms:
            return word
        from difflib import get_close_matches  # slow to import, and seldom needed

        return next(iter(get_close_matches(word, self.vocabulary, cutoff=0.8)), word)


def _without_game_name(question: str) -> tuple[str, str]:
    """Return the rest of a question that names a game, and how that game's ids begin."""
    for name, game in GAME_NAMES.items():
        if name in question:
            return question.replace(name, ""), game
    return question, ""


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _IGNORED]
