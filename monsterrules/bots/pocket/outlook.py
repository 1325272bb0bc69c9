"""Winning chances from the counts alone: victory piles, armies, and cards on the board."""

from functools import lru_cache
from math import exp, fsum, sqrt
from typing import Final, NamedTuple, TypeAlias

from monsterrules.bots.pocket.odds import LARGEST_ARMY
from monsterrules.bots.pocket.reach import Pace, Prospects
from monsterrules.core.actors import Seat
from monsterrules.core.values import replaced

LARGEST_DUEL: Final = 18  # the unfought cards up to which a table is quick to work out
SWEEPS = 12
EAGER = 1
SHARPNESS = 1.7
ARMY = 0.4
ARMED = 0.1
FLOOR = 0.1

Counts: TypeAlias = tuple[int, ...]


class Sketch(NamedTuple):
    """A position without its names and places."""

    points: Counts  # the victory piles, and one more for whom a tie would go to
    armies: Counts
    cards: int  # on the board

    def collected(self, seat: Seat) -> "Sketch":
        armies = replaced(self.armies, seat, self.armies[seat] + 1)
        return Sketch(self.points, armies, self.cards - 1)

    def fought(self, winner: Seat, loser: Seat, breaks_ties: bool) -> "Sketch":
        points, armies = [count - count % 2 for count in self.points], [*self.armies]
        points[winner] += 2 + breaks_ties
        armies[winner] -= 1
        armies[loser] -= 1
        return Sketch(tuple(points), tuple(armies), self.cards)


class Terms(NamedTuple):
    """All that the chances depend on, besides the sketch."""

    pace: Pace
    attack: tuple[float, ...]  # my odds as the challenger, by the size of my army
    defence: tuple[float, ...]
    breaks_ties: bool

    def odds(self, army: int, attacking: bool) -> float:
        return (self.attack if attacking else self.defence)[min(army, LARGEST_ARMY)]


def chosen(battle: float | None, card: float | None, care: float) -> tuple[float, float, float]:
    """What a mover's choice gains me over a quiet move, for each kind of `Prospects`.

    :param care: 1 for my own choice. A rival's is the worst for me with odds of minus this, and
        otherwise whatever is on offer, a battle first.
    """
    fight, collect = battle or 0, card or 0
    if care > 0:
        return max(fight, collect, 0), max(fight, 0), max(collect, 0)
    eager = 1 + care
    return (
        eager * (collect if battle is None else fight) - care * min(fight, collect, 0),
        eager * fight - care * min(fight, 0),
        eager * collect - care * min(collect, 0),
    )


def expected(prospects: Prospects, gains: tuple[float, float, float]) -> float:
    return prospects[0] * gains[0] + prospects[1] * gains[1] + prospects[2] * gains[2]


class Row(NamedTuple):
    """My chances by the size of my army, as my turn opens and as the rival's does."""

    mine: list[float]
    theirs: list[float]
    mine_barred: list[float]  # the other side has just won its challenge, and is protected
    theirs_barred: list[float]


class Duel(dict[tuple[int, int, int], Row]):
    """Two players' chances, by my lead, the cards in both armies, and those on the board.

    A card collected or a battle fought leads to another row. Trades and quiet moves go round
    within one, so each row is swept until it settles.
    """

    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def __missing__(self, key: tuple[int, int, int]) -> Row:
        lead, held, cards = key
        sizes, pace = range(held + 1), self.terms.pace
        result = (lead >= 0) / 2 + (lead > 0) / 2
        if abs(lead) > held + cards + 2 or held + cards < 2:
            self[key] = row = Row(*[[result] * len(sizes)] * 4)
            return row
        open_sizes = sizes if cards else sizes[1:-1]
        richer = self[lead, held + 1, cards - 1] if cards else None
        battles = {size: self._battles(key, size) for size in sizes[1:-1]}
        mine, theirs = [result] * len(sizes), [result] * len(sizes)
        for size in open_sizes:
            if richer:
                mine[size], theirs[size] = richer.theirs[size + 1], richer.mine[size]
            else:
                mine[size], theirs[size] = battles[size]
        row = Row(mine, theirs, mine[:], theirs[:])
        usual, barred = ([pace.prospects(cards, own, may) for own in (False, True)] for may in (True, False))

        def turn(size: int, own: bool, prospects: Prospects) -> float:
            after, step = (theirs, 1) if own else (mine, -1)
            quiet = after[size]
            battle = battles[size][not own] - quiet if size in battles else None
            card = (richer[own][size + own] - quiet) if richer else None
            if not prospects.battle and not prospects.both:
                battle = None
            gain, spins = expected(prospects, chosen(battle, card, 1 if own else EAGER - 1)), 1.0
            if size - step in sizes:
                gain += pace.give * (after[size - step] - quiet)
            elif pace.spins_again:
                spins -= pace.give
            if size + step in sizes:
                gain += pace.take * chosen(None, after[size + step] - quiet, 1 if own else EAGER - 1)[2]
            elif pace.spins_again:
                spins -= pace.take
            return quiet + gain / spins

        for _ in range(SWEEPS):
            for size in open_sizes:
                mine[size] = turn(size, True, usual[1])
                theirs[size] = turn(size, False, usual[0])
        for size in open_sizes:
            row.mine_barred[size] = turn(size, True, barred[1])
            row.theirs_barred[size] = turn(size, False, barred[0])
        self[key] = row
        return row

    def _battles(self, key: tuple[int, int, int], size: int) -> tuple[float, float]:
        """My chances if I challenge, and if the rival does."""
        (lead, held, cards), terms = key, self.terms
        even, swing = lead - lead % 2, 2 + terms.breaks_ties
        won, lost = self[even + swing, held - 2, cards], self[even - swing, held - 2, cards]
        attack, defence, left = terms.odds(size, True), terms.odds(size, False), size - 1
        return (
            attack * won.theirs_barred[left] + (1 - attack) * lost.theirs[left],
            defence * won.mine[left] + (1 - defence) * lost.mine_barred[left],
        )


duel_for = lru_cache(maxsize=16)(Duel)


def guess(sketch: Sketch, seat: Seat, rivals: tuple[Seat, ...], skill: float) -> float:
    """A seat's chances by a formula, for more players or more cards than the table holds."""
    points, armies, cards = sketch
    seats, held = (seat, *rivals), sum(armies)
    if not cards and max(armies) == held:
        top = max([points[each] for each in seats])
        return (points[seat] == top) / sum([points[each] == top for each in seats])
    fights = [min(armies[each], held - armies[each] + cards / 2) + cards / len(seats) for each in seats]
    scale = SHARPNESS / sqrt(fsum(fights) / len(seats) / 2 + FLOOR)
    wins = [
        points[each] / 2 + ARMY * count + ARMED * bool(armies[each])
        for each, count in zip(seats, fights, strict=True)
    ]
    own = wins[0] + skill * fights[0]
    return 1 / (1 + fsum([exp(min(scale * (other - own), 50)) for other in wins[1:]]))
