"""Clauses, code and tests name each other, both ways."""

import ast
import inspect
import re
import statistics
import subprocess
import sys
from importlib import import_module
from itertools import takewhile
from pathlib import Path

import attrs
import pytest
from hypothesis import given, is_hypothesis_test
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules.words.rulebook import implements
from tests.harness.properties import reaches_among
from tests.kit import ROOT, values_of
from tests.spec.index import marked, model_functions, properties
from tests.tools.citing_code import citing_code

IDS = {clause.id for clause in mr.clauses()}
OPTIONS = [
    (game, name)
    for game in ("pocket", "created")
    for name in attrs.fields_dict(getattr(mr, game).Options)
]


def every_property():
    return {test for id in IDS for test in properties(id)}


def test_every_clause_has_a_property_and_every_mark_is_a_clause():
    assert {id for test, ids in marked("clause") if is_hypothesis_test(test) for id in ids} == IDS


def test_every_clause_has_a_function_that_implements_it():
    assert {id for id in IDS if any(map(inspect.isfunction, citing_code(id)))} == IDS


def test_every_clause_of_a_game_has_a_function_in_its_model():
    assert {id for id in IDS if not model_functions(id)} == {id for id in IDS if "host." in id}


def test_the_models_import_nothing_of_the_library():
    for path in [*ROOT.glob("tests/spec/*/model/*.py"), ROOT / "tests/harness/tracing.py"]:
        imported = re.findall(r"^\s*(?:from|import) (\S+)", path.read_text("utf-8"), re.MULTILINE)
        ours = [name for name in imported if name.startswith(("monsterrules", "tests"))]
        assert all(".model" in name or name.endswith(".tracing") for name in ours), path


def test_the_properties_are_short_even_with_their_decorators():
    lengths = [len(inspect.getsourcelines(test)[0]) for test in every_property()]
    assert statistics.median(lengths) <= 10
    assert max(lengths) <= 25


def test_a_file_of_properties_has_nothing_but_short_imports_before_its_first_rule():
    for path in {Path(inspect.getsourcefile(inspect.unwrap(test))) for test in every_property()}:
        _, *statements = ast.parse(path.read_text("utf-8")).body
        top = list(takewhile(lambda s: not getattr(s, "name", "").startswith("test_"), statements))
        assert all(isinstance(each, ast.Import | ast.ImportFrom) for each in top), path
        assert top[-1].end_lineno <= 20, path


@pytest.mark.parametrize("folder", ["pocket", "created", "host"])
def test_every_hard_case_is_named_by_a_property(folder):
    text = "".join(path.read_text("utf-8") for path in ROOT.glob(f"tests/spec/{folder}/test_*.py"))
    cases = import_module(f"tests.spec.{folder}.hard_cases").HARD_CASES
    assert [name for name in cases if f'"{name}"' not in text] == []


def test_no_property_leaves_its_choices_to_a_seed_or_a_generator():
    """Hypothesis cannot shrink what `random` chose."""
    for test in every_property():
        assert set(inspect.signature(test.hypothesis.inner_test).parameters) - {"seed", "rng"}
    files = {Path(inspect.getsourcefile(inspect.unwrap(test))) for test in every_property()}
    files |= {*ROOT.glob("tests/spec/*/strategies.py"), *ROOT.glob("tests/spec/*/strategies/*.py")}
    files |= {*ROOT.glob("monsterrules/testing/*.py")}
    for path in files:
        assert not re.findall(r"\b(?:Random|randoms|rngs?)\b", path.read_text("utf-8")), path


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
    for path in [*ROOT.glob("tests/spec/**/*.py"), *ROOT.glob("tests/harness/*.py")]:
        source = path.read_text("utf-8")
        assert not re.findall(r"(?:from|import) monsterrules\.(?!pocket |created )", source), path
        assert not re.findall(r"(?<!\bself)\._(?!fields|asdict|replace)[a-z]\w*", source), path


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
    reaches = reaches_among({"negative": lambda n: n < 0, "nine": lambda n: n == 9})

    @reaches("negative", "nine")
    @given(st.integers(0, 9))
    def vacuous(number):
        assert number >= 0

    with pytest.raises(AssertionError, match=r"a case of: negative$"):
        vacuous()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "says"), [("created.deck.parts", "1 passed"), ("pocket.nope", "no clause")]
)
def test_the_clause_flag_runs_one_clauses_tests(id, says):
    file = "tests/spec/created/test_getting_ready.py"
    command = [sys.executable, "-m", "pytest", file, "--clause", id]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert says in done.stdout + done.stderr
