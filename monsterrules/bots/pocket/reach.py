"""What a leader can land on with its next spin."""

from collections.abc import Iterable
from typing import Final, NamedTuple, TypeAlias

from monsterrules.bots.pocket.odds import mean
from monsterrules.pocket.rules.position import Setup

SEEK = [1, 1]
MEETING = [1.05, 1.38]  # how often a spin that reaches no transporter lands on a rival

Spins: TypeAlias = int  # a set of the spinner's numbers, a bit for each

_EVERY_SET: Final = range(1 << 7)


class Prospects(NamedTuple):
    """The odds that a turn offers a battle or a card, a battle alone, and a card alone."""

    both: float
    battle: float
    card: float


class Pace(NamedTuple):
    """What a usual turn offers, wherever the leader stands."""

    give: float
    take: float
    spins_again: bool
    battle: float  # for a spin that is a number
    sweeps: tuple[float, ...]  # for each such sector, the share of the plain spaces in reach

    def prospects(self, cards: int, own: bool, may_battle: bool = True) -> Prospects:
        moves = 1 - self.give - self.take
        card = mean(1 - (1 - sweep) ** (cards * SEEK[own]) for sweep in self.sweeps)
        battle = moves * min(1, self.battle * MEETING[own]) if may_battle else 0
        return Prospects(battle * card, battle * (1 - card), (moves - battle) * card)


class Reach(dict[str, dict[str, Spins]]):
    """From each space, the spins that lead to each other one. Blockers are left out."""

    def __init__(self, setup: Setup) -> None:
        spinner = setup.spinner
        sectors = [sector for sector in spinner if isinstance(sector, int)]
        self._atlas, self._numbers = setup.atlas, sorted(set(sectors))
        self._transporters = setup.transporters
        self.odds = [sum(spins >> n & 1 for n in sectors) / len(spinner) for spins in _EVERY_SET]
        self.summons: dict[str, Spins] = {}  # those that lead to a transporter
        usual = sorted({*setup.fields, *setup.transporters, setup.start})
        for origin in usual:
            self[origin]
        summons = mean(self.odds[self.summons[origin]] for origin in usual) / self.odds[-1]
        self.pace = Pace(
            spinner.count("give") / len(spinner),
            spinner.count("take") / len(spinner),
            getattr(setup.options, "empty_trade", "") == "spin_again",
            summons,
            tuple(
                mean(len(setup.lays.keys() & self._atlas[at, n].ways) for at in usual)
                / len(setup.lays)
                for n in sectors
            ),
        )

    def __missing__(self, origin: str) -> dict[str, Spins]:
        found: dict[str, Spins] = {}
        for number in self._numbers:
            for space in self._atlas[origin, number].ways:
                found[space] = found.get(space, 0) | 1 << number
        self.summons[origin] = spins_to(found, self._transporters)
        self[origin] = found
        return found


def spins_to(reach: dict[str, Spins], spaces: Iterable[str]) -> Spins:
    spins = 0
    for space in spaces:
        if space in reach:
            spins |= reach[space]
    return spins
