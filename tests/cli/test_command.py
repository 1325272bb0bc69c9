"""The terminal command, run as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

import monsterrules as mr
from monsterrules import bots, created, formats, pocket
from tests.kit import ROOT

COMMAND = [sys.executable, "-m", "monsterrules"]
ENV = os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "100", "NO_COLOR": "1"}


@pytest.fixture
def run(tmp_path):
    def run(line, typed=""):
        done = subprocess.run(
            [*COMMAND, *line.split()],
            input=typed,
            cwd=tmp_path,
            env=ENV,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in done.stderr
        return done.stdout if done.returncode == 0 else f"failed: {done.stderr}"

    return run


def save(path, state):
    path.write_text(mr.dumps(mr.Match.start(state, seed=1)))


@pytest.mark.parametrize("game", ["pocket --card-count 4", "created"])
def test_a_person_plays_a_bot_to_the_end_by_numbers_and_replays_it(run, game):
    said = run(f"play {game} Ann heuristic --seed 1 --save g.json", "1\n" * 500)
    assert re.search(r"(wins|share the win) \(scores", said)
    assert "turn.order]" in run("replay g.json")
    assert formats.read_record(run("replay g.json --record")).outcome


def test_loose_typing_is_understood_and_a_refusal_cites_its_rule(run, tmp_path):
    save(
        tmp_path / "g.json",
        pocket.edit(pocket.new_game(), positions={0: "d1"}, board_cards={"c1": "roc"}, spin=1),
    )
    said = run(
        "play pocket Player random --resume g.json", "d2\n99\nblah\nrule tunnel.chain\nMove to C1\n"
    )
    assert "cannot end on one. [pocket.field.no-landing]" in said
    assert said.count("not a choice") == 2
    assert "may use both tunnels" in said
    assert "Player collects Roc." in said


def test_naming_a_card_never_discards_it_unasked(run, tmp_path):
    hands = [["wild", "mummy-head", "igor-body", "igor-head"], ["zombie-head"]]
    save(
        tmp_path / "g.json",
        created.edit(created.new_game(), hands=hands, tables={0: ["vampire-head"]}),
    )
    said = run("play created Al random --resume g.json", "mummy\nplace mummy head\nresign\nno\n")
    assert "Did you mean" in said
    assert "[created.part.one-per-slot]" in said
    assert mr.loads((tmp_path / "g.json").read_text(), mr.Match).history == ()


def test_hands_and_picks_are_wiped_before_the_next_player_looks(run, tmp_path):
    hands = [["wolfman-head", "wolfman-body", "wild", "wild"], ["zombie-head"]]
    save(tmp_path / "c.json", created.edit(created.new_game(), hands=hands))
    ann, bob, *_ = run("play created Ann Bob --resume c.json", "\nd wild\n\n").split("\n" * 50)
    assert "Wolfman Body" in ann
    assert "Zombie Head" not in ann
    assert "Pass the keyboard to Bob" in bob
    assert "Wolfman Body" not in bob
    fight = {
        "positions": ["a1", "a1"],
        "armies": [["roc", "ogre"], ["tengu"]],
        "battle": pocket.Battle(0, 1, "ice"),
    }
    save(tmp_path / "p.json", pocket.edit(pocket.new_game(), **fight))
    _, bob, *_ = run("play pocket Ann Bob --resume p.json", "\nroc\n\n").split("\n" * 50)
    assert "Ann picks a warrior." in bob
    assert "picked" not in bob


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_loses_nothing(run, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    arguments = [*COMMAND, "play", "created", "--stolen-part", "hand", "--seed", "3"]

    def hear_ctrl_c():  # a background job inherits it as ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        arguments, cwd=tmp_path, env=ENV, preexec_fn=hear_ctrl_c, **pipes
    ) as game:
        game.stdin.write("1\n")
        game.stdin.flush()
        said = ""
        while said.count("Player> ") < 2:
            said += game.stdout.read(1) or pytest.fail(said)
        for _ in range(5):  # a signal just before the read begins does not interrupt it
            game.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                game.wait(5)
                break
        game.stdin.close()
        assert "play created --resume created-1.json" in game.stdout.read()
    assert [path.name for path in tmp_path.iterdir()] == ["created-1.json"]
    match = mr.loads((tmp_path / "created-1.json").read_text(), mr.Match)
    assert (match.state.options.stolen_part, match.ticket(0)) == ("hand", 1)


def test_a_failed_save_leaves_the_old_one_whole(tmp_path, monkeypatch):
    from monsterrules.cli.files import save_match

    def full_disk(handle):
        raise OSError("No space left")

    (tmp_path / "g.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_match(mr.Match.start(created.new_game()), tmp_path / "g.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play pocket a b c d e", "from 2 to 4"),
        ("play pocket --blocking walls", "'active_field', 'none' or 'all_leaders'"),
        ("play pocket --save g.json", "g.json exists"),
        ("play pocket --resume g.json", "is a game of created"),
        ("play created --resume g.json --version B", "keeps its own set-up"),
        ("play created --resume g.json", "List all 2 seats again"),
        ("play pocket Ann heuristc", "too like the bot"),
        ("play pocket Ann ann", "Two people"),
        ("replay missing.txt", "missing.txt"),
        ("rule pocket.tunel.chain", "Did you mean pocket.tunnel.chain"),
    ],
)
def test_a_mistake_gets_a_message_and_a_failing_status(run, tmp_path, line, cause):
    save(tmp_path / "g.json", created.new_game())
    assert re.match(f"failed: .*{cause}", run(line))


def test_rule_finds_clauses_by_a_word_with_their_options(run):
    assert "no_reverse: No step goes straight back" in run("rule backtracking")
    assert "pocket.field.no-landing" in run("rule force feild")


def test_simulate_gives_the_same_figures_as_json_or_a_table_with_any_jobs(run):
    line = "simulate created heuristic random --games 20 --seed 1"
    expected = bots.simulate(
        created.new_game(), [bots.heuristic_bot, bots.random_bot], games=20, seed=1
    )
    assert json.loads(run(f"{line} --json --jobs 2")) == expected.to_dict()
    assert f"{expected.shares[0].value:.1%}" in run(line)


def test_without_the_extra_it_says_how_to_install_it():
    script = "import sys; sys.modules['typer'] = None; from monsterrules.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", script], env=ENV, capture_output=True, text=True)
    assert (done.returncode, 'pip install ".[cli]"' in done.stderr) == (1, True)
