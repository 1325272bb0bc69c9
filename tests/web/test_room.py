"""A host with no room refuses a new game, and deletes a game only when it is asked to."""

import asyncio
import json
import time

import pytest

import monsterrules as mr
from monsterrules import created
from monsterrules.web import in_browser
from tests.web.hosts import Line

GAME = {"game": "created", "seats": [{"name": "Ann"}, {"name": "Bob"}]}


def test_a_full_server_keeps_its_oldest_games_and_says_how_to_make_room(own_host, monkeypatch):
    host = own_host(max_tables=2)
    with monkeypatch.context() as long_ago:
        long_ago.setattr(time, "time", lambda: 1e9)
        finished, unfinished = host.open(created.new_game()), host.open(created.new_game())
        host.play(finished, mr.Resign(0))
    before = {path: path.read_bytes() for path in host.folder.glob("*.json")}
    with Line(host.url) as line:
        assert "--max-tables" in line.refused("open", **GAME)
        line.ask("sit", token=finished.tokens[0])
        assert "To make room" in line.refused("rematch", tokens=[])
        assert {path: path.read_bytes() for path in host.folder.glob("*.json")} == before

        (host.folder / f"{finished.id}.json").unlink()
        line.ask("open", **GAME)
        tokens = [finished.tokens[0], unfinished.tokens[0]]
        assert list(line.ask("lobby", tokens=tokens)["games"]) == tokens[1:]


def test_a_full_browser_keeps_its_games_until_one_is_deleted(monkeypatch):
    monkeypatch.setattr(in_browser, "MAX_TABLES", 1)
    stored, sent = {}, []
    session = in_browser.start("{}", stored.__setitem__, sent.append)

    def reply(ask, **request):
        asyncio.run(session.receive(json.dumps({"id": 1, "ask": ask, **request})))
        return json.loads(sent[-1])

    with monkeypatch.context() as long_ago:
        long_ago.setattr(time, "time", lambda: 1e9)
        tokens = reply("open", **GAME)["answer"]["tokens"]
    assert "delete one" in reply("open", **GAME)["problem"]["text"]
    assert [bool(text) for text in stored.values()] == [True]
    assert reply("delete", tokens=tokens)["answer"] is None
    assert "answer" in reply("open", **GAME)
    assert [bool(text) for text in stored.values()] == [False, True]


@pytest.mark.parametrize(
    ("bots", "too_few", "enough"),
    [([None, None], [0, 2], [0, 1]), ([None, "random"], [2], [0]), (["random"] * 2, [], [2])],
)
def test_deleting_a_game_takes_the_link_of_every_person_in_it(host, bots, too_few, enough):
    table, other = host.open(created.new_game(), bots=bots), host.open(created.new_game())
    file = host.folder / f"{table.id}.json"
    with Line(host.url) as line, Line(host.url) as watcher:
        watcher.ask("sit", token=table.tokens[2])
        assert "link" in line.refused("delete", tokens=[table.tokens[seat] for seat in too_few])
        assert file.exists()
        line.ask("delete", tokens=[table.tokens[seat] for seat in enough])
        assert watcher.reply("record")["problem"]["no_such_link"]
        assert line.reply("sit", token=table.tokens[0])["problem"]["no_such_link"]
        line.ask("sit", token=other.tokens[0])
    assert not file.exists()
