"""Which tests and which pieces of the models state which clauses. The manual reads this too."""

import importlib
from functools import cache
from pathlib import Path

from hypothesis import is_hypothesis_test

from tests.harness.tracing import FUNCTIONS

ROOT = Path(__file__).parents[2]


@cache
def _tests():
    paths = sorted(ROOT.glob("tests/spec/**/test_*.py"))
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    modules = map(importlib.import_module, names)
    return [test for m in modules for name, test in vars(m).items() if name.startswith("test_")]


def marked(name):
    """Each test of the specification, with the arguments of each such mark on it."""
    for test in _tests():
        marks = getattr(test, "pytestmark", ())
        yield from ((test, mark.args) for mark in marks if mark.name == name)


def properties(clause_id):
    """The Hypothesis properties of a clause. Those that name it first come first."""
    found = [(ids.index(clause_id), test) for test, ids in marked("clause") if clause_id in ids]
    return [test for _, test in sorted(found, key=lambda x: x[0]) if is_hypothesis_test(test)]


def model_functions(clause_id):
    """The functions of a game's model that state a clause. The clauses of hosting have none."""
    _tests()  # importing the tests imports the models
    return list(FUNCTIONS.get(clause_id, ()))
