"""A server's worker processes. A thread would share the interpreter's lock with the requests."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Final, TypeVar

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

T = TypeVar("T")

# How long a job may take. A second try has longer, in case the job is slow and nothing was wrong.
SECONDS_PER_TRY: Final = (20.0, 120.0)
SPARE_WORKERS: Final = 4  # for people's hints and new games, and to stand in for hung workers

log = logging.getLogger(__name__)


class Workers:
    """Runs jobs in other processes, which start when needed and are replaced if they die or hang.

    A `ProcessPoolExecutor` will not do, because it cannot end one job and keep the others.
    """

    def __init__(self) -> None:
        self.for_bots = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._room = asyncio.Semaphore(self.for_bots + SPARE_WORKERS)
        self._threads = ThreadPoolExecutor(self.for_bots + SPARE_WORKERS)
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []

    async def run(self, work: Callable[..., T], /, *arguments: object) -> T:
        """Return what ``work(*arguments)`` returns in a worker, or raise what it raises."""
        # If the caller gives up, the job still ends in order, so that its worker can be used again.
        return await asyncio.shield(self._run(partial(work, *arguments)))

    async def _run(self, job: "partial[T]") -> T:
        async with self._room:
            for tries, seconds in enumerate(SECONDS_PER_TRY):
                worker = self._idle.pop() if self._idle and not tries else self._start()
                try:
                    async with asyncio.timeout(seconds):
                        result = await asyncio.wrap_future(self._threads.submit(worker.call, job))
                except (EOFError, OSError) as error:
                    if worker not in self._all:  # the server is stopping
                        raise asyncio.CancelledError from None
                    fate = f"hung for {seconds:g} s" if isinstance(error, TimeoutError) else "died"
                    log.error("A worker %s in %s, and is replaced.", fate, job.func.__name__)
                    self._kill(worker)
                    continue
                self._idle.append(worker)
                if isinstance(result, Exception):
                    raise result
                return result
        raise RuntimeError(f"No worker could finish {job.func.__name__}.")

    def warm_up(self) -> None:
        """Start the processes for a bot and a person, so that the first game need not wait."""
        self._idle += [self._start(), self._start()]

    def close(self) -> None:
        """End every worker at once. No job writes anything, so nothing is lost."""
        self._idle.clear()
        for worker in list(self._all):
            self._kill(worker)

    def _start(self) -> "_Worker":
        self._all.add(worker := _Worker())
        return worker

    def _kill(self, worker: "_Worker") -> None:
        self._all.remove(worker)
        worker.process.kill()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, its_end = context.Pipe()
        self.process = context.Process(target=_work, args=(its_end,), daemon=True)
        self.process.start()
        its_end.close()

    def call(self, job: Callable[[], T]) -> T | Exception:
        """Send a job, and wait for its result or its error."""
        self._pipe.send(job)
        result: T | Exception = self._pipe.recv()
        return result


def _work(pipe: Connection) -> None:
    """Do jobs until the server ends. This is a worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_end_with_parent, daemon=True).start()
    import monsterrules.web.registry  # noqa: F401  (all that the jobs need)

    with suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            try:
                result = job()
            except Exception as error:
                error.add_note(traceback.format_exc())  # a pickle drops the traceback
                result = error
            pipe.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
