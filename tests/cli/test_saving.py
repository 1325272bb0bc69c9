"""No move is lost: not to a second terminal, a full disk or a kill."""

import builtins
import errno
import os
import signal
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import monsterrules as mr
from monsterrules import created
from monsterrules.common.safe_file import FileChangedError, SafeFile
from tests.cli.kit import COMMAND, ENV, lines, save, saved

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and signals")
TURN = created.edit(created.new_game(), hands=[["mummy-head", "wild", "igor-body"], ["wild"]])
STARTS = {
    "play": {"names": ["Ann", "Random bot 1"]},
    "referee": {"names": ["Ann", "Bob"], "manual_chance": True},
}


@pytest.fixture
def meanwhile(run, monkeypatch):
    """Runs a second terminal while the first waits at its first prompt."""

    def arrange(line, typed):
        def first_input(prompt):
            monkeypatch.setattr(builtins, "input", real)
            waiting = sys.stdin
            run(line, typed)
            sys.stdin = waiting
            return real(prompt)

        real = builtins.input
        monkeypatch.setattr(builtins, "input", first_input)

    return arrange


def first_action(path):
    return [str(action) for action in saved(path).history[:1]]


@pytest.mark.parametrize("command", STARTS)
def test_two_terminals_on_one_save_keep_both_games(run, meanwhile, command):
    save("friday.json", TURN, **STARTS[command])
    meanwhile(f"{command} --resume friday.json", lines("place mummy head"))
    said = run(f"{command} --resume friday.json", lines("discard wild"))
    assert first_action("friday.json") == ["0 place mummy-head"]
    assert first_action("friday-2.json") == ["0 discard wild"]
    assert said.count("friday.json was changed by another program") == 1
    assert said.endswith("--resume friday-2.json\n")
    assert sorted(os.listdir()) == ["friday-2.json", "friday.json"]


@pytest.mark.parametrize("command", STARTS)
def test_a_terminal_that_only_looks_writes_nothing_though_the_game_has_gone_on(
    run, meanwhile, command
):
    save("friday.json", TURN, **STARTS[command])
    meanwhile(f"{command} --resume friday.json", lines("place mummy head"))
    said = run(f"{command} --resume friday.json", lines("quit"))
    assert (os.listdir(), first_action("friday.json")) == (["friday.json"], ["0 place mummy-head"])
    assert said.endswith("--resume friday.json\n")


def test_a_terminal_that_only_looks_does_not_part_the_game(run, meanwhile):
    save("g.json", TURN, **STARTS["play"])
    meanwhile("play --resume g.json", lines("quit"))
    run("play --resume g.json", lines("discard wild"))
    assert (os.listdir(), first_action("g.json")) == (["g.json"], ["0 discard wild"])


@pytest.mark.slow
def test_two_real_terminals_that_race_lose_no_move(tmp_path):
    save(tmp_path / "g.json", TURN, **STARTS["play"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    line = [*COMMAND, "play", "--resume", "g.json"]
    moves = "0 place mummy-head", "0 discard wild"
    terminals = [subprocess.Popen(line, cwd=tmp_path, env=ENV, **pipes) for _ in moves]
    for terminal in terminals:
        said = ""
        while not said.endswith("Ann> "):
            said += terminal.stdout.read(1) or pytest.fail(said)
    with ThreadPoolExecutor() as threads:
        ends = list(threads.map(lambda t, move: t.communicate(move)[0], terminals, moves))
    assert [first_action(tmp_path / end.split()[-1]) for end in ends] == [[m] for m in moves]


@posix
def test_writers_that_race_never_undo_each_other(tmp_path):
    path = tmp_path / "tally"
    path.write_bytes(b"")

    def add_one(_):
        with suppress(FileChangedError):
            read = path.read_bytes()
            SafeFile(path, read).write(read + (mark := os.urandom(8)))
            return mark

    with ThreadPoolExecutor(4) as threads:
        acknowledged = [mark for mark in threads.map(add_one, range(100)) if mark]
    assert len(path.read_bytes()) == 8 * len(acknowledged) > 0


def test_a_file_that_appears_under_a_new_name_is_not_written_over(tmp_path):
    file = SafeFile(tmp_path / "g.json")
    file.path.write_text("theirs")
    with pytest.raises(FileChangedError):
        file.write(b"ours")
    assert file.path.read_text() == "theirs"


@posix
def test_a_new_save_is_private_and_an_old_one_keeps_its_mode_and_link(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    link.symlink_to(real.name)
    file = SafeFile(link)
    file.write(b"first")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    real.chmod(0o664)
    file.write(b"second")
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o664)
    assert (real.read_text(), len(os.listdir(tmp_path))) == ("second", 2)


@posix
def test_the_data_is_synced_before_the_rename_and_the_folder_after(tmp_path, monkeypatch):
    synced, path = [], tmp_path / "g.json"

    def note(handle):
        synced.append((stat.S_ISDIR(os.fstat(handle).st_mode), path.exists()))

    monkeypatch.setattr(os, "fsync", note)
    SafeFile(path).write(b"new")
    assert synced == [(False, False), (True, True)]


@posix
@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_is_asked_to_empty_the_disks_own_cache(tmp_path, monkeypatch, is_supported):
    asked = []

    def control(handle, command):
        asked.append(command)
        if not is_supported:  # as on a network disk
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.setattr(sys, "platform", "darwin")
    SafeFile(tmp_path / "g.json").write(b"new")
    assert (asked, (tmp_path / "g.json").read_text()) == ([51, 51], "new")


def test_a_full_disk_leaves_the_old_save_whole_and_the_exit_says_so(run, monkeypatch):
    def full_disk(handle):
        raise OSError(errno.ENOSPC, "No space left")

    save("g.json", TURN, **STARTS["play"])
    monkeypatch.setattr(os, "fsync", full_disk)
    assert run("play --resume g.json", lines("1")).startswith("failed: monsterrules: Cannot save")
    assert (os.listdir(), saved("g.json").history) == (["g.json"], ())


@pytest.fixture
def held_open(monkeypatch):
    """Refuses to replace g.json, as Windows does while another program has it open."""

    def arrange(is_held):
        def replace(draft, target):
            if target.name == "g.json" and is_held():
                raise PermissionError(errno.EACCES, "Access is denied")
            real(draft, target)

        real = os.replace
        monkeypatch.setattr(os, "replace", replace)
        monkeypatch.setattr(time, "sleep", lambda seconds: None)

    return arrange


def test_a_save_that_is_held_open_for_a_moment_is_tried_again(run, held_open):
    save("g.json", TURN, **STARTS["play"])
    refusals = iter([True] * 3)
    held_open(lambda: next(refusals, False))
    assert "Cannot save" not in run("play --resume g.json", lines("discard wild"))
    assert first_action("g.json") == ["0 discard wild"]


def test_the_game_goes_on_while_its_save_is_held_open_and_is_saved_afterwards(run, held_open):
    save("g.json", TURN, **STARTS["play"])
    held_open(lambda: sys.stdin.tell() <= len(lines("discard wild")))
    said = run("play --resume g.json", lines("discard wild", "1"))
    assert said.count("Cannot save to g.json: Access is denied") == 1
    assert "saved again" in said
    assert (os.listdir(), saved("g.json").ticket(0)) == (["g.json"], 2)


def test_a_save_that_is_still_held_open_on_leaving_goes_to_a_new_file(run, held_open):
    save("g.json", TURN, **STARTS["play"])
    held_open(lambda: True)
    said = run("play --resume g.json", lines("discard wild", "quit"))
    assert said.endswith("--resume g-2.json\n")
    assert (first_action("g.json"), first_action("g-2.json")) == ([], ["0 discard wild"])


@posix
@pytest.mark.slow
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_kill_while_saving_leaves_no_lock_and_nothing_that_stays(tmp_path, step):
    (tmp_path / "g.json").write_text("old")
    script = (
        "import os, pathlib, monsterrules.common.safe_file as safe\n"
        f"os.{step} = lambda *_: os.kill(os.getpid(), 9)\n"
        "safe.SafeFile(pathlib.Path('g.json'), b'old').write(b'new')"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=ENV)
    assert (done.returncode, (tmp_path / "g.json").read_text()) == (-signal.SIGKILL, "old")
    SafeFile(tmp_path / "g.json", b"old").write(b"newer")
    assert os.listdir(tmp_path) == ["g.json"]


def test_a_record_is_written_over_only_if_save_names_it(run):
    Path("g.txt").write_text(mr.formats.write_record(mr.Match.start(TURN, **STARTS["play"])))
    run("play created --resume g.txt --save g.txt", lines("discard wild"))
    assert (os.listdir(), first_action("g.txt")) == (["g.txt"], ["0 discard wild"])
