"""Planting faults in the library's functions, and finding the test of the spec that fails.

No file is changed. The spec is collected once, and each fault is tried in a fork of that process,
where it takes the place of its functions' code. So this needs a system with `fork`.
"""

import ast
import gc
import inspect
import multiprocessing
import os
import resource
import signal
import sys
import textwrap
from collections import Counter
from itertools import pairwise
from pathlib import Path

import attrs
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from monsterrules import MonsterRulesError

TESTS = Path(__file__).parents[1]
SPEC = [TESTS / "spec", TESTS / "positions" / "test_bad_card_setups.py"]
FORK = multiprocessing.get_context("fork")
# Several times what the slowest test needs. Without the slow tests, a quarter will do.
SECONDS_A_TEST, BYTES = 60, 2**31
HANGS = "hangs"


@attrs.frozen
class Fault:
    sources: dict
    """The new source of each function."""
    clauses: frozenset
    """The clauses whose tests are tried."""
    names: dict = attrs.field(factory=dict)
    """Globals that the new sources need."""
    reading: str | None = None
    """An option's value, as "specials=any_time". If given, only its properties are tried."""

    def plant(self):
        for function, source in self.sources.items():
            found = {}
            function.__globals__.update(self.names)
            exec(compile(source, "<fault>", "exec"), function.__globals__, found)
            for part in "__code__", "__defaults__", "__kwdefaults__":
                setattr(function, part, getattr(found[function.__name__], part))


@attrs.frozen
class Failure:
    test: str
    error: str
    """The name of the exception, or `HANGS`."""
    crashed: bool = False
    """Whether the planted code itself raised an error that is not one of the library's."""
    elsewhere: bool = False
    """Whether only the sweep failed, and its report named none of the fault's clauses."""


def source_of(function):
    """A function's source as `ast.unparse` writes it, without decorators and annotations."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    tree.decorator_list, tree.returns = [], None
    for argument in ast.walk(tree.args):
        argument.annotation = None
    return ast.unparse(tree)


def failures(faults, examples=None, jobs=1, sweep_first=False):
    """The first failure under each fault, or None. By default, as `pytest --clause` would find it.

    With a number of `examples`, the slow tests are left out. A property that holds but misses a
    case of its `@reaches` has not found the fault. The sweep comes after the properties, or before
    them with `sweep_first`, which finds most faults sooner.
    """
    return in_shares(lambda share: _session(share, examples, sweep_first), faults, jobs)


def in_shares(work, items, jobs):
    """A result for each item, from forks that each do the `work` for a list of neighbours."""
    bounds = [len(items) * n // jobs for n in range(jobs + 1)]
    started = [_start(work, items[start:end]) for start, end in pairwise(bounds)]
    return [result for each in started for result in _result(*each)]


def in_a_fork(work, *args):
    """The result of a call that leaves this process as it was. If the fork dies, EOFError."""
    return _result(*_start(work, *args))


def _start(work, *args):
    receiver, sender = FORK.Pipe(duplex=False)
    process = FORK.Process(target=lambda: sender.send(work(*args)))
    process.start()
    sender.close()
    return process, receiver


def _result(process, receiver):
    try:
        return receiver.recv()
    finally:
        process.join()
        receiver.close()


def _session(faults, examples, sweep_first):
    trials = Trials(faults, examples, sweep_first)
    flags = ["-p", "no:hypothesispytest", "-p", "no:cacheprovider", "-qq", "--tb=no", "-s"]
    flags += ["--disable-warnings", "-m", "not exhaustive" + " and not slow" * bool(examples)]
    pytest.main([*map(str, SPEC), *flags], plugins=[trials])
    if len(trials.found) != len(faults):
        sys.exit("The spec could not be run.")
    return trials.found


class Trials:
    """A pytest plugin that runs the tests under each fault, in place of running them once."""

    def __init__(self, faults, examples, sweep_first):
        self.sweep_first = sweep_first
        self.faults, self.examples, self.found, self.error = faults, examples, [], None
        self.running = FORK.Value("i", 0, lock=False)

    def pytest_sessionstart(self):
        usual = settings.get_profile("clause")
        examples = self.examples or usual.max_examples
        settings.register_profile("trial", usual, max_examples=examples, phases=[Phase.generate])
        settings.load_profile("trial")

    def pytest_runtest_makereport(self, call):
        if call.excinfo and call.excinfo.typename != "NeverMet":
            self.error = call.excinfo

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            return True
        given(st.integers())(lambda _: None)()  # Hypothesis does its slow first steps here, once.
        forget()
        gc.freeze()
        cited = {t: {x for m in t.iter_markers("clause") for x in m.args} for t in session.items}
        self._check_the_sweeps([test for test in cited if _is_sweep(test)], cited)
        finds = Counter()
        for fault in self.faults:
            places = [place for f in fault.sources for place in (f.__module__, f)]
            tests = [test for test in cited if cited[test] & fault.clauses]
            tests = [test for test in tests if fault.reading in (None, *_readings(test))]
            tests.sort(key=lambda test: _is_sweep(test) != self.sweep_first)
            if self.sweep_first:  # but before it, what has found faults in this function or module
                tests.sort(key=lambda test: [-finds[place, test] for place in reversed(places)])
            try:
                failure = in_a_fork(self._try, fault, tests)
            except EOFError:
                failure = Failure(tests[self.running.value].nodeid, HANGS)
            if failure:
                finds.update((place, tests[self.running.value]) for place in places)
            self.found.append(failure)
        return True

    def _check_the_sweeps(self, sweeps, cited):
        """A sweep that fails with no fault planted would seem to catch every fault."""
        wanted = frozenset().union(*(fault.clauses for fault in self.faults))
        quick = [t for t in sweeps if cited[t] & wanted and not t.get_closest_marker("slow")]
        if failure := in_a_fork(self._try, Fault({}, wanted), quick):
            sys.exit(f"{failure.test} fails with no fault planted.")

    def _try(self, fault, tests):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
        fault.plant()
        found = None
        for self.running.value, test in enumerate(tests):
            self.error = None
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_TEST / (4 if self.examples else 1))
            test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
            if self.error:
                planted = self.error.traceback[-1].frame.code.raw.co_filename == "<fault>"
                crashed = planted and not self.error.errisinstance(MonsterRulesError)
                named = getattr(self.error.value, "clauses", fault.clauses)
                elsewhere = fault.clauses.isdisjoint(named)
                found = Failure(test.nodeid, self.error.typename, crashed, elsewhere)
                if not elsewhere:
                    break
        return found


def _readings(test):
    marks = (mark.args for mark in test.iter_markers("option"))
    return [f"{option.partition('.')[2]}={value}" for option, value in marks]


def _is_sweep(test):
    return bool(test.get_closest_marker("sweep"))


def forget():
    """Clear the library's caches, since a table made before a fault came in would hide it."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("monsterrules.") else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
