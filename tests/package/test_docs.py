"""Every snippet of the README and the manual runs, and prints what it says."""

import doctest
import os
import re
import shlex
import subprocess
import sys

import pytest

import monsterrules as mr
from tests.kit import ROOT
from tests.tools.generators import board_picture, rulebooks

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\S*).*?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# tests/cli/test_examples.py and tests/web/test_running.py run their commands.
WITH_TESTS_OF_THEIR_OWN = "terminal.md", "web.md"
FILES = {
    "csv": mr.pocket.parse_deck,
    "board": mr.pocket.parse_board,
    "record": mr.formats.read_record,
}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_snippets_of(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, runner = (
        {},
        doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE),
    )
    for language, code in FENCE.findall(page.read_text("utf-8")):
        if language == "pycon":
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "python":
            exec(code, names)
        elif language == "console":
            for line in () if page.name in WITH_TESTS_OF_THEIR_OWN else code.splitlines():
                command = [sys.executable, "-m", *shlex.split(line.removeprefix("$ "))]
                subprocess.run(
                    command, input=b"", check=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
                )
        elif language == "py":  # a quotation from the specification
            assert any(code in path.read_text("utf-8") for path in ROOT.glob("tests/spec/*/*.py"))
        elif language in FILES:
            assert FILES[language](code)
        else:
            # Sphinx runs its own directives, and test_commands.py accounts for the rest.
            assert language.startswith("{") or language in ("sh", "js", "nginx", "diff")


def test_the_manuals_picture_is_what_the_library_draws():
    fresh = board_picture.FILE.read_text("utf-8") == board_picture.text()
    assert fresh, "run python -m tests.tools.generate"


def test_the_markdown_rulebooks_are_fresh_and_have_every_clause():
    kept = {path.name: path.read_text("utf-8") for path in rulebooks.FOLDER.iterdir()}
    fresh = rulebooks.files()
    stale = sorted(name for name in {*kept, *fresh} if kept.get(name) != fresh.get(name))
    assert not stale, "run python -m tests.tools.generate"
    for clause in mr.clauses():
        game = clause.id.partition(".")[0]
        assert game == "host" or clause.text in kept[f"{game}.md"]
