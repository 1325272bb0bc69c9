"""Playing many games, here or on any executor."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from itertools import pairwise
from typing import Final

from attrs import frozen

from monsterrules import api
from monsterrules.bots.playing import Bot, checked_bots, play_out
from monsterrules.bots.report import (
    Comparison,
    Figures,
    Report,
    Tally,
    comparison,
    figures,
    report,
    tally,
)
from monsterrules.common.checks import check_int, check_list, check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.seeds import digest, to_seed
from monsterrules.common.words import quote
from monsterrules.core.actors import CHANCE
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match
from monsterrules.words.rulebook import implements

_LARGEST_BATCH: Final = 50
_BATCHES_IN_FLIGHT: Final = 256


@implements("host.match.chance", "host.match.limit")
def simulate(
    state: AnyState,
    bots: Sequence[Bot],
    *,
    games: int = 1000,
    seed: int | None = None,
    max_actions: int = 2000,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    rotate: bool = False,
) -> Report:
    """Let bots play many matches from one state, and return a `Report` of the results.

    The memory that it uses does not grow with the number of matches.

    :param bots: A bot for each seat.
    :param games: How many matches to play.
    :param seed: Decides every game. The report is the same on any executor.
    :param max_actions: The players' actions after which a game counts as unfinished.
    :param executor: Such as a process pool, or a Dask client's ``get_executor()``. The bots must
        then pickle. It is not shut down.
    :param progress: Called now and then with the number of games finished.
    :param rotate: Move the bots on by one seat for each game.
    :raises InvalidSetupError: If there is not one bot for each seat, or a keyword is not valid.

    >>> pair = [mr.bots.heuristic_bot, mr.bots.random_bot]
    >>> report = mr.bots.simulate(created.new_game(), pair, games=20, seed=1, rotate=True)
    >>> report.bot_shares[0].low > 0.5
    True

    Rules:
        - host.match.chance: Who resolves chance
        - host.match.limit: When a match is stopped
    """
    lineup = _lineup(state, bots, max_actions, rotate)
    return report(_play_all([lineup], games, seed, executor, progress), 0, state.players)


@implements("host.match.chance", "host.match.limit")
def compare(
    first: tuple[AnyState, Sequence[Bot]],
    second: tuple[AnyState, Sequence[Bot]],
    *,
    games: int = 1000,
    seed: int | None = None,
    max_actions: int = 2000,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
    rotate: bool = False,
) -> Comparison:
    """Play two set-ups on the same seeds, and return a `Comparison` of the results.

    The luck that a pair of games shares cancels out of their difference. The keywords are those of
    `simulate`, and ``games`` counts pairs.

    :param first: A state, and a bot for each of its seats.
    :param second: Another state and its bots.
    :raises InvalidSetupError: As `simulate` does.

    >>> pair = [mr.bots.expert_bot] * 2
    >>> slower = created.new_game(options=created.Options(stolen_part="hand"))
    >>> found = mr.bots.compare((created.new_game(), pair), (slower, pair), games=60, seed=1)
    >>> found.difference.turns.low > 0
    True

    Rules:
        - host.match.chance: Who resolves chance
        - host.match.limit: When a match is stopped
    """
    lineups = []
    for what, given in ("first", first), ("second", second):
        if len(pair := check_list(given, what, InvalidSetupError)) != 2:
            raise InvalidSetupError(f"{what} must be a state and its bots, not {quote(given)}.")
        lineups.append(_lineup(pair[0], pair[1], max_actions, rotate))
    counts = _play_all(lineups, games, seed, executor, progress)
    return comparison(counts, *(lineup.state.players for lineup in lineups))


@frozen
class _Lineup:
    state: AnyState
    bots: tuple[Bot, ...]
    limit: int
    rotate: bool

    def play(self, seed: int, number: int) -> Figures:
        players, shift = len(self.bots), number * self.rotate
        seating = [(seat - shift) % players for seat in range(players)]
        match = Match.start(self.state, seed=digest(f"{seed}/{number}"), max_actions=self.limit)
        match = play_out(match, [self.bots[bot] for bot in seating])
        assert match.outcome is not None
        decisions = sum(action.seat is not CHANCE for action in match.history)
        turns = 1 + sum(before.turn != after.turn for before, after in pairwise(match.states()))
        return figures(match.outcome, seating, decisions, turns)


def _lineup(state: object, bots: object, max_actions: object, rotate: object) -> _Lineup:
    first = api.checked(state)
    return _Lineup(
        first,
        checked_bots(bots, first.players, people=False),
        check_int(max_actions, "max_actions", InvalidSetupError),
        check_type(rotate, bool, "rotate", InvalidSetupError),
    )


def _play_all(
    lineups: list[_Lineup],
    games: int,
    seed: int | None,
    executor: Executor | None,
    progress: Callable[[int], object] | None,
) -> Tally:
    games = check_int(games, "games", InvalidSetupError, 1)
    if not (executor is None or hasattr(executor, "submit")):
        raise InvalidSetupError(f"executor must be an Executor, not {quote(executor)}.")
    if not (progress is None or callable(progress)):
        raise InvalidSetupError(f"progress must be a function, not {quote(progress)}.")
    play = partial(_play_batch, lineups, to_seed(seed))
    size = min(_LARGEST_BATCH, games // 100 + 1)
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    total: Tally = Counter()
    for counts in map(play, batches) if executor is None else _bounded_map(executor, play, batches):
        total.update(counts)
        if progress:
            progress(total["games"])
    return total


def _play_batch(lineups: list[_Lineup], seed: int, games: range) -> Tally:
    total: Tally = Counter()
    for number in games:
        total.update(tally([lineup.play(seed, number) for lineup in lineups]))
    return total


def _bounded_map(
    executor: Executor, play: Callable[[range], Tally], batches: Iterator[range]
) -> Iterator[Tally]:
    """Map as `Executor.map` does, but submit only a bounded number of batches ahead."""
    pending: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(play, batch))
            if len(pending) == _BATCHES_IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
