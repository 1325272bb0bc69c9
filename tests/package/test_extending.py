"""The steps in docs/architecture.md, followed in a copy of the package."""

import shutil
import subprocess
import sys

import pytest

from tests.kit import ROOT


@pytest.fixture
def copy(tmp_path):
    for folder in "monsterrules", "tests":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def change(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def python(folder, *arguments, typed=""):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


NEW_OPTION = """\
    start_exit: Literal["any", "not_north"] = field(
        default="any",
        metadata={
            "topic": "Spinning and moving",
            "question": "Which ways may a leader leave the start?",
            "nearest": "any",
            "readings": {"any": "Any way.", "not_north": "No step goes up from the start."},
        },
    )
    ties: Literal["""

NEW_RULE = """\
            goes_up = int(onto[1:]) < int(here[1:])
            if self.options.start_exit == "not_north" and here == self.board.start and goes_up:
                continue
"""

WITH_THE_OPTION = """
import json, monsterrules as mr
from monsterrules import formats, pocket

for start_exit in "any", "not_north":
    start = pocket.new_game(options=pocket.Options(start_exit=start_exit))
    state = pocket.edit(start, spin=1)
    save, record = mr.dumps(state), formats.write_record(mr.Match.start(start))
    assert mr.loads(save, pocket.State) == state
    assert formats.read_record(record).state.options == state.options
    saved = json.loads(save)
    print(*(move.to for move in mr.legal_actions(state)), end="; ")
    print(saved["version"], "start_exit" in saved["setup"]["options"], record.split()[1])
"""


def test_a_new_option_of_movement_is_obeyed_and_leaves_version_1_as_it_is(copy):
    pocket = copy / "monsterrules/pocket"
    change(pocket / "options.py", "    ties: Literal[", NEW_OPTION)
    change(pocket / "clauses.py", '("backtracking",)', '("backtracking", "start_exit")')
    loop = "for onto in self.board.neighbours(here):\n"
    change(pocket / "rules/paths.py", loop, loop + NEW_RULE)
    assert python(copy, "-c", WITH_THE_OPTION).splitlines() == [
        "d5 e4 e6 f5; 1 False 1",
        "d5 e6 f5; 2 True 2",
    ]
