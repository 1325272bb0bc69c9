"""A server's worker processes. A thread would share the interpreter's lock with the requests."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from threading import Thread
from typing import Any, Final, TypeVar

from loky import ProcessPoolExecutor
from loky.process_executor import ShutdownExecutorError

T = TypeVar("T")

# How long a job may take. A second try has longer, in case the job is slow and nothing was wrong.
SECONDS_PER_TRY: Final = (20.0, 120.0)
SPARE_WORKERS: Final = 4  # for people's hints and new games, and to stand in for hung workers

log = logging.getLogger(__name__)


class Workers:
    """Runs jobs in other processes, which start when needed and are replaced if they die or hang.

    Each worker is a pool of one process, so that it can be ended without the others.
    """

    def __init__(self) -> None:
        self.for_bots = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._room = asyncio.Semaphore(self.for_bots + SPARE_WORKERS)
        self._all: set[ProcessPoolExecutor] = set()
        self._idle: list[ProcessPoolExecutor] = []
        # Nothing is sent. The pipe closes when this process ends, even if it is killed.
        self._workers_end, self._own_end = multiprocessing.Pipe(duplex=False)

    async def run(self, work: Callable[..., T], /, *arguments: object) -> T:
        """Return what ``work(*arguments)`` returns in a worker, or raise what it raises."""
        # If the caller gives up, the job still ends in order, so that its worker can be used again.
        return await asyncio.shield(self._run(work, *arguments))

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._room:
            for tries, seconds in enumerate(SECONDS_PER_TRY):
                worker = self._idle.pop() if self._idle and not tries else self._start()
                try:
                    job: asyncio.Future[T] = asyncio.wrap_future(worker.submit(work, *arguments))
                    return await asyncio.wait_for(job, seconds)
                except (TimeoutError, BrokenExecutor) as error:
                    fate = f"hung for {seconds:g} s" if isinstance(error, TimeoutError) else "died"
                    log.error("A worker %s in %s, and is replaced.", fate, work.__name__)
                    self._kill(worker)
                except ShutdownExecutorError:  # the server is stopping
                    raise asyncio.CancelledError from None
                finally:
                    if worker in self._all:
                        self._idle.append(worker)
        raise RuntimeError(f"No worker could finish {work.__name__}.")

    def warm_up(self) -> None:
        """Start the processes for a bot and a person, so that the first game need not wait."""
        self._idle += [self._start(), self._start()]

    def close(self) -> None:
        """End every worker at once. No job writes anything, so nothing is lost."""
        self._idle.clear()
        for worker in list(self._all):
            self._kill(worker)

    def _start(self) -> ProcessPoolExecutor:
        worker = ProcessPoolExecutor(1, initializer=_prepare, initargs=[self._workers_end])
        worker.submit(os.getpid)  # its process starts with its first job
        self._all.add(worker)
        return worker

    def _kill(self, worker: ProcessPoolExecutor) -> None:
        self._all.discard(worker)
        worker.shutdown(kill_workers=True)


def _prepare(pipe: Any) -> None:
    """Make a new worker ready."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_end_with_the_server, args=[pipe], daemon=True).start()
    import monsterrules.web.sessions  # noqa: F401  (all that the jobs need)


def _end_with_the_server(pipe: Any) -> None:
    with suppress(EOFError, OSError):
        pipe.recv()
    os._exit(0)
