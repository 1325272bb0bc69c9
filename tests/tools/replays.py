"""Planting faults in the library, and finding the record of the conformance data that fails.

Each fault is tried in a fork, on the records that run the statement which it changes. The shortest
come first, but before them the one that last found a fault there.
"""

import ast
import gc
import resource
import signal
from collections import defaultdict
from functools import partial

from tests.conformance import runner
from tests.tools.faults import (
    BYTES,
    FORK,
    HANGS,
    Failure,
    Fault,
    forget,
    in_a_fork,
    in_shares,
    source_of,
)

SECONDS_A_RECORD = 2  # The longest needs a tenth of that.
FIRST_LINE = 2  # of a function's body


def conformance_checks(games):
    """A check of each record of these games, by its name. Set-ups and perft counts come last."""
    return {
        f"{name}.jsonl:{number}": partial(runner.CHECKS[name], record)
        for name in (*sorted(games), "setups", "perft")
        for number, record in enumerate(runner.read(name), start=1)
        if record["game"] in games
    }


class Replays:
    """Some checks, ready for faults in some functions."""

    def __init__(self, checks, faults):
        self.names, self.checks = list(checks), list(checks.values())
        functions = {function for fault in faults for function in fault.sources}
        self.sources = {function: source_of(function) for function in functions}
        self.reaching = in_a_fork(_checks_by_statement, self.sources, self.checks)

    def failures(self, faults, jobs=1, most=None):
        """The first failure under each fault, or None. Each meets at `most` so many checks."""
        forget()
        gc.freeze()
        return in_shares(partial(self._failures, most=most), faults, jobs)

    def _failures(self, faults, most):
        running, finders, found = FORK.Value("i", 0, lock=False), defaultdict(list), []
        for fault in faults:
            reached = {n for change in fault.sources.items() for n in self._reaching(*change)}
            near = finders[next(iter(fault.sources))]
            order = [*dict.fromkeys(n for n in (*near[::-1], *sorted(reached)) if n in reached)]
            try:
                error = order and in_a_fork(self._first_error, fault, order[:most], running)
            except EOFError:
                error = HANGS
            near += [running.value] if error else []
            found.append(Failure(self.names[running.value], error) if error else None)
        return found

    def _first_error(self, fault, order, running):
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
        fault.plant()
        for running.value in order:
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_RECORD)
            try:
                self.checks[running.value]()
            except Exception as error:
                return type(error).__name__
        return None

    def _reaching(self, function, source):
        """The checks that run the one statement that is changed, or else the function's first."""
        old, new = self.sources[function].splitlines(), source.splitlines()
        changed = [n for n, (a, b) in enumerate(zip(old, new, strict=False), start=1) if a != b]
        line = changed[0] if len(changed) == 1 and len(old) == len(new) else FIRST_LINE
        return self.reaching.get(
            (_name(function), line), self.reaching[_name(function), FIRST_LINE]
        )


def _name(function):
    return f"{function.__module__}.{function.__qualname__}"


def _checks_by_statement(sources, checks):
    """The numbers of the checks that run each statement. This also shows that all of them pass."""
    reaching, ran, marked = {}, set(), {}
    for function, source in sources.items():
        tree = ast.parse(source).body[0]
        for node in list(ast.walk(tree)):
            for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
                for index in reversed(range(len(block) if isinstance(block, list) else 0)):
                    place = _name(function), block[index].lineno
                    reaching[place] = []
                    block.insert(index, ast.parse(f"_ran({place})").body[0])
        marked[function] = ast.unparse(tree)
    Fault(marked, frozenset(), {"_ran": ran.add}).plant()
    for number, check in enumerate(checks):
        forget()
        ran.clear()
        check()
        for place in ran:
            reaching[place].append(number)
    return reaching
