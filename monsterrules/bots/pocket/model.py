"""The simplified game in which the expert looks far ahead: it has counts, but no board."""

from typing import Final, NamedTuple

from monsterrules.bots.pocket.odds import LARGEST_ARMY
from monsterrules.bots.pocket.reach import Offers, UsualTurn
from monsterrules.common.tuples import replaced
from monsterrules.core.actors import Seat
from monsterrules.pocket import Options
from monsterrules.pocket.rules.position import Position

TIE_BREAK: Final = 0.25  # under one half, so that rounding a lead gives the lead in battles


class Counts(NamedTuple):
    """A position without its names and places."""

    points: tuple[float, ...]  # the battles won, and `TIE_BREAK` for the seat that would win a tie
    armies: tuple[int, ...]
    cards: int  # on the board

    @staticmethod
    def of(p: Position) -> "Counts":
        points = [len(pile) / 2 for pile in p.victory_piles]
        if p.recent_victors:
            points[p.recent_victors[-1]] += TIE_BREAK
        return Counts(tuple(points), tuple(map(len, p.armies)), len(p.board_cards))

    def collected(self, seat: Seat) -> "Counts":
        armies = replaced(self.armies, seat, self.armies[seat] + 1)
        return Counts(self.points, armies, self.cards - 1)

    def traded(self, loser: Seat, gainer: Seat) -> "Counts":
        armies, cards = [*self.armies], min(self.armies[loser], 1)
        armies[loser] -= cards
        armies[gainer] += cards
        return Counts(self.points, tuple(armies), self.cards)

    def fought(self, winner: Seat, loser: Seat, prize: float) -> "Counts":
        points, armies = [count // 1 for count in self.points], [*self.armies]
        points[winner] += prize
        armies[winner] -= 1
        armies[loser] -= 1
        return Counts(tuple(points), tuple(armies), self.cards)

    def opponents(self, mover: Seat) -> tuple[Seat, ...]:
        """Return the seats that the mover could fight, if none were protected."""
        armed = [seat for seat, army in enumerate(self.armies) if army and seat != mover]
        return tuple(armed) if self.armies[mover] else ()


class Style(NamedTuple):
    """How the players are expected to play."""

    greed: float  # how often a rival takes whatever is on offer, and not what is worst for me
    hoarding: float  # how much more often, for each card beyond one that the rival holds
    # How many battles come in reach, for each time that a transporter does.
    my_battles: float
    their_battles: float
    timing: float  # how much of the first strike I win back, by choosing when to arm


class Model(NamedTuple):
    """All that a seat's chances depend on, besides the counts."""

    options: Options
    usual: UsualTurn
    style: Style
    attack: tuple[float, ...]  # my odds as the challenger, by the size of my army
    defence: tuple[float, ...]

    @property
    def prize(self) -> float:
        """The points for winning a battle."""
        return 1 + TIE_BREAK * (self.options.ties == "last_victor")

    def odds(self, army: int, attacking: bool) -> float:
        """Return my odds of winning a battle, with an army of that size to pick from."""
        return (self.attack if attacking else self.defence)[min(army, LARGEST_ARMY)]

    def offers(self, cards: int, own: bool) -> Offers:
        """Return the odds of each offer in a usual turn, which is my own or a rival's."""
        return self.usual.offers(cards, self.style.my_battles if own else self.style.their_battles)

    def greed(self, army: int) -> float:
        """Return how often a rival with an army of that size takes whatever is on offer."""
        return min(1, self.style.greed + self.style.hoarding * max(army - 1, 0))

    def gains(self, battle: float | None, card: float, own: bool, army: int) -> Offers:
        """Return what I gain from each offer, once the mover has taken it or left it.

        :param battle: What a battle would gain me over a quiet move, or None if there can be none.
        :param card: What I would gain if the mover collected a card.
        :param own: Whether I am the mover.
        :param army: The size of the mover's army, if the mover is a rival.
        """
        fight = battle or 0
        if own:
            return Offers(max(fight, card, 0), max(fight, 0), max(card, 0))
        greed = self.greed(army)
        care = 1 - greed
        return Offers(
            greed * (card if battle is None else battle) + care * min(fight, card, 0),
            greed * fight + care * min(fight, 0),
            greed * card + care * min(card, 0),
        )
