"""The web example, on loopback and in headless Chromium."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from random import Random

import attrs
import httpx
import pytest

import monsterrules as mr
from monsterrules import bots, created, pocket, render
from tests.kit import ROOT

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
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


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("needs chromium on the PATH, or its path in CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def spoken(card):
    return card.replace("-", " ").title()


def check_secrets(data, match, seat):
    """Nothing in a response names a card that only the other seat can know."""
    state, text = match.state, json.dumps(data)
    if state.game == "created":
        known = " ".join(repr(event) for event in match.events(seat))
        secrets = [
            card for card in state.hands[1 - seat] if created.monster_of(card) and card not in known
        ]
        assert not any(card in text or spoken(card) in text for card in secrets)
        return len(secrets)
    if state.battle and state.battle.picked == (1 - seat,):
        # The card is in a public army, so the response must not tell it from the others there.
        assert "(picked)" not in text
        assert f"{1 - seat} pick" not in text
        assert data["log"][-1]["text"].endswith("picks a warrior.")
        for card in state.armies[1 - seat]:
            other = pocket.edit(state, battle=attrs.evolve(state.battle, pick=card))
            assert data["picture"] == render.svg(
                mr.view(other, seat), names=NAMES, destinations=True
            )
        return 1
    return 0


NAMES = ["<b>Ann</b>", "Bob"]


@pytest.mark.parametrize("game", ["short-pocket", "created-a"])
def test_two_people_play_to_the_end_in_a_browser(browser, tmp_path, game):
    def hosted():
        (path,) = tmp_path.glob("*.json")
        return mr.loads(json.loads(path.read_text())["match"], mr.Match)

    with serving(tmp_path) as client, browser.new_context(base_url=str(client.base_url)) as context:
        lobby, errors, responses = context.new_page(), [], []
        assert lobby.goto("/play/wrong").status == 404
        assert client.get("/api/play/wrong").status_code == 404
        lobby.goto("/")
        lobby.select_option("[name=game]", game)
        for seat, name in enumerate(NAMES):
            lobby.locator(".seat input").nth(seat).fill(name)
        lobby.click("#start")
        lobby.wait_for_selector("#links a")
        links = [a.get_attribute("href") for a in lobby.locator("#links a").all()]
        pages = [context.new_page() for _ in NAMES]
        for seat, page in enumerate(pages):
            page.on("pageerror", lambda error: errors.append(error))
            page.route("**/api/play/*", partial(record, responses, seat))
            page.goto(links[seat])

        match, rng, turns = hosted(), Random(0), 0
        while True:
            for page in pages:
                page.wait_for_selector(f"body[data-step='{len(match.history)}']")
            if match.outcome:
                break
            seat = match.to_act[0]
            action = bots.heuristic_bot(match.view(seat), rng)
            if (turns := turns + 1) == 3:
                pages[seat].reload()
            click(pages[seat], action)
            pages[seat].wait_for_selector(
                f"body[data-step]:not([data-step='{len(match.history)}'])"
            )
            before, match = match, hosted()
            assert match.history[len(before.history)] == action

        for page in lobby, *pages:
            assert page.locator("b").count() == 0
            assert NAMES[0] in page.inner_text("main")
        assert pages[0].locator("#log li").count() == len(match.events(0))
        assert match.outcome.describe(NAMES) in pages[1].inner_text("#log")
    assert errors == []
    assert (
        sum(check_secrets(data, match.rewind(data["step"]), seat) for seat, data in responses) > 0
    )


def record(responses, seat, route):
    response = route.fetch()
    assert response.status in (200, 204)
    if response.status == 200:
        responses.append((seat, response.json()))
    route.fulfill(response=response)


def click(page, action):
    """The space or the card if the action has one, and then a button if that leaves a choice."""
    name = next(
        (getattr(action, key) for key in ("to", "space", "card", "part") if hasattr(action, key)),
        None,
    )
    if name:
        shape = page.locator(f".choice:is([data-space='{name}'], [data-card='{name}'])").first
        shape.click()
        if "What will you do" not in page.inner_text("#prompt"):
            return
    page.get_by_role("button", name=action.describe(NAMES), exact=True).click()
