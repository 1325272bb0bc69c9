"""The folder where a server keeps its games, and the folders that earlier releases wrote."""

import json
import os
import shutil
import stat

import httpx
import pytest
from filelock import FileLock, Timeout

import monsterrules as mr
from monsterrules.web import create_app
from tests.kit import ROOT
from tests.web.hosts import Line
from tests.web.scenes import SCENES

FIXTURES = ROOT / "tests/web/fixtures"


def test_the_folder_is_locked_until_the_server_stops(own_host):
    host = own_host()
    another = FileLock(host.folder / ".lock", timeout=0)
    with pytest.raises(Timeout):
        another.acquire()
    host.stop()
    with another, pytest.raises(mr.MonsterRulesError, match="Another server"):
        create_app(host.folder)


def test_two_apps_of_one_program_cannot_share_a_folder(tmp_path):
    first = create_app(tmp_path)
    with pytest.raises(mr.MonsterRulesError, match="Another server"):
        create_app(tmp_path)
    assert create_app(tmp_path / "other") is not first


def test_a_file_that_is_restored_under_a_running_server_is_played_on(own_host):
    host = own_host()
    table = host.open(SCENES["move"])
    backup = (file := host.folder / f"{table.id}.json").read_bytes()
    with Line(host.url) as line:
        then = line.ask("sit", token=table.tokens[0])["page"]["update"]
        line.ask("play", action="0 move d1", ticket=0)
        file.write_bytes(backup)
        assert "file has been replaced" in line.refused("resign")
        assert (line.page["update"]["view"], file.read_bytes()) == (then["view"], backup)
        assert line.page["update"]["restart"]
        line.ask("play", action="0 move d1", ticket=0)
        assert line.page["update"]["view"] != then["view"]
        file.write_bytes(backup)
        assert line.ask("sit", token=table.tokens[0])["page"]["update"] == then


@pytest.mark.parametrize("damage", [b"theirs", b"\xff", b'{"match": "{"}'])
def test_a_file_that_is_damaged_under_a_running_server_is_not_written_over(own_host, damage):
    host = own_host()
    table = host.open(SCENES["move"])
    backup = (file := host.folder / f"{table.id}.json").read_bytes()
    with Line(host.url) as line:
        line.ask("sit", token=table.tokens[0])
        file.write_bytes(damage)
        for _ in range(2):
            assert "file is damaged" in line.refused("resign")
        assert (file.read_bytes(), table.match.history) == (damage, ())
        file.write_bytes(backup)
        line.ask("resign")


@pytest.mark.skipif(os.name != "posix", reason="needs modes")
def test_tables_are_private_in_a_folder_that_is_not(own_host, tmp_path):
    folder = shutil.copytree(FIXTURES / "games-v2", tmp_path / "games")
    shutil.copy(old := next(folder.iterdir()), old.with_suffix(".tmp"))
    (folder / "not-ours.json").write_text("{}")
    for path in folder.iterdir():
        path.chmod(0o644)
    own_host().open(SCENES["move"])
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert modes.pop("not-ours.json") == 0o644
    assert set(modes.values()) == {0o600}
    assert not list(folder.glob("*.tmp"))


def test_a_move_that_cannot_be_saved_is_not_played(own_host):
    host = own_host()
    table = host.open(SCENES["move"])
    with Line(host.url) as line:
        line.ask("sit", token=table.tokens[0])
        shutil.rmtree(host.folder)
        assert "cannot be saved" in line.refused("play", action="0 move d1", ticket=0)
        host.folder.mkdir()
        line.ask("play", action="0 move d1", ticket=0)


@pytest.mark.parametrize("name", ["games-v1", "games-v2"])  # written by 0.1.0 and by 0.2.0
def test_damaged_files_are_left_alone_and_earlier_releases_are_played(own_host, tmp_path, name):
    folder = shutil.copytree(FIXTURES / name, tmp_path / "games")
    saves = [json.loads(path.read_text()) for path in folder.iterdir()]
    torn = {"names": ["A", "B"], "bots": [None, None], "tokens": [*"abc"], "match": "{"}
    damaged = {"a.json": "{", "b.json": "[]", "c.json": json.dumps(torn)}
    for name, text in damaged.items():
        (folder / name).write_text(text)
    host = own_host()
    with Line(host.url) as line:
        assert "damaged" in line.refused("sit", token="a")
        for save in saves:
            match = mr.loads(save["match"], mr.Match)
            update = line.ask("sit", token=save["tokens"][0])["page"]["update"]
            assert match.max_actions == 5000  # so bots cannot play it for ever
            assert update["view"] == match.view(0).to_dict()
            assert update["events"] == [event.to_dict() for event in match.events(0)]
            if not match.outcome:
                line.ask("resign")
            if line.page["update"]["view"]["outcome"]:
                assert mr.formats.read_record(line.ask("record")).outcome
                assert line.ask("rematch", tokens=[])["tokens"][0]
    assert {name: (folder / name).read_text() for name in damaged} == damaged


def test_each_link_of_the_first_release_opens_where_it_was_left_and_plays_on(own_host, tmp_path):
    """Both fixtures are 0.1.0's own: its server wrote the folder, and gave the answers."""
    shutil.copytree(FIXTURES / "games-v1", tmp_path / "games")
    answers = json.loads((FIXTURES / "answers-v1.json").read_text())
    links = {path.rpartition("/")[2]: then for path, then in answers.items()}
    host = own_host()
    with Line(host.url) as line:
        for token, then in links.items():
            httpx.get(f"{host.url}/play/{token}", trust_env=False).raise_for_status()
            page = line.ask("sit", token=token)["page"]
            update = page["update"]
            assert update["ticket"] == then["ticket"]
            assert host.registry.find(token)[0].match.step == then["step"]
            assert {c["action"] for c in update["choices"]} == {
                a["action"] for a in then["actions"]
            }
            assert bool(update["view"]["outcome"]) == then["over"]
            assert page["may_resign"] == bool(then["resign"])
        for token, then in links.items():
            if then["actions"]:
                line.ask("sit", token=token)
                line.ask("play", action=then["actions"][0]["action"], ticket=then["ticket"])
                assert host.registry.find(token)[0].match.step > then["step"]


def test_blank_and_equal_names_of_the_first_release_are_told_apart(own_host, tmp_path):
    folder = shutil.copytree(FIXTURES / "games-v1", tmp_path / "games")
    games = {path: json.loads(path.read_text()) for path in sorted(folder.iterdir())[:2]}
    for (path, game), name in zip(games.items(), ["Sam", " "], strict=True):
        path.write_text(json.dumps(game | {"names": [name] * len(game["names"])}))
    tables = own_host().registry.tables
    names = [tables[path.stem].names[:2] for path in games]
    assert names == [["Sam", "Sam 2"], ["Player 1", "Player 2"]]
