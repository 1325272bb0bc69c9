"""The odds of a battle, from what is known of the cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import fsum
from typing import Final, TypeAlias

from monsterrules.common.tuples import Cards
from monsterrules.pocket import TERRITORIES, Deck, Rating
from monsterrules.pocket.rules.battle import challenger_wins

LARGEST_ARMY: Final = 8  # more cards than this to choose from hardly improve the odds
NEXT_BATTLE: Final = 0.6  # how much the match-up of two armies counts, in battles
LATER_BATTLES: Final = 0.6  # and each card's own worth

Known: TypeAlias = Rating | None


def _attack_odds(attack: Known, defence: Known) -> float:
    pairs = list(product([attack] if attack else Rating, [defence] if defence else Rating))
    return sum(challenger_wins(*pair) for pair in pairs) / len(pairs)


# By whether I am the challenger, my card's rating, and the rival's.
_ODDS: Final = {
    attacking: {
        own: {
            other: _attack_odds(own, other) if attacking else 1 - _attack_odds(other, own)
            for other in (None, *Rating)
        }
        for own in (None, *Rating)
    }
    for attacking in (True, False)
}


def mean(numbers: Iterable[float]) -> float:
    found = list(numbers)
    return fsum(found) / len(found)


class Memory:
    """The ratings that a player remembers. It takes a rival to pick any card with equal odds."""

    def __init__(self, box: Iterable[str], deck: Deck | None) -> None:
        remembered = {card.name: card for card in deck or ()}
        self.ratings: Mapping[str, Mapping[str, Known]] = {
            where: {
                name: remembered[name].rating(where) if name in remembered else None for name in box
            }
            for where in TERRITORIES
        }
        everywhere = Counter(r for ratings in self.ratings.values() for r in ratings.values())
        self.is_blank = not any(everywhere)
        against_any = {
            attacking: {
                own: mean(odds[own][other] for other in everywhere.elements()) for own in odds
            }
            for attacking, odds in _ODDS.items()
        }
        self.attack = _best_of(everywhere, against_any[True])
        self.defence = _best_of(everywhere, against_any[False])
        self._either = {r: (against_any[True][r] + against_any[False][r]) / 2 for r in everywhere}
        self._usual = [(a + d) / 2 for a, d in zip(self.attack, self.defence, strict=True)]
        self._worths = {name: self._worth(name) for name in box}
        self._usual_worths = [mean(each) for each in zip(*self._worths.values(), strict=True)]
        self.edge = lru_cache(maxsize=1024)(self._edge)

    def _worth(self, card: str) -> tuple[float, float]:
        """Return a card's odds for me, who can save it for its best territory, and for a rival."""
        odds = [self._either[self.ratings[where][card]] for where in TERRITORIES]
        return (mean(odds) + max(odds)) / 2, mean(odds)

    def odds(self, card: str, army: Cards, territory: str, attacking: bool) -> float:
        """Return the odds that my card beats one picked at random from a rival's army."""
        ratings = self.ratings[territory]
        against = _ODDS[attacking][ratings[card]]
        return fsum([against[ratings[other]] for other in army]) / len(army)

    def _edge(self, own: Cards, theirs: Cards, to_come: float) -> float:
        """Return how many more battles I should win with these cards than with usual ones."""
        mine, rivals = self._usual_worths
        edge = 0.0
        if own:
            best = [
                max([self._either[ratings[card]] for card in own])
                for ratings in self.ratings.values()
            ]
            fights = len(theirs) + to_come
            usual = self._usual[min(len(own), LARGEST_ARMY)]
            edge += NEXT_BATTLE * min(fights, 1) * (mean(best) - usual)
            used = min(fights / len(own), 1)
            edge += LATER_BATTLES * used * fsum([self._worths[card][0] - mine for card in own])
        if theirs:
            used = min((len(own) + to_come) / len(theirs), 1)
            edge -= LATER_BATTLES * used * fsum([self._worths[card][1] - rivals for card in theirs])
        return edge


def _best_of(ratings: Counter[Known], odds: Mapping[Known, float]) -> tuple[float, ...]:
    """Return the expected odds of an army's best card, for each size of army."""
    found = [0.0]
    for size in range(1, LARGEST_ARMY + 1):
        expected, below = 0.0, 0.0
        for rating in sorted(ratings, key=odds.__getitem__):
            up_to = below + ratings[rating] / ratings.total()
            expected += odds[rating] * (up_to**size - below**size)
            below = up_to
        found.append(expected)
    return tuple(found)
