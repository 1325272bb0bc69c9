"""Makes a mutation run fair, and fast enough. It only ever removes tests and examples."""

import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, settings

KILLERS = Path("killers.txt")
# Long tests, and one whose subprocess would not see the mutant.
LEFT_OUT = ("test_facts.py", "hash_seed", "differ_only_in_secrets", "survive", "nobody_can_ever")


def function_under_test():
    return os.environ.get("MUTANT_UNDER_TEST", "").partition("__mutmut_")[0]


def pytest_sessionstart():
    quick = settings.get_profile("quick")
    settings.register_profile("mutation", quick, max_examples=14, phases=[Phase.generate])
    settings.load_profile("mutation")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """First try the tests that killed mutants of this function, then of this module."""
    function, score = function_under_test(), Counter()
    for line in KILLERS.read_text().splitlines() if KILLERS.exists() else ():
        mutated, test = line.split(" ", 1)
        score[test] += 1000 * (mutated == function)
        score[test] += mutated.rpartition(".")[0] == function.rpartition(".")[0]
    kept = [item for item in items if not any(word in item.nodeid for word in LEFT_OUT)]
    config.hook.pytest_deselected(items=[item for item in items if item not in kept])
    items[:] = sorted(kept, key=lambda item: (-score[item.nodeid], "laws" in item.nodeid))


def pytest_runtest_setup():
    """A table that was cached before the mutant came in would hide it."""
    for module, cache in [
        ("pocket.rules.atlas", "_atlas"),
        ("pocket.rules.position", "setup_for"),
        ("created.rules.position", "setup_for"),
    ]:
        getattr(sys.modules[f"monsterrules.{module}"], cache).cache_clear()


def pytest_runtest_logreport(report):
    if report.failed:
        with KILLERS.open("a") as file:
            print(function_under_test(), report.nodeid, file=file)
