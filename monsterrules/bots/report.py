"""The results of many games: exact sums, and the estimates that they give."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import sqrt
from typing import Any, Final, TypeAlias

from attrs import asdict, frozen

from monsterrules.core.outcome import Outcome, Reason

Z: Final = 1.959964  # for 95%
_UNIT: Final = 60  # every figure is counted in sixtieths, which divide among up to six winners

Figures: TypeAlias = dict[str, int]  # of one game
Tally: TypeAlias = Counter[str]  # whole numbers, so that the order of adding cannot matter


@frozen
class Estimate:
    """A figure with its 95% confidence interval."""

    value: float
    """The best estimate."""
    low: float
    """The lower end of the interval."""
    high: float
    """The upper end of the interval."""


@frozen
class Report:
    """The results of `simulate`. Each share is a share of all games, with Wilson's interval."""

    games: int
    """The number of games played."""
    shares: tuple[Estimate, ...]
    """Each seat's share of the wins. A tie is divided among its winners."""
    ties: Estimate
    """The share of games with several winners."""
    stalemates: Estimate
    """The share of games that ended by the rules with no winner."""
    unfinished: Estimate
    """The share of games that were stopped at ``max_actions``."""
    length: Estimate
    """The mean number of players' actions, unfinished games included, with a normal interval."""
    turns: Estimate
    """The mean number of turns, unfinished games included, with a normal interval."""
    bot_shares: tuple[Estimate, ...]
    """Each bot's share, in the order given. It differs from `shares` only with ``rotate``."""

    def to_dict(self) -> dict[str, Any]:
        """Return the report as dicts, lists and numbers, ready for `json.dumps`."""
        return {key: list(x) if isinstance(x, tuple) else x for key, x in asdict(self).items()}


@frozen
class Comparison:
    """The results of `compare`: a report on each set-up, and one on their difference."""

    first: Report
    """What `simulate` gives for the first set-up."""
    second: Report
    """What `simulate` gives for the second set-up."""
    difference: Report
    """Each figure of the second less the first's, with a normal interval over the pairs of games.
    It has shares only for the seats that both have."""

    def to_dict(self) -> dict[str, Any]:
        """Return the comparison as dicts, lists and numbers, ready for `json.dumps`."""
        return {key: part.to_dict() for key, part in asdict(self, recurse=False).items()}


def figures(outcome: Outcome, seating: list[int], length: int, turns: int) -> Figures:
    """Return one game's figures. `seating` says which of the bots sat in each seat."""
    counts = {
        "ties": len(outcome.winners) > 1,
        "stalemates": outcome.reason is Reason.STALEMATE,
        "unfinished": outcome.reason is Reason.LIMIT,
        "length": length,
        "turns": turns,
    }
    found = {name: count * _UNIT for name, count in counts.items()}
    for seat, bot in enumerate(seating):
        share = _UNIT // len(outcome.winners) if seat in outcome.winners else 0
        found[f"seat {seat}"] = found[f"bot {bot}"] = share
    return found


def tally(games: list[Figures]) -> Tally:
    """Count one game of each set-up. If there are two, their difference counts as a third."""
    if len(games) == 2:
        first, second = games
        games = [
            first,
            second,
            {name: second[name] - first[name] for name in first.keys() & second},
        ]
    counts = Counter(games=1)
    for part, game in enumerate(games):
        for name, value in game.items():
            counts[f"{part} {name}"], counts[f"{part} {name} squared"] = value, value**2
    return counts


def report(counts: Tally, part: int, players: int) -> Report:
    def share(name: str) -> Estimate:
        return wilson(counts[f"{part} {name}"] / _UNIT, counts["games"])

    def size(name: str) -> Estimate:
        found = _mean(counts, part, name)
        return Estimate(found.value, max(found.low, 0), found.high)

    return _report(counts["games"], players, share, size)


def comparison(counts: Tally, first: int, second: int) -> Comparison:
    mean = partial(_mean, counts, 2)
    difference = _report(counts["games"], min(first, second), mean, mean)
    return Comparison(report(counts, 0, first), report(counts, 1, second), difference)


def _report(
    games: int, players: int, share: Callable[[str], Estimate], size: Callable[[str], Estimate]
) -> Report:
    return Report(
        games,
        tuple(share(f"seat {seat}") for seat in range(players)),
        share("ties"),
        share("stalemates"),
        share("unfinished"),
        size("length"),
        size("turns"),
        tuple(share(f"bot {bot}") for bot in range(players)),
    )


def _mean(counts: Tally, part: int, name: str) -> Estimate:
    games, total = counts["games"], counts[f"{part} {name}"]
    scatter = games * counts[f"{part} {name} squared"] - total**2
    spread = scatter / (max(games * (games - 1), 1) * _UNIT**2)
    mean, margin = total / (games * _UNIT), Z * sqrt(spread / games)
    return Estimate(mean, mean - margin, mean + margin)


def wilson(successes: float, games: int) -> Estimate:
    """Return the share of successes, with Wilson's score interval."""
    share, weight = successes / games, Z**2 / games
    centre = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, max(min(centre - margin, share), 0), min(max(centre + margin, share), 1))
