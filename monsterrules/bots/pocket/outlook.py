"""Winning chances from the counts alone: victory piles, armies, and cards on the board.

The weights were fitted by play.
"""

from math import exp, fsum, sqrt
from typing import Final, NamedTuple

from monsterrules.bots.pocket.odds import LARGEST_ARMY
from monsterrules.bots.pocket.reach import Pace, Prospects
from monsterrules.common.tuples import replaced
from monsterrules.core.actors import Seat
from monsterrules.pocket.rules.position import Position

LARGEST_DUEL: Final = 18  # the unfought cards up to which a table is quick to work out
SWEEPS: Final = 12
# For `guess`: the battles won from each one still to fight, and from having any army at all.
PER_FIGHT, ARMED, SHARPNESS = 0.15, 0.07, 1.4


class Sketch(NamedTuple):
    """A position without its names and places."""

    points: tuple[int, ...]  # the victory piles, and one more for whom a tie would go to
    armies: tuple[int, ...]
    cards: int  # on the board

    @staticmethod
    def of(p: Position) -> "Sketch":
        points = [*map(len, p.victory_piles)]
        if p.recent_victors:
            points[p.recent_victors[-1]] += 1
        return Sketch(tuple(points), tuple(map(len, p.armies)), len(p.board_cards))

    def collected(self, seat: Seat) -> "Sketch":
        armies = replaced(self.armies, seat, self.armies[seat] + 1)
        return Sketch(self.points, armies, self.cards - 1)

    def traded(self, loser: Seat, gainer: Seat) -> "Sketch":
        armies, cards = [*self.armies], min(self.armies[loser], 1)
        armies[loser] -= cards
        armies[gainer] += cards
        return Sketch(self.points, tuple(armies), self.cards)

    def fought(self, winner: Seat, loser: Seat, breaks_ties: bool) -> "Sketch":
        points, armies = [count - count % 2 for count in self.points], [*self.armies]
        points[winner] += 2 + breaks_ties
        armies[winner] -= 1
        armies[loser] -= 1
        return Sketch(tuple(points), tuple(armies), self.cards)

    def prey_of(self, mover: Seat) -> tuple[Seat, ...]:
        armed = [seat for seat, army in enumerate(self.armies) if army and seat != mover]
        return tuple(armed) if self.armies[mover] else ()


class Style(NamedTuple):
    """How two players are taken to play."""

    wary: bool  # whether the rival chooses what is worst for me, or takes whatever is on offer
    # How many battles come in reach, for each time that a transporter does.
    my_battles: float
    their_battles: float


OUTWITTING: Final = Style(wary=False, my_battles=1.65, their_battles=1.05)
EVEN: Final = Style(wary=True, my_battles=1.2, their_battles=1.2)


class Terms(NamedTuple):
    """All that the chances depend on, besides the sketch."""

    pace: Pace
    style: Style
    attack: tuple[float, ...]  # my odds as the challenger, by the size of my army
    defence: tuple[float, ...]
    breaks_ties: bool

    def odds(self, army: int, attacking: bool) -> float:
        return (self.attack if attacking else self.defence)[min(army, LARGEST_ARMY)]

    def prospects(self, cards: int, own: bool) -> Prospects:
        return self.pace.prospects(
            cards, self.style.my_battles if own else self.style.their_battles
        )

    def gains(self, battle: float | None, card: float, own: bool) -> Prospects:
        """What the mover's choice gains me over a quiet move, from what each offer would."""
        if not own and not self.style.wary:
            return Prospects(card if battle is None else battle, battle or 0, card)
        best = max if own else min
        return Prospects(best(battle or 0, card, 0), best(battle or 0, 0), best(card, 0))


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
        sizes, terms, pace = range(held + 1), self.terms, self.terms.pace
        result = (lead >= 0) / 2 + (lead > 0) / 2
        if abs(lead) > held + cards + 2 or held + cards < 2:
            self[key] = row = Row(*[[result] * len(sizes)] * 4)
            return row
        open_sizes = sizes if cards else sizes[1:-1]
        richer = self[lead, held + 1, cards - 1] if cards else None
        battles = {size: self._battles(key, size) for size in sizes[1:-1]}
        mine, theirs = [result] * len(sizes), [result] * len(sizes)
        for size in open_sizes:
            start = (richer.theirs[size + 1], richer.mine[size]) if richer else battles[size]
            mine[size], theirs[size] = start
        row = Row(mine, theirs, mine[:], theirs[:])

        def turn(size: int, own: bool, prospects: Prospects) -> float:
            after, step = (theirs, 1) if own else (mine, -1)
            quiet, may_battle = (
                after[size],
                size in battles and (prospects.both or prospects.battle),
            )
            battle = battles[size][not own] - quiet if may_battle else None
            card = (richer.theirs[size + 1] if own else richer.mine[size]) - quiet if richer else 0
            gain, spins = prospects.times(terms.gains(battle, card, own)), 1.0
            if size - step in sizes:
                gain += pace.give * (after[size - step] - quiet)
            elif pace.spins_again:
                spins -= pace.give
            if size + step in sizes:
                gain += pace.take * terms.gains(None, after[size + step] - quiet, own).card
            elif pace.spins_again:
                spins -= pace.take
            return quiet + gain / spins

        my_turn, their_turn = terms.prospects(cards, True), terms.prospects(cards, False)
        for _ in range(SWEEPS):
            for size in open_sizes:
                mine[size] = turn(size, True, my_turn)
                theirs[size] = turn(size, False, their_turn)
        barred = pace.prospects(cards, 0)
        for size in open_sizes:
            row.mine_barred[size] = turn(size, True, barred)
            row.theirs_barred[size] = turn(size, False, barred)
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


def guess(sketch: Sketch, seat: Seat, rivals: tuple[Seat, ...], skill: float) -> float:
    """A seat's chances by a formula, for more players or more cards than the table holds.

    :param skill: How far above one half the seat's odds in a battle are.
    """
    points, armies, cards = sketch
    seats, held = (seat, *rivals), sum(armies)
    if not cards and max(armies) == held:
        top = max([points[each] for each in seats])
        return (points[seat] == top) / sum([points[each] == top for each in seats])
    fights = [min(armies[s], held - armies[s] + cards / 2) + cards / len(seats) for s in seats]
    scale = SHARPNESS / sqrt(fsum(fights) / len(seats) / 2 + 0.1)
    wins = [
        points[each] / 2 + PER_FIGHT * count + ARMED * bool(armies[each])
        for each, count in zip(seats, fights, strict=True)
    ]
    own = wins[0] + skill * fights[0]
    return 1 / (1 + fsum([exp(min(scale * (other - own), 50)) for other in wins[1:]]))
