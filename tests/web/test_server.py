"""The server without a browser: what it serves, its limits, and what it keeps."""

import asyncio
import json
import mimetypes
import subprocess
import sys
import time

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.web import addresses, server
from monsterrules.web.messages import MAX_MESSAGE
from monsterrules.web.registry import TableRegistry
from monsterrules.web.sessions import ClientSession
from monsterrules.web.token_bucket import TokenBucket
from tests.kit import ROOT
from tests.web import wheel
from tests.web.hosts import Line
from tests.web.scenes import SCENES, cards

SEATS = [{"name": "Ann"}, {"name": "Bob"}]


def get(url, **settings):
    return httpx.get(url, trust_env=False, **settings)


@pytest.mark.slow
def test_the_command_plays_both_games_and_listens_on_loopback(tmp_path):
    assert wheel.check([sys.executable, "-m", "monsterrules"], tmp_path).startswith(
        "http://127.0.0.1:"
    )


@pytest.mark.slow
def test_the_command_says_when_its_port_is_taken_or_its_extra_is_missing(host, tmp_path):
    def run(before):
        script = f"import sys; {before}; from monsterrules.cli import main; main()"
        flags = "serve", "--port", str(host.port), "--games", tmp_path
        done = subprocess.run(
            [sys.executable, "-c", script, *flags], cwd=ROOT, capture_output=True, text=True
        )
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    assert "Try another --host or --port" in run("pass")
    assert 'pip install ".[web]"' in run("sys.modules['fastapi'] = None")


def test_phones_are_given_the_address_on_the_home_network(monkeypatch):
    def adapter(*ips):
        return addresses.ifaddr.Adapter("", "", [addresses.ifaddr.IP(ip, 24, "") for ip in ips])

    found = [adapter("127.0.0.1"), adapter("10.8.0.2", "192.168.1.5")]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    assert addresses.origins("127.0.0.1", 80) == ("http://127.0.0.1:80", None)
    assert addresses.origins("0.0.0.0", 80) == ("http://127.0.0.1:80", "http://192.168.1.5:80")


def test_a_link_has_a_code_only_where_others_can_join(host, own_host):
    for hosted, status in (host, 404), (own_host(shared="http://table.test"), 200):
        assert get(f"{hosted.url}/qr/{hosted.open(cards(2)).tokens[1]}").status_code == status
        assert get(f"{hosted.url}/qr/wrong").status_code == 404


def test_a_script_has_its_type_whatever_the_system_says(host, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *given, **named: ("text/plain", None))
    with httpx.Client(base_url=host.url, trust_env=False) as client:
        for path in server.STATIC.rglob("*.js"):
            response = client.get(f"/static/{path.relative_to(server.STATIC).as_posix()}")
            assert response.headers["content-type"] == "text/javascript; charset=utf-8"
            assert response.content == path.read_bytes()


def test_another_sites_page_is_not_answered(host):
    assert get(host.url, headers={"host": "other.test"}).status_code == 400
    with pytest.raises(InvalidStatus), Line(host.url, origin="http://other.test"):
        pass


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"ask": "dance"}, "cannot ask for 'dance'"),
        ({"ask": "play", "action": "0 pass", "ticket": 0}, "Sit at a table first"),
        ({"ask": "sit", "token": 7}, "'token' must be text"),
        ({"ask": "sit"}, "'token' is missing"),
        ({"ask": "lobby", "tokens": "abc"}, "'tokens' must be a list"),
        ({"ask": "open", "game": "pocket", "seats": [[], {}]}, "'seats[0]' must be an object"),
        ({"ask": "open", "game": "pocket", "seats": [{"name": 1}]}, "'seats[0].name' must be text"),
        ({"ask": "why_not"}, "Sit at a table first"),
        ({"ask": "sit", "token": "wrong"}, "No game has this link"),
        ({"ask": "open", "game": "chess", "seats": SEATS}, "pocket and created"),
        ({"ask": "open", "game": "pocket", "seats": SEATS[:1]}, "from 2 to 4"),
        ({"ask": "open", "game": "pocket", "seats": [{"name": "x" * 21}] * 2}, "over 20"),
        ({"ask": "open", "game": "pocket", "seats": [*SEATS, {"name": "C", "bot": "?"}]}, "A bot"),
        ({"ask": "open", "game": "pocket", "seats": SEATS, "options": {"ties": 1}}, "ties"),
        ({"ask": "open", "game": "pocket", "seats": SEATS, "options": {"fun": 1}}, "no option"),
        (
            {"ask": "open", "game": "pocket", "seats": SEATS, "settings": {"spinner": "2 4"}},
            "never",
        ),
        ({"ask": "open", "game": "created", "seats": SEATS, "settings": {"hand_size": 0}}, "hand"),
    ],
)
def test_a_wrong_request_is_told_why(host, request_, words):
    with Line(host.url) as line:
        assert words in line.refused(**request_)


@pytest.mark.parametrize(
    ("names", "settings", "field", "words"),
    [
        (["Ann", " "], {}, "seats[1].name", "Player 2 needs a name"),
        (["\u2800", "Bob"], {}, "seats[0].name", "Player 1 needs a name"),
        (["Ann", "Bob", "ANN"], {}, "seats[2].name", "Players 1 and 3 have the same name"),
        (["Ann", "x" * 21], {}, "seats[1].name", "over 20"),
        (["Ann", "Bob"], {"leaders": "Roc"}, "settings.leaders", "2"),
        (["Ann", "Bob"], {"deck": "text"}, "settings.deck", "must be an object"),
        (["Ann", "Bob"], {"deck": {"name": "d.csv", "base64": ""}}, "settings.deck", "d.csv"),
        (["Ann", "Bob"], {"players": 3}, None, "no setting 'players'"),
        (["Ann"], {"card_count": 5}, "seats", "from 2 to 4"),
        (["Ann", "Bob"], {"card_count": 99, "spinner": "1 2"}, "settings.card_count", "99"),
        (["Ann", "Bob"], {"card_count": 2.5}, "settings.card_count", "whole number"),
        (["Ann", "Bob"], {"card_count": 5, "spinner": "2 4"}, "settings.spinner", "never"),
    ],
)
def test_a_refused_form_says_which_field_is_wrong(host, names, settings, field, words):
    with Line(host.url) as line:
        seats = [{"name": name} for name in names]
        problem = line.reply("open", game="pocket", seats=seats, settings=settings)["problem"]
    assert problem["field"] == field
    assert words in problem["text"]


@pytest.mark.parametrize(("scene", "is_guess"), [("move", False), ("pick", True)])
def test_a_hint_has_its_reason_and_marks_nothing_if_it_is_a_guess(host, scene, is_guess):
    table = host.open(SCENES[scene])
    hint = mr.bots.hint(table.match.view(0))
    with Line(host.url) as line:
        line.ask("sit", token=table.tokens[0])
        answer = line.ask("hint")
    assert answer == {"actions": [] if is_guess else [*map(str, hint.actions)], "reason": str(hint)}


def test_what_is_not_a_request_is_refused_and_a_huge_one_ends_the_line(host):
    with Line(host.url) as line:
        for text in "", "[]", "{", '{"id": true}':
            line.socket.send(text)
            assert "request" in line.hear()["problem"]["text"]
        with pytest.raises(ConnectionClosed):
            line.reply("lobby", tokens=["x" * MAX_MESSAGE])


def test_the_limit_on_a_request_is_in_bytes_with_no_server_too():
    sent = []
    request = {"id": 1, "ask": "lobby", "tokens": ["é" * (MAX_MESSAGE // 2)]}
    session = ClientSession(TableRegistry({}), sent.append)
    asyncio.run(session.receive(json.dumps(request, ensure_ascii=False)))
    assert "3,000,000 bytes" in json.loads(sent[0])["problem"]["text"]


def test_a_decision_is_played_once_and_only_by_its_own_seat(host):
    table = host.open(cards(2, hand=["mad-scientist", "mad-scientist"]))
    with Line(host.url) as line:
        for token, words in (table.tokens[2], "spectator"), (table.tokens[1], "own seat"):
            line.ask("sit", token=token)
            assert words in line.refused("play", action="0 scientist", ticket=0)
        line.ask("sit", token=table.tokens[0])
        line.ask("play", action="0 scientist", ticket=0)
        assert "already been made" in line.refused("play", action="0 scientist", ticket=0)


def test_no_request_waits_for_a_bot():
    async def play():
        thinking, sent = asyncio.Event(), []

        async def forever(work, *arguments):
            thinking.set()
            await asyncio.Event().wait()

        registry = TableRegistry({}, forever)
        table = registry.open(SCENES["move"], ["Ann", "Bob", "Cy"], [None, "search", None])
        session = ClientSession(registry, lambda text: sent.append(json.loads(text)))

        async def ask(ask, **request):
            await asyncio.wait_for(
                session.receive(json.dumps({"id": 1, "ask": ask, **request})), 60
            )
            assert "answer" in sent[-1]

        await ask("sit", token=table.tokens[0])
        await ask("play", action="0 move d1", ticket=0)
        await asyncio.wait_for(thinking.wait(), 60)
        await ask("why_not", space="a1")
        await ask("resign")
        registry.close()

    asyncio.run(play())


def test_bots_play_on_after_a_restart(own_host):
    host = own_host()
    table = host.open(created.new_game(2), bots=["heuristic"] * 2)
    host.stop()
    host.start()
    with Line(host.url) as line:
        line.ask("sit", token=table.tokens[2])
        while not line.page["update"]["view"]["outcome"]:
            line.hear()


def test_a_token_bucket_gives_a_burst_and_then_its_rate(monkeypatch):
    bucket, now = TokenBucket(3, 0.5), time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    assert [bucket.take() for _ in range(4)] == [True, True, True, False]
    now += 2.1
    assert [bucket.take() for _ in range(2)] == [True, False]


def test_new_tables_are_limited_in_rate(own_host, monkeypatch):
    monkeypatch.setattr(server, "OPENINGS", (2, 1e-9))
    with Line(own_host().url) as line:
        for _ in range(2):
            line.ask("open", game="created", seats=SEATS)
        assert "too many new games" in line.refused("open", game="created", seats=SEATS)


@pytest.mark.parametrize("game", mr.GAMES)
def test_the_form_offers_every_setting(host, game):
    with Line(host.url) as line:
        offer = line.ask("lobby", tokens=[])["offer"]["games"][game]
    offered = [field["name"] for field in offer["settings"] + offer["options"]]
    assert sorted([*offered, "players"]) == sorted(mr.GAMES[game].settings.fields())
    assert offer["players"] == list(mr.GAMES[game].players)


def test_the_form_s_settings_reach_the_game_and_every_player_is_shown_the_unusual_ones(host):
    settings = {"version": "B", "hand_size": 4, "monsters": "Blob, Glob", "wilds": 0}
    with Line(host.url) as line:
        token = line.ask("open", game="created", seats=SEATS, settings=settings)["tokens"][1]
        about = line.ask("sit", token=token)["about"]
    deck = created.Deck(["Blob", "Glob"], wilds=0)
    expected = created.Settings(version="B", hand_size=4, deck=deck)
    assert host.registry.find(token)[0].match.state.settings == expected
    assert about["house_rules"] == ["Hand size: 4, in place of 3.", "Wilds: 0, in place of 2."]


def test_a_rematch_keeps_the_set_up_and_the_next_seat_begins(host):
    options = pocket.Options(blocking="none")
    for state in (
        pocket.new_game(card_count=5, options=options, spinner=[1, 2, 3]),
        created.new_game(version="B", hand_size=4, deck=created.Deck(["Blob", "Glob"])),
    ):
        table = host.open(state)
        before = table.match.view(0).to_dict()
        host.play(table, mr.Resign(1))
        after = host.call(host.registry.rematch, table).match.view(0).to_dict()
        kept = {"options", "spinner", "board", "titles", "version", "hand_size", "deck"} & {*before}
        assert {key: after[key] for key in kept} == {key: before[key] for key in kept}
        assert len(after.get("board_cards", ())) == len(before.get("board_cards", ()))
        assert (before["turn"], after["turn"]) == (0, 1)
