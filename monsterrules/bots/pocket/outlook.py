"""One seat's chances in the simplified game, and what is at stake in each turn of it."""

from functools import lru_cache
from math import exp, fsum, sqrt
from typing import Final, NamedTuple

from monsterrules.bots.pocket.duel import Duel
from monsterrules.bots.pocket.model import Counts, Model
from monsterrules.bots.pocket.odds import mean
from monsterrules.bots.pocket.reach import Offers
from monsterrules.common.caches import cache_while_in_use
from monsterrules.core.actors import Seat

# The weights of the formula, fitted by play.
PER_FIGHT: Final = 0.15  # the battles won from each one still to fight
ARMED: Final = 0.07  # and from having any army at all
SHARPNESS: Final = 1.4

_duel = cache_while_in_use(Duel)


class Stakes(NamedTuple):
    """What one turn can gain me over a quiet move. A loss is a negative gain."""

    gains: Offers  # from each offer
    usual: float  # from the whole turn, if the leader stands in a usual place
    one_more_battle: float  # from a spin that offers a battle, over one that does not


class Outlook:
    """A seat's chances from the counts alone: by the `Duel` where there is one, or by a formula."""

    def __init__(self, model: Model, seat: Seat, rivals: tuple[Seat, ...], is_duel: bool) -> None:
        self.model, self.seat, self.rivals = model, seat, rivals
        self._duel = _duel(model) if is_duel else None
        # One decision asks the same few questions many times, and so does the next.
        self.chances = lru_cache(maxsize=1024)(self._chances)
        self.stakes = lru_cache(maxsize=1024)(self._stakes)

    def _chances(self, counts: Counts, own_turn: bool, barred: bool = False) -> float:
        """Return my share of the win as a turn opens. A barred mover's rival is protected."""
        if self._duel is None:
            return self._by_formula(counts)
        (points, armies, cards), seat, (rival,) = counts, self.seat, self.rivals
        row = self._duel[points[seat] - points[rival], sum(armies), cards]
        return row[2 * barred + (not own_turn)][armies[seat]]

    def _stakes(self, counts: Counts, mover: Seat, opponents: tuple[Seat, ...]) -> Stakes:
        """Return what is at stake in the turn of a mover who may fight those opponents."""
        own, model = mover == self.seat, self.model
        quiet = self.chances(counts, not own)
        card = self.chances(counts.collected(mover), not own) - quiet if counts.cards else 0
        battles = [self._after_battle(counts, mover, rival) - quiet for rival in opponents]
        battle = (max(battles) if own else mean(battles)) if battles else None
        gains, offers = (
            model.gains(battle, card, own, counts.armies[mover]),
            model.offers(counts.cards, own),
        )
        with_card = (offers.both + offers.card) / (1 - model.usual.give - model.usual.take)
        one_more = with_card * (gains.both - gains.card) + (1 - with_card) * gains.battle
        return Stakes(gains, offers.times(gains), one_more)

    def _after_battle(self, counts: Counts, challenger: Seat, defender: Seat) -> float:
        model, own_next = self.model, challenger != self.seat
        won = self.chances(counts.fought(challenger, defender, model.prize), own_next, True)
        lost = self.chances(counts.fought(defender, challenger, model.prize), own_next)
        if self.seat == defender:
            odds = 1 - model.odds(counts.armies[defender], False)
        else:
            odds = model.odds(1 if own_next else counts.armies[challenger], True)
        return odds * won + (1 - odds) * lost

    def _by_formula(self, counts: Counts) -> float:
        """Return my chances among more players, or with more cards, than a `Duel` can take."""
        (points, armies, cards), model = counts, self.model
        seats, held = (self.seat, *self.rivals), sum(armies)
        if not cards and max(armies) == held:
            top = max([points[s] for s in seats])
            return (points[self.seat] == top) / sum([points[s] == top for s in seats])
        fights = [min(armies[s], held - armies[s] + cards / 2) + cards / len(seats) for s in seats]
        scale = SHARPNESS / sqrt(fsum(fights) / len(seats) / 2 + 0.1)
        wins = [
            points[s] + PER_FIGHT * count + ARMED * bool(armies[s])
            for s, count in zip(seats, fights, strict=True)
        ]
        wins[0] += fights[0] * (model.odds(2, True) + model.odds(2, False) - 1) / 2
        weights = [exp(scale * (won - max(wins))) for won in wins]
        if model.options.winners == "still_in":
            # To win, a seat must also last about as long as the second best supplied.
            supplies = [armies[s] + cards / len(seats) for s in seats]
            needed = sorted(supplies)[-2]
            weights = [w * min(n / needed, 1) for w, n in zip(weights, supplies, strict=True)]
        return weights[0] / fsum(weights)
