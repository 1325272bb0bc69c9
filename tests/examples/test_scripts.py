"""The example scripts."""

import os
import re
import runpy
import subprocess
import sys
from random import Random

import pytest

import monsterrules as mr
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


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_the_chat_bot_hosts_a_whole_game_from_what_people_say(game):
    chat = runpy.run_path(str(ROOT / "examples/chat_bot.py"))
    posts, names, rng = [], ["Ann", "Bob"], Random(1)
    match = mr.Match.start(chat["GAMES"][game](2), names=names, seed=1)
    room = chat["Room"](match, lambda *post: posts.append(post))
    room.hear("Zed", "resign")
    room.hear("Ann", "give up")
    assert posts[-1] == ("Ann", "Did you mean: Resign?")
    room.hear("Bob", "discard wild" if game == "created" else "move e4")
    assert posts[-1][0] == "Bob"
    assert ".turn.actor]" in posts[-1][1]
    undone = False
    while not room.match.outcome:
        view, before = room.match.view(room.match.to_act[0]), room.match
        label = mr.Narrator(view, names).say(mr.bots.heuristic_bot(view, rng))
        assert label in [t for to, t in posts if to == names[view.seat] and "\n" in t][-1]
        room.hear(names[view.seat], label.lower())
        assert room.match.step > before.step
        if not undone:
            room.hear(names[view.seat], "undo")
            undone = True
            assert room.match.state == before.state
    for seat, name in enumerate(names):
        heard = "\n".join(text for to, text in posts if to == name)
        assert room.match.outcome.describe(names) in heard
        assert not re.search(f"{names[1 - seat]} (draws|is dealt|picks) [A-Z]", heard)


def test_the_chat_bot_runs_at_a_terminal():
    assert "Bob wins" in run("chat_bot", "created", "Ann", "Bob", typed="Ann: resign\n")


@pytest.mark.slow
def test_the_comparison_shows_where_two_readings_differ():
    free, strict = run("compare_readings").split("\nno_revisit")
    assert "a1 to a1: allowed" in free
    assert "[pocket.move.backtracking]" in strict


@pytest.mark.slow
def test_mccfr_beats_random_play_from_both_seats():
    pytest.importorskip("pyspiel", reason="OpenSpiel is not installed on Windows")
    random, learnt = (re.findall(r"[+-][\d.]+", line) for line in run("mccfr").splitlines()[1:])
    assert all(float(a) > float(b) + 0.25 for a, b in zip(learnt, random, strict=True))
