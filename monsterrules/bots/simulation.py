"""Playing many games, here or on any executor."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from typing import Final

from monsterrules import api
from monsterrules.bots.playing import Bot, checked_bots, play_out
from monsterrules.bots.report import Report, Tally, report, tally
from monsterrules.core.errors import InvalidSetupError
from monsterrules.core.rulebook import implements
from monsterrules.core.seeds import digest, to_seed
from monsterrules.core.state import AnyState
from monsterrules.core.values import whole
from monsterrules.core.words import quote
from monsterrules.match import Match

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
) -> Report:
    """Play many matches from one state, in memory that does not grow with their number.

    :param seed: Decides every game. The report is the same on any executor.
    :param max_actions: The players' actions after which a game counts as unfinished.
    :param executor: Such as a process pool, or a Dask client's ``get_executor()``. The bots must
        then pickle. It is not shut down.
    :param progress: Called now and then with the number of games finished.
    """
    seated = checked_bots(bots, api.checked(state).players, people=False)
    games = whole(games, "games", InvalidSetupError, 1)
    limit = whole(max_actions, "max_actions", InvalidSetupError)
    if not (executor is None or hasattr(executor, "submit")):
        raise InvalidSetupError(f"executor must be an Executor, not {quote(executor)}.")
    if not (progress is None or callable(progress)):
        raise InvalidSetupError(f"progress must be a function, not {quote(progress)}.")
    play = partial(_play_batch, state, seated, to_seed(seed), limit)
    size = min(_LARGEST_BATCH, games // 100 + 1)
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    total: Tally = Counter()
    for counts in map(play, batches) if executor is None else _farm_out(executor, play, batches):
        total.update(counts)
        if progress:
            progress(total["games"])
    return report(total, state.players)


def _play_batch(state: AnyState, bots: Sequence[Bot], seed: int, limit: int, games: range) -> Tally:
    total: Tally = Counter()
    for number in games:
        match = play_out(
            Match.start(state, seed=digest(f"{seed}/{number}"), max_actions=limit), bots
        )
        assert match.outcome is not None
        total.update(tally(match.outcome, match._now.decisions))
    return total


def _farm_out(
    executor: Executor, play: Callable[[range], Tally], batches: Iterator[range]
) -> Iterator[Tally]:
    """Like `Executor.map`, which would submit every batch at once."""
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
