"""The docstrings: their examples run, and they cite the clauses that their code carries out."""

import doctest
import importlib
import inspect
import pydoc
import re
from pathlib import Path

import attrs
import pytest

import monsterrules as mr
from monsterrules.common.field_docs import show_fields_in_help
from monsterrules.core.clauses import clauses_cited_by
from monsterrules.core.state import rules_of
from monsterrules.games import GAMES
from monsterrules.words.rulebook import implements
from tests.tools.generators import citations
from tests.tools.public_names import public_names
from tests.tools.refusing_clauses import clauses_by_verb

ROOT = Path(__file__).parents[2]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(ROOT.glob("monsterrules/**/*.py"))
    if re.search(r"^ *>>> ", path.read_text("utf-8"), re.MULTILINE)
]

# These look rules up, describe data, or make test data, bots and servers. They carry out no clause.
WITHOUT_CLAUSES = tuple(
    f"monsterrules.{name}"
    for name in ("clause", "rules_in_force", "formats.json_schema", "testing.", "bots.", "web.")
)


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_examples_of(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # An example sees these three names, and none of its module's.
    names = {"mr": mr, "pocket": mr.pocket, "created": mr.created}
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    result = doctest.testmod(importlib.import_module(name), globs=names, optionflags=flags)
    assert result.attempted
    assert not result.failed


def test_every_public_function_and_method_of_match_has_an_example():
    methods = [
        (f"Match.{name}", method)
        for name, method in inspect.getmembers(mr.Match, inspect.isroutine)
        if not name.startswith("_")
    ]
    functions = [(name, value) for name, value in public_names() if inspect.isroutine(value)]
    assert len(methods) > 5
    assert [name for name, code in functions + methods if ">>> " not in (code.__doc__ or "")] == []


def test_everything_public_has_a_docstring():
    assert [code.__qualname__ for code in citations.public_code() if not code.__doc__] == []


def test_every_action_event_and_function_of_the_rules_names_its_clauses_in_help():
    bases = mr.Action, mr.Event
    citing = [
        (name, value)
        for name, value in public_names()
        if (inspect.isclass(value) and issubclass(value, bases) and value not in bases)
        or (inspect.isfunction(value) and not name.startswith(WITHOUT_CLAUSES))
    ]
    assert len(citing) > 70
    assert [name for name, code in citing if not clauses_cited_by(code)] == []
    for name, code in citing:
        for id in clauses_cited_by(code):
            assert f"{id}: {mr.clause(id).title}" in code.__doc__, name


@pytest.mark.parametrize("game", GAMES)
def test_each_action_cites_every_clause_that_refuses_it_in_the_conformance_games(game):
    refusing, phases = clauses_by_verb(game), rules_of(GAMES[game].state).phases.values()
    assert {action.verb for action in GAMES[game].actions} >= refusing.keys() != set()
    for action in GAMES[game].actions:
        # The clause of any other step refuses it too. `Action` lists those once, for all.
        others = {step.clause for step in phases if step.rules and action not in step.rules}
        assert others <= set(clauses_cited_by(mr.Action))
        uncited = refusing.get(action.verb, set()) - others - set(clauses_cited_by(action))
        assert uncited == set(), action


def test_help_on_an_action_of_the_card_game_says_nothing_of_moves():
    assert [kind for kind in GAMES["created"].actions if "move" in inspect.getdoc(kind)] == []


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_the_docstring_of_options_gives_each_options_readings_and_clauses(game):
    options = getattr(mr, game).Options
    entries = " ".join(options.__doc__.split()).split(":param ")
    for name, readings in options.readings().items():
        (entry,) = [entry for entry in entries if entry.startswith(f"{name}: ")]
        ids = [c.id for c in mr.clauses() if c.id.startswith(game) and name in c.options]
        assert ids
        assert all(text in entry for text in [*ids, *readings.values()])


def test_the_citations_in_the_source_are_fresh():
    assert list(citations.stale_files()) == [], "run python -m tests.tools.generate"


BARE = '''
def step():
    """Take a step."""
'''
CITING = '''
def step():
    """Take a step.

    Rules:
        - pocket.move.exact: Move exactly the number spun
    """
'''


@pytest.mark.parametrize("before", [BARE, CITING, CITING.replace("exact:", "stuck:")])
@pytest.mark.parametrize(("ids", "after"), [(["pocket.move.exact"], CITING), ([], BARE)])
def test_the_generator_adds_replaces_and_removes_a_citation(before, ids, after):
    names = {}
    exec(before, names)
    assert citations.rewritten(before, [implements(*ids)(names["step"])]) == after


def test_help_explains_every_field_of_every_public_class():
    missing = []
    for kind in filter(attrs.has, filter(inspect.isclass, citations.public_code())):
        names = [field.name for field in attrs.fields(kind) if not field.name.startswith("_")]
        explained = re.findall(r"(?:^ +- |:param )(\w+): \S", inspect.getdoc(kind), re.MULTILINE)
        missing += [f"{kind.__name__}.{name}" for name in names if name not in explained]
    assert missing == []


def test_help_lists_the_fields_between_the_prose_and_the_example():
    text = pydoc.render_doc(mr.Clause)
    field = "- options: The names of the fields of the game's ``Options`` that change the rule."
    assert text.index("One rule of a game") < text.index(field) < text.index(">>> ")


def test_without_its_source_a_class_keeps_its_own_docstring():
    kind = type("Gone", (), {"__doc__": "It has no source.", "__module__": "monsterrules.api"})
    show_fields_in_help([kind, "no class"])
    assert kind.__doc__ == "It has no source."
