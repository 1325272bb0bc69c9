"""The routes of `python -m examples.web`, and the games that 0.1.0 stored."""

import json
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from tests.kit import ROOT

FIXTURES = ROOT / "tests/web/fixtures"
# The server as `python -m examples.web` starts it, but with the same chance in every run.
SEEDED = (
    "import runpy, secrets; secrets.randbits = lambda bits: 1; "
    "runpy.run_module('examples.web', run_name='__main__')"
)


@contextmanager
def serving(folder):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-c", SEEDED, "--port", str(port), "--games", str(folder)]
    with (
        subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
    ):
        try:
            assert any("Uvicorn running" in line for line in server.stderr)
            yield client
        finally:
            server.terminate()


@pytest.mark.slow
def test_bots_reply_wrong_requests_are_refused_and_games_survive_a_restart(tmp_path):
    seats = [{"name": "Ann"}, {"name": "Bot", "bot": "search"}]
    with serving(tmp_path) as client:
        links = client.post("/api/games", json={"game": "created-b", "seats": seats}).json()
        ann, spectator = (f"/api{entry['link']}" for entry in links)
        page = client.get(ann).json()
        play = {"action": page["actions"][-1]["action"], "ticket": page["ticket"]}
        assert client.post(spectator, json=play).status_code == 403
        assert "own-seat" in client.post(ann, json=play | {"action": "1 resign"}).text
        assert [client.post(ann, json=play).status_code for _ in range(2)] == [204, 409]
        assert (
            "from 2 to 4"
            in client.post("/api/games", json={"game": "pocket", "seats": seats * 3}).text
        )
        before = client.get(ann).json()
        assert any(entry["text"] == "Bot draws a card." for entry in before["log"])
    (tmp_path / "damaged.json").write_text("{")
    with serving(tmp_path) as client:
        assert client.get(ann).json() == before


@pytest.mark.slow
def test_a_folder_that_the_first_release_wrote_opens_whole_and_plays_on(tmp_path):
    """Both fixtures are 0.1.0's own: its server wrote the folder, and gave the answers."""
    folder = shutil.copytree(FIXTURES / "games-v1", tmp_path / "games")
    answers = json.loads((FIXTURES / "answers-v1.json").read_text())
    with serving(folder) as client:
        for path, then in answers.items():
            now = client.get(path).json()
            assert now.keys() == then.keys() | {"picture"}
            assert now["picture"].startswith("<svg")
            assert {key: now[key] for key in then} | {"log": len(now["log"])} == then
            assert client.get(path, params={"since": now["step"]}).status_code == 204
            assert client.get(path.removeprefix("/api")).status_code == 200
        for path, then in answers.items():
            if then["actions"]:
                play = {"action": then["actions"][0]["action"], "ticket": then["ticket"]}
                assert client.post(path, json=play).status_code == 204
                assert client.get(path).json()["step"] > then["step"]


@pytest.mark.slow
def test_a_script_may_still_repeat_a_name_and_is_told_of_a_wrong_request(tmp_path):
    with serving(tmp_path) as client:
        seats = [{"name": "Sam"}, {"name": "Sam"}, {"name": " "}]
        links = client.post("/api/games", json={"game": "short-pocket", "seats": seats}).json()
        assert [link["name"] for link in links] == ["Sam", "Sam 2", "Player 3", "Spectator"]
        assert client.get("/api/play/wrong").status_code == 404
        seats = [{"name": "Ann"}, {"name": "Bob", "bot": "genius"}]
        assert client.post("/api/games", json={"game": "pocket", "seats": seats}).status_code == 422
        assert client.post("/api/games", content=" " * 20_000).status_code == 413
