"""What a leader can land on with its next spin."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from monsterrules.bots.pocket.odds import mean
from monsterrules.common.caches import cache_while_in_use
from monsterrules.pocket.rules.position import Setup

Spins: TypeAlias = int  # a set of the spinner's numbers, with one bit for each


class Offers(NamedTuple):
    """A figure for each thing that a spin can offer: a choice of both, a battle, or a card.

    The figures are either the odds of each offer, or what each would gain.
    """

    both: float
    battle: float
    card: float

    def times(self, gains: "Offers") -> float:
        """Return the expected gain, if these are the odds."""
        return self.both * gains.both + self.battle * gains.battle + self.card * gains.card


class UsualTurn(NamedTuple):
    """The odds of a turn that is so far off that nobody knows where the leader will stand."""

    give: float
    take: float
    transporter: float  # the share of the numbered sectors that reach a transporter
    coverage: tuple[float, ...]  # for each numbered sector, the share of the plain spaces in reach

    def offers(self, cards: int, battles: float) -> Offers:
        """Return the odds of each offer.

        :param cards: How many lie on the board.
        :param battles: How many battles come in reach, for each time that a transporter does.
        """
        moves = 1 - self.give - self.take
        card = mean(1 - (1 - share) ** cards for share in self.coverage)
        battle = moves * min(1, self.transporter * battles)
        return Offers(battle * card, battle * (1 - card), (moves - battle) * card)


class Landings(dict[str, dict[str, Spins]]):
    """``landings[origin][space]`` is the set of spins that lead from one space to another.

    The routes are the rules' own, so they follow every option. Leaders in the way are ignored.
    """

    def __init__(self, setup: Setup) -> None:
        spinner = setup.spinner
        sectors = [sector for sector in spinner if isinstance(sector, int)]
        self._atlas, self._numbers = setup.atlas, sorted(set(sectors))
        self._transporters = setup.transporters
        self.pursuit = lru_cache(maxsize=4096)(self._pursuit)
        self.spins = lru_cache(maxsize=2048)(self._spins)
        # For each set of spins, the odds of spinning one of them.
        self.odds = [
            sum(spins >> n & 1 for n in sectors) / len(spinner)
            for spins in range(2 << max(sectors))
        ]
        places = sorted(setup.fields | setup.transporters)  # where battles leave the leaders
        self.usual = UsualTurn(
            spinner.count("give") / len(spinner),
            spinner.count("take") / len(spinner),
            mean(self.odds[self.spins(at, setup.transporters)] for at in places) / self.odds[-1],
            tuple(
                mean(len(setup.lays.keys() & setup.atlas[at, n].ways) for at in places)
                / len(setup.lays)
                for n in sectors
            ),
        )

    def __missing__(self, origin: str) -> dict[str, Spins]:
        found: dict[str, Spins] = {}
        for number in self._numbers:
            for space in self._atlas[origin, number].ways:
                found[space] = found.get(space, 0) | 1 << number
        self[origin] = found
        return found

    def _spins(self, origin: str, spaces: frozenset[str]) -> Spins:
        """Return the spins that lead from the origin to any of the spaces."""
        ahead, spins = self[origin], 0
        for space in spaces:
            spins |= ahead.get(space, 0)
        return spins

    def _pursuit(self, mine: str, theirs: str, summons: Spins) -> float:
        """Return the odds that a rival makes a quiet move, and that I then spin to land on it.

        The rival ends its move near a transporter and out of my reach, as far as it can. The spins
        that bring either of us to a transporter are left out: the rival's are `summons`.
        """
        odds, reach, found = self.odds, self[mine], 0.0
        spare = ~self.spins(mine, self._transporters)
        for number in self._numbers:
            ends = [
                (odds[reach.get(end, 0) & spare], odds[self.spins(end, self._transporters)])
                for end in self._atlas[theirs, number].ways
            ]
            danger, _ = min(ends, key=lambda end: end[0] - end[1] / 2, default=(0, 0))
            found += odds[1 << number & ~summons] * danger
        return found

    def offers(self, battles: Spins, cards: Spins) -> Offers:
        """Return the odds of each offer, given the spins that reach a battle and a card."""
        odds = self.odds
        return Offers(odds[battles & cards], odds[battles & ~cards], odds[cards & ~battles])


landings_for = cache_while_in_use(Landings)
