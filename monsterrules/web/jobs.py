"""The slow work. On a server it is done in other processes, so all of it can be pickled."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Any, Protocol, TypeVar

import monsterrules as mr
from monsterrules import bots

T = TypeVar("T")


class Runner(Protocol):
    def __call__(self, work: Callable[..., T], /, *arguments: Any) -> Awaitable[T]: ...


async def run_here(work: Callable[..., T], /, *arguments: Any) -> T:
    """Run a job in this process, for a host that has no other."""
    return work(*arguments)


def bot_move(bot: str, view: mr.AnyView, seed: int) -> Any:
    return bots.by_name(bot)(view, Random(seed))


def advice(view: mr.AnyView, events: tuple[Any, ...], seed: int) -> Any:
    return next(iter(bots.analyse(view, Random(seed), events=events)))
