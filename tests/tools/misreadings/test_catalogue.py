"""The misreadings still fit the code, and the check tells a caught one from a missed one."""

import subprocess
import sys

import pytest

import monsterrules as mr
from tests.harness.games import BRIDGES
from tests.kit import ROOT

pytest.importorskip("resource", reason="faults are planted in a fork")

from tests.tools.misreadings.catalogue import misreadings

CHECK = """
from tests.tools.faults import failures
from tests.tools.misreadings.__main__ import verdict
from tests.tools.misreadings.catalogue import Misreading

patches = ["raise refusal", "pass", "undefined"]
tried = [Misreading("created.turn.discard", "", {"plays.discard": patch}) for patch in patches]
print([verdict(failure) for failure in failures([each.fault() for each in tried], examples=2)])
"""


def test_every_clause_has_a_misreading_that_can_be_planted():
    every = list(misreadings())
    assert {each.clause for each in every} == {clause.id for clause in mr.clauses()}
    for each in every:
        for source in each.fault().sources.values():
            compile(source, str(each), "exec")


@pytest.mark.parametrize("game", BRIDGES)
def test_every_value_of_every_option_has_a_misreading(game):
    readings = {each.reading for each in misreadings() if each.clause.startswith(f"{game}.")}
    options = BRIDGES[game].model.OPTIONS
    values = {f"{name}={value}" for name in options for value in options[name]}
    assert readings - {None} == values


@pytest.mark.slow
def test_only_a_misreading_that_runs_and_fails_a_test_counts_as_caught():
    done = subprocess.run([sys.executable, "-c", CHECK], cwd=ROOT, capture_output=True, text=True)
    assert "[None, 'MISSED', 'BROKEN (NameError)']" in done.stdout, done.stderr
