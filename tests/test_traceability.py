"""Clauses, code and tests name each other, both ways."""

import inspect
import re
import subprocess
import sys

import attrs
import pytest
from hypothesis import given, is_hypothesis_test
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules.rulebook import implements
from tests.kit import ROOT, meets, met, values_of
from tests.spec.index import marked
from tests.tools.citing_code import citing_code

IDS = {clause.id for clause in mr.clauses()}
OPTIONS = [
    (game, name)
    for game in ("pocket", "created")
    for name in attrs.fields_dict(getattr(mr, game).Options)
]


def test_every_clause_has_a_property_and_every_mark_is_a_clause():
    assert {id for test, ids in marked("clause") if is_hypothesis_test(test) for id in ids} == IDS


def test_every_clause_has_a_function_that_implements_it():
    assert {id for id in IDS if any(map(inspect.isfunction, citing_code(id)))} == IDS


def test_every_option_value_has_a_property():
    covered = {args for test, args in marked("option") if is_hypothesis_test(test)}
    assert covered == {
        (f"{game}.{name}", v) for game, name in OPTIONS for v in values_of(game, name)
    }


def test_every_option_belongs_to_a_clause_and_explains_each_value():
    cited = {(clause.id.split(".")[0], name) for clause in mr.clauses() for name in clause.options}
    assert cited == set(OPTIONS)
    for game, name in OPTIONS:
        option = attrs.fields_dict(getattr(mr, game).Options)[name]
        assert tuple(option.metadata["readings"]) == values_of(game, name)
        assert option.metadata["nearest"] in values_of(game, name)
        assert option.metadata["question"].endswith("?")
        assert option.default == values_of(game, name)[0]


def test_every_id_in_the_source_is_a_clause():
    pattern = r"""["\[]((?:pocket|created|host)\.[a-z]+\.[a-z-]+)["\]]"""
    sources = (path.read_text("utf-8") for path in ROOT.glob("monsterrules/**/*.py"))
    cited = {id for source in sources for id in re.findall(pattern, source)}
    assert cited - IDS == set()
    assert len(cited) > 80


def test_the_spec_reaches_the_rules_through_public_names_alone():
    for path in ROOT.glob("tests/spec/**/*.py"):
        source = path.read_text("utf-8")
        assert not re.findall(r"(?:from|import) monsterrules\.\w+", source), path
        assert not re.findall(r"(?<!\bself)\._[a-z]\w*", source), path


def test_an_unknown_id_fails_and_offers_the_nearest():
    with pytest.raises(mr.MonsterRulesError, match=r"Did you mean pocket\.tunnel\.chain"):
        implements("pocket.tunnel.chains")(print)


def test_a_clause_gives_its_source_and_whether_it_is_a_ruling():
    tie, stuck, spin = map(
        mr.clause, ["pocket.battle.tie", "pocket.move.stuck", "pocket.turn.one-result"]
    )
    assert (tie.source, tie.ruling) == ("Monster in My Pocket: Playing the Game 5", False)
    assert (stuck.source, stuck.ruling, spin.ruling) == ("Our ruling", True, True)


def test_a_property_that_never_meets_its_case_fails():
    @meets("negative")
    @given(st.integers(0, 9))
    def vacuous(number):
        met(number < 0 and "negative")

    with pytest.raises(AssertionError, match="never met"):
        vacuous()


@pytest.mark.parametrize(
    ("id", "says"), [("pocket.battle.tie", "1 passed"), ("pocket.nope", "no clause")]
)
def test_the_clause_flag_runs_one_clauses_tests(id, says):
    command = [sys.executable, "-m", "pytest", "tests/spec/pocket/test_battles.py", "--clause", id]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert says in done.stdout + done.stderr
