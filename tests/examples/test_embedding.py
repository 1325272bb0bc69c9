"""The examples that embed the library: in Node, over SQLite, and in a page."""

import re
import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

import monsterrules as mr
from tests.examples.test_scripts import run
from tests.kit import ROOT, play_on

HOST = runpy.run_path(str(ROOT / "examples/sqlite_host.py"))


@pytest.fixture(scope="module")
def built():
    """The TypeScript client, compiled under --strict."""
    tsc = shutil.which("tsc", path=ROOT / "node_modules" / ".bin")
    assert tsc, "run: npm install"
    subprocess.run([tsc, "--strict", "--project", "examples/node"], cwd=ROOT, check=True)
    return ROOT / "examples/node/build"


def node(*arguments, **options):
    return subprocess.check_output([shutil.which("node"), *arguments], encoding="utf-8", **options)


@pytest.mark.slow
def test_the_typescript_client_plays_both_games_to_their_end(built):
    said = node(built / "over_a_pipe.js", sys.executable, cwd=ROOT)
    assert re.findall(r"(?m)^(.*)\. \w+ wins \(scores", said) == [
        "The armies are spent",
        "A monster is complete",
    ]


@pytest.mark.packaging
def test_the_client_plays_the_same_games_in_pyodide_with_no_python_to_be_found(built, tmp_path):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", ROOT, "-w", tmp_path], check=True)
    said = node(built / "in_pyodide.js", tmp_path, env={"PATH": ""})
    assert said == node(built / "over_a_pipe.js", sys.executable, cwd=ROOT)


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
def db(path):
    with closing(HOST["connect"](path)) as db:
        yield db


@pytest.mark.slow
def test_the_sqlite_host_keeps_a_game_from_one_process_to_the_next(path):
    assert run("sqlite_host", path, "new", "created", "Ann", "Bob") == "Match 1\n"
    choice = run("sqlite_host", path, "show", "1", "0").split("Ticket 0\n")[1].splitlines()[0]
    run("sqlite_host", path, "play", "1", "0", "0", choice)
    run("sqlite_host", path, "abandon", "1")
    news = run("sqlite_host", path, "show", "1", "1")
    assert re.search(r"(?s)Ann (places|discards|plays).*Nobody wins", news)


def test_of_several_requests_at_once_for_one_decision_just_one_is_played(db, path):
    id = HOST["new"](db, "created", ["Ann", "Bob"])
    words = str(HOST["load"](db, id)[0].view(0).legal_actions[0]).removeprefix("0 ")

    def request(_):
        with closing(HOST["connect"](path)) as own:
            try:
                return HOST["play"](own, id, 0, 0, words)
            except mr.StaleActionError:
                return "stale"

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(request, range(6))).count("stale") == 5
    assert [a.seat for a in HOST["load"](db, id)[0].history].count(0) == 1


@pytest.mark.parametrize("names", [("Ann", "Bob"), ("A" * 80, "Bob"), ("Ann", "Bot for Ann")])
def test_a_bot_takes_over_from_a_late_player_and_a_deserted_match_stops(db, names):
    id = HOST["new"](db, "created", names)
    seen = []
    for late in 0, 1, 1:
        with db:
            db.execute("UPDATE matches SET moved = moved - ?", (late * 2 * HOST["PATIENCE"],))
        HOST["time_out"](db, id)
        told = f"A bot now plays for {names[0]}." in HOST["show"](db, id, 1)
        seen.append((told, HOST["load"](db, id).match.to_act))
    assert seen == [(False, (0,)), (True, (1,)), (True, ())]


def replay_of(game, folder):
    match = mr.Match.start(getattr(mr, game).new_game(), seed=1, names=["<b>Ann", "</template>"])
    match = play_on(match, Random(0), 4)
    (folder / "game.json").write_text(mr.dumps(match))
    run("replay_page", folder / "game.json", folder / "replay.html")
    return match, folder / "replay.html"


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_the_replay_page_has_every_state_and_names_stay_text(game, tmp_path):
    match, path = replay_of(game, tmp_path)
    page = path.read_text("utf-8")
    assert page.count("<template><svg") == page.count("</template>") == len(match.states())
    assert "<b>" not in page
