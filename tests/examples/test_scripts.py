"""The example scripts."""

import os
import subprocess
import sys

from monsterrules import formats
from tests.kit import ROOT


def run(script, *arguments, typed=""):
    command = [sys.executable, f"examples/{script}.py", *arguments]
    return subprocess.check_output(
        command, input=typed, text=True, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )


def test_quickstart_plays_both_games_to_the_end():
    said = run("quickstart")
    assert "pocket.end.winner" in said
    assert "created.win.mixed" in said
    assert len(said.splitlines()) < 24  # one screenful


def test_the_referee_takes_a_whole_game_with_slips_and_gives_its_record():
    record = (ROOT / "tests/formats/fixtures/pocket-default-v1.txt").read_text()
    typed = "deal hydra\n?\ndeal roc\nundo\n" + record.split("\n\n")[1]
    said = run("referee", "pocket", typed=typed)
    assert "[pocket.setup.leaders]" in said
    assert (
        formats.read_record(said[said.index("format: 1") :]).history
        == formats.read_record(record).history
    )


def test_the_comparison_shows_where_two_readings_differ():
    free, strict = run("compare_readings").split("\nno_revisit")
    assert "a1 to a1: allowed" in free
    assert "[pocket.move.backtracking]" in strict
