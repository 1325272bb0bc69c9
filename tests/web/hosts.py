"""Hosts on loopback: in this process, as a command, and as the manual's files."""

import asyncio
import json
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread

from websockets.sync.client import connect

from monsterrules.web import addresses
from monsterrules.web.server import Server

PATIENCE = 20


class Hosted:
    """A server in a thread, so that a test can set a scene and look behind it."""

    def __init__(self, folder, **settings):
        self.folder, self.settings, self.port = folder, settings, 0

    def start(self):
        listener = addresses.listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        server = Server(self.folder, **self.settings)
        self.registry = server.registry
        self._uvicorn = server.under_uvicorn()

        async def run():
            self._loop = asyncio.get_running_loop()
            await self._uvicorn.serve([listener])

        self._thread = Thread(target=lambda: asyncio.run(run()), daemon=True)
        self._thread.start()
        until(lambda: self._uvicorn.started)
        return self

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join(PATIENCE)

    def call(self, function, *arguments):
        async def called():
            return function(*arguments)

        return asyncio.run_coroutine_threadsafe(called(), self._loop).result(PATIENCE)

    def open(self, state, names=("Ann", "Bob", "Cy", "Dee", "Eve", "Fay"), bots=None):
        seats = state.players
        return self.call(self.registry.open, state, list(names[:seats]), bots or [None] * seats)

    def play(self, table, action):
        self.call(self.registry.play, table, action.seat, action, None)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


@contextmanager
def command(*flags, program=(sys.executable, "-m", "monsterrules"), cwd=None):
    """`monsterrules serve` on a free port. Gives its address."""
    line = [*program, "serve", "--port", "0", *map(str, flags)]
    with subprocess.Popen(line, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().removeprefix("Play at ").strip()
        finally:
            server.terminate()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def files(folder):
    """A server of nothing but files, as the manual's is."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Line:
    """A page's conversation, without the page."""

    def __init__(self, url, **settings):
        self._connecting = connect(f"{url.replace('http', 'ws')}/socket", proxy=None, **settings)
        self.heard, self.page, self._ids = [], None, count(1)

    def __enter__(self):
        self.socket = self._connecting.__enter__()
        return self

    def __exit__(self, *error):
        self._connecting.__exit__(*error)

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        answer = message.get("answer")
        self.page = (answer if isinstance(answer, dict) else message).get("page", self.page)
        return message

    def reply(self, ask, **request):
        id = next(self._ids)
        self.socket.send(json.dumps({"id": id, "ask": ask, **request}))
        while (message := self.hear()).get("id") != id:
            pass
        return message

    def ask(self, ask, **request):
        message = self.reply(ask, **request)
        assert "answer" in message, message
        return message["answer"]

    def refused(self, ask, **request):
        return self.reply(ask, **request)["problem"]["text"]


def played(table):
    """What seat 0 has played at a table, in notation."""
    return [str(action) for action in table.match.history if action.seat == 0]
