"""The results of many games: exact sums, and the estimates that they give."""

from collections import Counter
from math import sqrt
from typing import Any, Final

from attrs import asdict, frozen

from monsterrules.core.outcome import Outcome, Reason

_Z: Final = 1.959964  # for 95%
_WHOLE_WIN: Final = 60  # divides evenly among up to six winners

Tally = Counter[str | int]  # whole numbers, so that the order of adding cannot matter


@frozen
class Estimate:
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float


@frozen
class Report:
    """What `simulate` found. Shares are of all games, with Wilson's intervals."""

    games: int
    """How many were played."""
    shares: tuple[Estimate, ...]
    """Each seat's share of the wins. A tie is divided among its winners."""
    ties: Estimate
    """The games with several winners."""
    stalemates: Estimate
    """The games that ended by the rules with no winner."""
    unfinished: Estimate
    """The games stopped at ``max_actions``."""
    length: Estimate
    """The mean number of players' actions, unfinished games included, with a normal interval."""

    def to_dict(self) -> dict[str, Any]:
        """The report as data for JSON."""
        return asdict(self) | {"shares": [asdict(share) for share in self.shares]}


def tally(outcome: Outcome, length: int) -> Tally:
    counts: Tally = Counter({seat: _WHOLE_WIN // len(outcome.winners) for seat in outcome.winners})
    counts["games"], counts["length"], counts["length squared"] = 1, length, length**2
    counts["ties"] = int(len(outcome.winners) > 1)
    counts["stalemates"] = int(outcome.reason is Reason.STALEMATE)
    counts["unfinished"] = int(outcome.reason is Reason.LIMIT)
    return counts


def report(counts: Tally, players: int) -> Report:
    games = counts["games"]
    mean = counts["length"] / games
    spread = (games * counts["length squared"] - counts["length"] ** 2) / max(
        games * (games - 1), 1
    )
    margin = _Z * sqrt(spread / games)
    return Report(
        games,
        tuple(wilson(counts[seat] / _WHOLE_WIN, games) for seat in range(players)),
        wilson(counts["ties"], games),
        wilson(counts["stalemates"], games),
        wilson(counts["unfinished"], games),
        Estimate(mean, max(mean - margin, 0), mean + margin),
    )


def wilson(successes: float, games: int) -> Estimate:
    share, weight = successes / games, _Z**2 / games
    centre = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, max(min(centre - margin, share), 0), min(max(centre + margin, share), 1))
