"""The docstrings: each public function has an example, and every example runs."""

import doctest
import importlib
import inspect
from pathlib import Path

import pytest

import monsterrules as mr
from tests.tools.generators.surface import public_names

ROOT = Path(__file__).parents[2]
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(ROOT.glob("monsterrules/**/*.py"))
    if ">>> " in path.read_text("utf-8")
]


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
