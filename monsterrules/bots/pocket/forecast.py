"""A seat's chances before a spin, corrected for where the leaders really stand.

The `Outlook` takes every turn to be a usual one. For each turn up to the seat's own next, a
forecast takes out what a usual turn would gain, and puts in what the leader's real reach gains.
"""

from collections import defaultdict
from math import fsum
from typing import Final

from monsterrules.bots.pocket.heuristic import opponents
from monsterrules.bots.pocket.model import Counts
from monsterrules.bots.pocket.outlook import Outlook
from monsterrules.bots.pocket.reach import Landings, Offers, Spins
from monsterrules.core.actors import Seat
from monsterrules.pocket.rules.position import Position

FADE: Final = 0.8  # how much each later rival's turn counts, as more may change before it


class Forecast:
    """My chances wherever my leader may stand, with everything else as it is in one position.

    The work that does not depend on my space is done once, so `at` is cheap for each of the
    thirty moves that a spin can offer.
    """

    def __init__(self, outlook: Outlook, landings: Landings, p: Position, chances: float) -> None:
        self.outlook, self.landings, self.seat = outlook, landings, outlook.seat
        self.transporters, self.cards = p.setup.transporters, frozenset(p.board_cards)
        self.base = chances  # the part that is the same on every space
        self.gains = Offers(0, 0, 0)  # from each thing that my next spin may offer
        self.targets: dict[str, float] = defaultdict(float)  # from landing on a rival, by space
        # Each of these is a rival's space, its spins that reach a transporter, and my gain.
        self.threats: list[tuple[str, Spins, float]] = []  # if it lands on me
        self.chases: list[tuple[str, Spins, float]] = []  # if it moves, and I then land on it
        counts, players = Counts.of(p), p.setup.players
        if p.turn == self.seat:
            foes = self._summonable(p, self.seat)
            places = [at for at in map(p.space_of, foes) if opponents(p, self.seat, at)]
            self._add_my_turn(1, counts, foes, dict.fromkeys(places, 1))
            return
        before_me = [(p.turn + step) % players for step in range((self.seat - p.turn) % players)]
        rivals = [seat for seat in before_me if p.positions[seat]]
        for order, rival in enumerate(rivals):
            summons = self._add_rivals_turn(FADE**order, p, counts, rival)
            if rival == rivals[-1]:
                self._add_my_turn_after(FADE**order, p, counts, rival, summons)

    def at(self, space: str) -> float:
        """Return my chances if my leader stands on that space."""
        landings, odds = self.landings, self.landings.odds
        reach, summons = landings[space], landings.spins(space, self.transporters)
        found = self.base
        found += landings.offers(summons, landings.spins(space, self.cards)).times(self.gains)
        for target, gain in self.targets.items():
            found += gain * odds[reach.get(target, 0) & ~summons]
        for origin, their_summons, gain in self.threats:
            found += gain * odds[landings[origin].get(space, 0) & ~their_summons]
        for origin, their_summons, gain in self.chases:
            found += gain * landings.pursuit(space, origin, their_summons)
        return found

    def _summonable(self, p: Position, mover: Seat) -> tuple[Seat, ...]:
        return tuple(opponents(p, mover, min(self.transporters)))

    def _add_rivals_turn(self, weight: float, p: Position, counts: Counts, rival: Seat) -> Spins:
        """Correct for a rival's turn, and return its spins that start a battle by transporter."""
        landings, stakes, origin = self.landings, self.outlook.stakes, p.space_of(rival)
        foes = self._summonable(p, rival)
        summons = landings.spins(origin, self.transporters) if foes else 0
        offers = landings.offers(summons, landings.spins(origin, self.cards))
        self.base += weight * offers.times(stakes(counts, rival, foes).gains)
        self.base -= weight * stakes(counts, rival, counts.opponents(rival)).usual
        if self.seat in opponents(p, rival, p.positions[self.seat]):
            gain = stakes(counts, rival, (self.seat,)).one_more_battle
            self.threats.append((origin, summons, weight * gain))
        return summons

    def _add_my_turn_after(
        self, weight: float, p: Position, counts: Counts, rival: Seat, summons: Spins
    ) -> None:
        """Correct for my turn after each thing, short of a battle, that a rival may do first."""
        seat, outlook, odds = self.seat, self.outlook, self.landings.odds
        origin, usual = p.space_of(rival), self.landings.usual
        greed, taken = outlook.model.greed(counts.armies[rival]), counts.traded(seat, rival)
        harms = outlook.chances(taken, True) < outlook.chances(counts, True)
        takes = usual.take * (1 if harms else greed)
        # Among unarmed players, a card is safe to collect.
        collects = odds[self.landings.spins(origin, self.cards) & ~summons]
        collects *= greed if counts.armies[seat] or counts.armies[rival] else 1
        reach = self.landings[origin]
        near = {at: odds[reach.get(at, 0) & ~summons] for at in p.board_cards} if collects else {}
        total = fsum(near.values())
        for share, then, places in (
            (usual.give, counts.traded(rival, seat), {origin: 1.0}),
            (takes, taken, {origin: 1.0}),
            (usual.take - takes, counts, {origin: 1.0}),
            (collects, counts.collected(rival), {at: n / total for at, n in near.items() if n}),
            (odds[-1] - odds[summons] - collects, counts, {}),
        ):
            if share:
                foes = then.opponents(seat)
                self._add_my_turn(weight * share, then, foes, places if rival in foes else {})
        if rival in counts.opponents(seat):
            gain = outlook.stakes(counts, seat, (rival,)).one_more_battle
            self.chases.append((origin, summons, weight * gain))

    def _add_my_turn(
        self, weight: float, counts: Counts, foes: tuple[Seat, ...], places: dict[str, float]
    ) -> None:
        """Correct for one way that my turn may open. `places` has the odds of a foe on a space."""
        stakes, seat = self.outlook.stakes, self.seat
        (both, battle, card), _, one_more_battle = stakes(counts, seat, foes)
        self.base -= weight * stakes(counts, seat, counts.opponents(seat)).usual
        self.gains = Offers(
            self.gains.both + weight * both,
            self.gains.battle + weight * battle,
            self.gains.card + weight * card,
        )
        for space, odds in places.items():
            self.targets[space] += weight * odds * one_more_battle
