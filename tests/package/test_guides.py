"""The guides that have shell commands, followed to the letter in a copy of the project."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import monsterrules as mr
from tests.kit import ROOT
from tests.package.test_docs import FENCE

# As in an activated environment, with the project of the present folder to be imported.
ENV = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "PYTHONPATH": ".",
    "PYTEST_ADDOPTS": "",
}


def fences(page, after=""):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return FENCE.findall(text[text.index(after) :])


def shell(script, folder, env=ENV):
    return subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=env, capture_output=True, text=True
    )


def output_of(script, folder, env=ENV):
    done = shell(script, folder, env)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def copy(tmp_path):
    skipped = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "build", "_build")
    return Path(shutil.copytree(ROOT, tmp_path / "copy", ignore=skipped))


def patch(folder, diff):
    for path, hunk in re.findall(r"(?m)^--- (.*)\n((?:(?!--- ).*\n)+)", diff):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        text = (folder / path).read_text("utf-8")
        assert text.count(old) == 1, f"{path} does not have, just once:\n{old}"
        (folder / path).write_text(text.replace(old, new), "utf-8")


@pytest.mark.slow
def test_the_worked_change_of_a_rule(copy):
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    runs = []
    for language, code in fences("CONTRIBUTING.md", "## Changing a rule"):
        if language == "diff":
            patch(copy, code)
        else:
            runs.append(shell(code, copy))
    assert [run.returncode for run in runs] == [0, 1, 0, 0, 0], [r.stdout + r.stderr for r in runs]
    assert re.search(r"created\.[a-z.-]+", runs[0].stdout)[0] == "created.scientist.chain"
    assert "state = created.edit(" in runs[1].stdout


@pytest.mark.slow
def test_a_new_setting_reaches_every_frontend_from_its_declaration_alone(copy):
    patch(copy, fences("CONTRIBUTING.md", "## Adding a setting")[0][1])
    output_of("python tests/package/trial_setting.py", copy)


@pytest.mark.parametrize(
    ("rule", "game"), [("apply_and_send_back", mr.pocket), ("apply_with_revenge", mr.created)]
)
def test_a_house_rule_holds_through_whole_games(rule, game):
    names, rng, changed = {}, Random(0), 0
    exec("".join(code for kind, code in fences("house-rules.md") if kind == "python"), names)
    for players in [2, 3, 4] * 3:
        state = game.new_game(players)
        while not mr.outcome(state):
            action = mr.random_action(state, rng)
            usual, state = mr.apply(state, action), names[rule](state, action)
            changed += state != usual
    assert changed > 9


@pytest.mark.slow
def test_the_steps_for_a_translation(tmp_path):
    start, compile = (code for language, code in fences("languages.md") if language == "sh")
    env = ENV | {"PYTHONPATH": str(ROOT)}
    output_of(start, tmp_path, env)
    entry, catalogue = 'msgid "Take {card}"\nmsgstr "', tmp_path / "de.po"
    catalogue.write_text(
        catalogue.read_text("utf-8").replace(entry, entry + "{card} öffnen"), "utf-8"
    )
    output_of(compile, tmp_path, env)
    german = gettext.translation("monsterrules", tmp_path / "locale", ["de"])
    narrator = mr.Narrator(mr.view(mr.pocket.new_game(), 0), None, german)
    assert narrator.say(mr.pocket.Take(0, "roc")) == "Roc öffnen"


@pytest.mark.packaging
def test_a_node_programmer_gets_from_nothing_to_a_finished_game(copy):
    said = []
    for language, code in fences("node.md"):
        if language == "js":
            (copy / "play.mjs").write_text(code, "utf-8")
        elif language == "sh":
            said.append(output_of(code, copy, ENV | {"PYTHONPATH": ""}))
    _, played, typed, in_pyodide = (
        re.findall(r"(?m)^(.*)\. \w+ wins \(scores", text) for text in said
    )
    assert played == ["A monster is complete"]
    assert typed == in_pyodide == ["The armies are spent", "A monster is complete"]
