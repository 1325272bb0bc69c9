"""The command on other consoles, shells and file systems."""

import io
import os
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest
from rich.console import Console

import monsterrules as mr
from monsterrules import created, formats
from monsterrules.cli.shell import quoted
from monsterrules.cli.terminal import print_data, wipe
from tests.cli.kit import COMMAND, ENV, save, saved

MATCH = mr.Match.start(created.new_game(), seed=1, names=["Zoë", "鬼"])
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and signals")


def test_a_pipe_gets_utf8_whatever_the_console_has(tmp_path):
    (tmp_path / "g.json").write_text(mr.dumps(MATCH))
    command, env = [*COMMAND, "replay", "g.json", "--record"], ENV | {"PYTHONIOENCODING": "ascii"}
    record = subprocess.check_output(command, cwd=tmp_path, env=env)
    assert formats.read_record(record.decode("utf-8")).names == MATCH.names


def test_data_that_a_console_cannot_show_is_refused_whole(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252", "replace"))
    with pytest.raises(mr.MonsterRulesError, match="a file or a pipe"):
        print_data(formats.write_record(MATCH))
    assert sys.stdout.tell() == 0


@pytest.mark.slow
def test_a_bad_byte_is_asked_for_again(tmp_path):
    save(tmp_path / "g.json", created.new_game(), names=["Ann", "Random bot 1"])
    command, env = [*COMMAND, "play", "--resume", "g.json"], ENV | {"PYTHONIOENCODING": "utf-8"}
    said = subprocess.check_output(command, input=b"1\xff\n1\n", cwd=tmp_path, env=env)
    assert said.count(b"is not text") == 1
    assert saved(tmp_path / "g.json").ticket(0) == 1


def test_piped_input_is_utf8_whatever_the_console_has(tmp_path):
    save(tmp_path / "g.json", created.new_game(), names=["Ann", "Random bot 1"])
    command, env = [*COMMAND, "play", "--resume", "g.json"], ENV | {"PYTHONIOENCODING": "cp1252"}
    subprocess.check_output(command, input="1\r\n".encode("utf-8-sig"), cwd=tmp_path, env=env)
    assert saved(tmp_path / "g.json").ticket(0) == 1


def test_on_windows_a_files_name_is_not_taken_for_a_pattern(run, monkeypatch):
    save("game[1].json", created.new_game(), names=["Ann", "Bob"])
    save("game1.json", created.new_game(), names=["Cy", "Di"])
    monkeypatch.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert "Ann is dealt" in run("replay game[1].json")


def wiped(term="xterm", **kind):
    console = Console(file=io.StringIO(), force_terminal=True, _environ={"TERM": term}, **kind)
    wipe(console)
    return console.file.getvalue()


def test_a_screen_is_wiped_with_its_scrollback_or_else_without_escape_codes():
    assert wiped(legacy_windows=False) == "\x1b[2J\x1b[H\x1b[3J"
    assert wiped(legacy_windows=True, width=80, height=70) == "\n" * 70
    assert wiped("dumb", legacy_windows=False) == "\n" * 50


@pytest.mark.parametrize(
    ("word", "system", "environment", "typed"),
    [
        ("my game.json", "posix", {}, "'my game.json'"),
        ("my game.json", "nt", {"SHELL": "bash"}, "'my game.json'"),
        (r"C:\Zoë\g.json", "nt", {}, r"C:\Zoë\g.json"),
        ("Ann's game.json", "nt", {}, '"Ann\'s game.json"'),
        ("Ann's $5.json", "nt", {}, "'Ann''s $5.json'"),
        ("a&b $5.json", "nt", {"PROMPT": "$P$G"}, '"a&b $5.json"'),
        ("%x%.json", "nt", {"PROMPT": "$P$G"}, '""^%"x"^%".json"'),
    ],
)
def test_words_are_quoted_for_the_users_shell(word, system, environment, typed):
    assert quoted(word, system, environment) == typed


@posix
def test_the_command_that_is_hinted_resumes_the_game(run):
    hint = run(["play", "created", "--save=-Ann's  game.json"]).splitlines()[-1]
    assert "Player> " in run(shlex.split(hint)[1:])
