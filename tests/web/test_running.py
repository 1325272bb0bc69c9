"""A server that is left running: its process, its connections and its workers."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from types import SimpleNamespace

import pytest
import uvicorn
from websockets.asyncio import client
from websockets.exceptions import ConnectionClosed, InvalidHandshake

import monsterrules as mr
from monsterrules import created
from monsterrules.web import connections, jobs, registry, workers
from monsterrules.web.server import serve
from tests.kit import ROOT
from tests.web.hosts import PATIENCE, Line, command, until

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes and signals")
SERVE = [sys.executable, "-m", "monsterrules", "serve", "--port", "0", "--games"]
SEATS = [{"name": "Ann"}, {"name": "Bob"}]


@contextmanager
def killed_at_the_end(folder, **settings):
    with subprocess.Popen(
        [*SERVE, folder], cwd=ROOT, stdout=subprocess.PIPE, text=True, **settings
    ) as server:
        try:
            yield server.stdout.readline().removeprefix("Play at ").strip()
        finally:
            server.kill()


@pytest.mark.slow
def test_a_second_server_is_refused_and_a_killed_one_loses_no_move_and_leaves_no_lock(tmp_path):
    with killed_at_the_end(tmp_path) as url, Line(url) as line:
        token = line.ask("open", game="created", seats=SEATS)["tokens"][0]
        update = line.ask("sit", token=token)["page"]["update"]
        second = subprocess.run(
            [*SERVE, tmp_path], cwd=ROOT, capture_output=True, text=True, timeout=120
        )
        assert (second.returncode, second.stdout) == (1, "")
        assert f"Another server is using the folder {tmp_path}" in second.stderr
        assert "Traceback" not in second.stderr
        line.ask("play", action=update["choices"][0]["action"], ticket=update["ticket"])
        acknowledged = line.page["update"]["view"]
        assert acknowledged != update["view"]
    with killed_at_the_end(tmp_path) as url, Line(url) as line:
        assert line.ask("sit", token=token)["page"]["update"]["view"] == acknowledged


def connect(host):
    return socket.create_connection(("127.0.0.1", host.port), PATIENCE)


def read_to_the_end(connection):
    try:
        return b"".join(iter(lambda: connection.recv(2**16), b""))
    except ConnectionResetError:
        return b""


def sit_down(stack, host, count):
    pages = []
    for _ in range(count):
        pages.append(stack.enter_context(Line(host.url)))
        assert "Sit at a table" in pages[-1].refused("resign")
    return pages


def test_sockets_past_the_limit_are_turned_away_until_one_leaves(host, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 3)
    with ExitStack() as stack:
        pages = sit_down(stack, host, 3)
        with pytest.raises((InvalidHandshake, ConnectionError, ConnectionClosed)):
            sit_down(stack, host, 1)
        with connect(host) as late:
            assert b"503" in read_to_the_end(late)
        pages.pop().socket.close()
        assert all(
            page.ask("lobby", tokens=[])["offer"] for page in pages + sit_down(stack, host, 1)
        )


@posix
@pytest.mark.slow
@pytest.mark.parametrize(("most_files", "tries", "kept"), [(2048, 950, 899), (256, 260, 55)])
def test_a_move_is_saved_however_many_connect(tmp_path, most_files, tries, kept):
    """A process on macOS begins with 256 open files, and may or may not be allowed more."""
    import resource

    async def crowd(url):
        pages = []
        for _ in range(tries):
            with suppress(InvalidHandshake, ConnectionError):
                address = f"{url.replace('http', 'ws')}/socket"
                pages.append(await client.connect(address, proxy=None))
                await pages[-1].send("{}")
        line.ask("resign")
        for page in pages:
            page.transport.abort()
        return len(pages)

    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE)
    limit((2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with (
        killed_at_the_end(tmp_path, preexec_fn=partial(limit, (256, most_files))) as url,
        Line(url) as line,
    ):
        line.ask("sit", token=line.ask("open", game="created", seats=SEATS)["tokens"][0])
        assert asyncio.run(crowd(url)) == kept


def test_on_windows_the_connections_fit_the_selector(monkeypatch):
    monkeypatch.setattr(connections, "sys", SimpleNamespace(platform="win32"), raising=False)
    assert 400 < connections.most_connections() < 512


def test_on_windows_the_server_does_not_use_the_proactor_loop(monkeypatch, tmp_path):
    """That loop stops listening after one failed accept. Both uvicorn and asyncio default to it."""

    class Proactor(asyncio.SelectorEventLoop):
        pass

    async def note_the_loop(self, sockets):
        loops.append(type(asyncio.get_running_loop()))

    loops = []
    monkeypatch.setattr(uvicorn.Config, "get_loop_factory", lambda self: Proactor, raising=False)
    monkeypatch.setattr(asyncio.events, "new_event_loop", Proactor)
    monkeypatch.setattr(uvicorn.Server, "serve", note_the_loop)
    serve(tmp_path, "127.0.0.1", 0, 1, None)
    assert loops == [asyncio.SelectorEventLoop]


def test_silent_connections_make_room_for_a_player(host, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 3)
    monkeypatch.setattr(connections, "SILENT_SECONDS", 10 * PATIENCE)
    with ExitStack() as stack:
        silent = [stack.enter_context(connect(host)) for _ in range(5)]
        sit_down(stack, host, 3)
        assert [read_to_the_end(connection) for connection in silent] == [b""] * 5


REQUEST = b"GET / HTTP/1.1\r\nHost: localhost\r\n"


@pytest.mark.parametrize("sent", [b"", REQUEST, REQUEST + b"\r\nGET /"])
def test_a_connection_that_makes_no_whole_request_is_dropped(host, monkeypatch, sent):
    monkeypatch.setattr(connections, "SILENT_SECONDS", 0.3)
    with connect(host) as connection:
        connection.sendall(sent)
        assert read_to_the_end(connection).count(b"200 OK") <= 1  # it would time out if kept


def test_a_socket_is_dropped_only_if_it_never_asks_for_anything(host, monkeypatch):
    monkeypatch.setattr(connections, "SILENT_SECONDS", 2)
    with ExitStack() as stack:
        (thinking,) = sit_down(stack, host, 1)
        with Line(host.url) as silent, pytest.raises(ConnectionClosed):
            until(silent.hear)
        assert thinking.ask("lobby", tokens=[])["offer"]


@posix
@pytest.mark.slow
@pytest.mark.parametrize(("fault", "word"), [("SIGSTOP", "hung"), ("SIGKILL", "died")])
def test_a_worker_that_hangs_or_dies_is_logged_and_replaced(monkeypatch, caplog, fault, word):
    async def work():
        pool = workers.Workers()
        try:
            first = await pool.run(os.getpid)
            monkeypatch.setattr(workers, "SECONDS_PER_TRY", (2, 120))
            os.kill(first, getattr(signal, fault))
            assert await pool.run(os.getpid) != first
            with pytest.raises(ValueError, match="invalid literal"):
                await pool.run(int, "one")
        finally:
            pool.close()

    asyncio.run(work())
    assert f"A worker {word}" in caplog.text


@pytest.mark.slow
def test_a_program_needs_no_main_guard_for_its_workers(tmp_path):
    script = tmp_path / "site_of_ours.py"
    script.write_text(
        "import asyncio\n"
        "from monsterrules.web.server import Server\n"
        "from pathlib import Path\n"
        "server = Server(Path(__file__).with_name('games'))\n"
        "print(asyncio.run(server.registry.run(abs, -7)))\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("7\n", "")


@posix
@pytest.mark.slow
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_workers_end_with_the_server(tmp_path, stop):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*SERVE, tmp_path], cwd=ROOT, **pipes) as server:
        try:
            with Line(server.stdout.readline().removeprefix("Play at ").strip()) as line:
                bots = [seat | {"bot": "search"} for seat in SEATS]
                line.ask("sit", token=line.ask("open", game="pocket", seats=bots)["spectator"])
        finally:
            server.send_signal(getattr(signal, stop))
        _, errors = server.communicate(timeout=PATIENCE)  # a worker would hold the pipes open
    assert errors == "" or stop == "SIGKILL"


def test_bots_that_are_left_alone_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr(mr.bots, "MAX_ACTIONS", 20)

    async def play():
        tables = registry.TableRegistry({})
        table = tables.open(created.new_game(3, version="B"), [*"ABC"], [None, "random", "random"])
        tables.play(table, 0, mr.Resign(0), None)
        await asyncio.wait_for(tables.start_bots(table), PATIENCE)
        return table.match

    match = asyncio.run(play())
    assert (match.outcome.winners, mr.outcome(match.state)) == ((), None)


def test_a_bot_that_hangs_does_not_stop_the_other_tables(monkeypatch):
    monkeypatch.setattr(registry, "QUEUE_SECONDS", 0.05)

    async def run(work, bot, *arguments):
        if bot == "search":
            await asyncio.Event().wait()
        return await jobs.run_here(work, bot, *arguments)

    async def play():
        tables = registry.TableRegistry({}, run, bots_at_once=1)
        hung, other = (
            tables.open(created.new_game(), ["A", "B"], [bot, None]) for bot in ("search", "random")
        )
        tables.start_bots(hung)
        await asyncio.wait_for(tables.start_bots(other), PATIENCE)
        assert (hung.match.to_act, other.match.to_act) == ((0,), (1,))
        tables.close()

    asyncio.run(play())


@pytest.mark.slow
def test_the_manuals_commands_start_a_server(tmp_path):
    page = (ROOT / "docs/web.md").read_text("utf-8")
    lines = re.findall(r"^\$ monsterrules serve(.*)", page, re.M)
    started = []
    for flags in lines:
        with command(*flags.split(), "--games", tmp_path) as url:
            started.append(re.sub(r":\d+", "", url))
    assert started == ["http://127.0.0.1", "https://example.org/monsters/"]
