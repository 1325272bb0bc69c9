import gc

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.database import DirectoryBasedExampleDatabase

import monsterrules as mr

EXAMPLES = 40

settings.register_profile(
    "quick",
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[
        HealthCheck.too_slow,
        HealthCheck.differing_executors,
        HealthCheck.filter_too_much,
    ],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=50 * EXAMPLES)
# Other examples on each run. A failure is kept in .hypothesis/, and tried first the next time.
settings.register_profile(
    "explore",
    settings.get_profile("quick"),
    max_examples=5 * EXAMPLES,
    derandomize=False,
    database=DirectoryBasedExampleDatabase(".hypothesis/examples"),
    print_blob=True,
)
# `--clause` selects few tests, so there is time for more examples.
settings.register_profile("clause", settings.get_profile("quick"), max_examples=5 * EXAMPLES)
settings.load_profile("quick")
pytest.register_assert_rewrite("tests.kit", "tests.facts", "tests.spec")


def pytest_addoption(parser):
    parser.addoption(
        "--clause", action="append", default=[], metavar="ID", help="run one clause's tests"
    )


def pytest_configure(config):
    if not config.getoption("--clause"):
        return
    if config.option.markexpr.startswith("not (browser"):  # the default, which leaves out "slow"
        config.option.markexpr = config.option.markexpr.replace(" or slow", "")
    if not config.getoption("--hypothesis-profile", None):
        settings.load_profile("clause")


def pytest_collection_modifyitems(config, items):
    def cited(item):
        return {id for mark in item.iter_markers("clause") for id in mark.args}

    wanted = set(config.getoption("--clause"))
    try:
        for id in wanted.union(*map(cited, items)):
            mr.clause(id)
    except mr.MonsterRulesError as error:
        raise pytest.UsageError(str(error)) from None
    if wanted:
        config.hook.pytest_deselected(items=[item for item in items if not wanted & cited(item)])
        items[:] = [item for item in items if wanted & cited(item)]


def pytest_collection_finish():
    # What is imported by now stays, so the garbage collector need not search it again and again.
    gc.freeze()
    gc.set_threshold(20_000)
