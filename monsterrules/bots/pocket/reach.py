"""What a leader can land on with its next spin."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from monsterrules.bots.pocket.odds import mean
from monsterrules.pocket.rules.position import Setup

Spins: TypeAlias = int  # a set of the spinner's numbers, a bit for each


class Prospects(NamedTuple):
    """One number each for a turn that offers a battle or a card, a battle alone, a card alone."""

    both: float
    battle: float
    card: float

    def times(self, other: "Prospects") -> float:
        return self.both * other.both + self.battle * other.battle + self.card * other.card


class Pace(NamedTuple):
    """The odds of a usual turn, wherever the leader stands."""

    give: float
    take: float
    spins_again: bool
    transporter: float  # that a number reaches one
    sweeps: tuple[float, ...]  # for each numbered sector, the share of the plain spaces in reach

    def prospects(self, cards: int, battles: float) -> Prospects:
        """:param battles: How many come in reach, for each time that a transporter does."""
        moves = 1 - self.give - self.take
        card = mean(1 - (1 - sweep) ** cards for sweep in self.sweeps)
        battle = moves * min(1, self.transporter * battles)
        return Prospects(battle * card, battle * (1 - card), (moves - battle) * card)


class Landings(dict[str, dict[str, Spins]]):
    """From each space, the spins that lead to each other one. Blockers are left out."""

    def __init__(self, setup: Setup) -> None:
        spinner = setup.spinner
        sectors = [sector for sector in spinner if isinstance(sector, int)]
        self._setup, self.numbers = setup, sorted(set(sectors))
        self.odds = [
            sum(spins >> n & 1 for n in sectors) / len(spinner)
            for spins in range(2 << max(sectors))
        ]
        usual = sorted({*setup.fields, *setup.transporters, setup.start})
        self.pace = Pace(
            spinner.count("give") / len(spinner),
            spinner.count("take") / len(spinner),
            setup.options.empty_trade == "spin_again",
            mean(self.odds[self.spins(at, setup.transporters)] for at in usual) / self.odds[-1],
            tuple(
                mean(len(setup.lays.keys() & setup.atlas[at, n].ways) for at in usual)
                / len(setup.lays)
                for n in sectors
            ),
        )

    def __missing__(self, origin: str) -> dict[str, Spins]:
        found: dict[str, Spins] = {}
        for number in self.numbers:
            for space in self._setup.atlas[origin, number].ways:
                found[space] = found.get(space, 0) | 1 << number
        self[origin] = found
        return found

    def spins(self, origin: str, spaces: Iterable[str]) -> Spins:
        """Those that lead to any of the spaces."""
        ahead, spins = self[origin], 0
        for space in spaces:
            if space in ahead:
                spins |= ahead[space]
        return spins

    def prospects(self, battles: Spins, cards: Spins) -> Prospects:
        odds = self.odds
        return Prospects(odds[battles & cards], odds[battles & ~cards], odds[cards & ~battles])


landings_for = lru_cache(maxsize=16)(Landings)
