"""The slow work. On a server it is done in other processes, so all of it can be pickled."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Protocol, TypeVar

import monsterrules as mr
from monsterrules import bots

T = TypeVar("T")
A = TypeVar("A")
S = TypeVar("S")


class Runner(Protocol):
    """Calls a function, perhaps in another process, and gives its result when it is ready."""

    def __call__(self, work: Callable[..., T], /, *arguments: object) -> Awaitable[T]: ...


async def run_here(work: Callable[..., T], /, *arguments: object) -> T:
    """Run a job in this process, for a host that has no other."""
    return work(*arguments)


def bot_move(bot: str, view: mr.View[A, S], seed: int) -> A:
    """Return the action that the bot with this name chooses."""
    action: A = bots.by_name(bot)(view, Random(seed))
    return action
