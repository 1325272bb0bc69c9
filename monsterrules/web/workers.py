"""A server's other processes. A thread would share the interpreter's lock with the requests."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Workers:
    def __init__(self) -> None:
        self.for_bots = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        # One more than the bots may use, for a person's hint or new game.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.for_bots + 1, context, initializer=_begin)

    async def run(self, work: Callable[..., T], /, *arguments: Any) -> T:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:  # the system killed a worker
            if pool is self._pool:
                self._pool = self._new_pool()
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    def warm_up(self) -> None:
        """Start a process now, so that the first game need not wait for it."""
        self._pool.submit(int)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _begin() -> None:
    import monsterrules.web.registry  # noqa: F401  (all that the work needs)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
