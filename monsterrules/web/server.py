"""The host on a network: the page's files over HTTP, and its messages over a WebSocket."""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Final
from urllib.parse import urlsplit

import segno
import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.requests import HTTPConnection

from monsterrules.web import addresses
from monsterrules.web.folder import FolderStore
from monsterrules.web.messages import MAX_MESSAGE, LimitError, NoSuchLinkError
from monsterrules.web.registry import MAX_TABLES, TableRegistry
from monsterrules.web.sessions import ClientSession
from monsterrules.web.token_bucket import TokenBucket
from monsterrules.web.workers import Workers

STATIC: Final = Path(__file__).parent / "static"
# Not left to `mimetypes`: Windows' registry often calls .js plain text, which no browser will run.
TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # a link is a password
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
LOOPBACK: Final = ("127.0.0.1", "localhost", "::1")

MAX_CONNECTIONS: Final = 900  # under the 1,024 open files that a process often gets
MAX_UNSENT: Final = 1_000
MAX_UNANSWERED: Final = 8
REQUESTS: Final = (100, 30.0)  # for each connection: at once, and then each second
OPENINGS: Final = (250, 0.1)  # new tables, for each address
HEARTBEAT_SECONDS: Final = 5
UVICORN: Final[dict[str, Any]] = {
    "access_log": False,  # a link is a password
    "ws_max_size": MAX_MESSAGE,
    "ws_per_message_deflate": False,
    "limit_concurrency": MAX_CONNECTIONS,
    "timeout_graceful_shutdown": 2,
}


class Server:
    """A registry of tables, and the ASGI app that serves it.

    :param shared: The origin at which other devices find it. With none, it answers only to the
        names of this machine in `hosts`, so that no other site's page can borrow its address.
    """

    def __init__(
        self,
        games: Path,
        *,
        shared: str | None = None,
        hosts: tuple[str, ...] = LOOPBACK,
        max_tables: int = MAX_TABLES,
    ) -> None:
        self._shared, self._hosts = shared, hosts
        self._workers = workers = Workers()
        self._openings = lru_cache(10_000)(lambda address: TokenBucket(*OPENINGS))
        self._files = {
            path.relative_to(STATIC).as_posix(): path
            for path in STATIC.rglob("*")
            if path.suffix in TYPES
        }
        self.registry = TableRegistry(
            FolderStore(games), workers.run, bots_at_once=workers.for_bots, max_tables=max_tables
        )
        self.app = app = FastAPI(openapi_url=None, lifespan=self._running)
        app.middleware("http")(self._guard)
        app.add_exception_handler(404, lambda request, error: _page(404))
        app.add_api_websocket_route("/socket", self._socket)
        routes: dict[str, Callable[..., Awaitable[Response]]] = {
            "/": self._lobby,
            "/play/{token}": self._table,
            "/qr/{token}": self._qr_code,
            "/static/{name:path}": self._file,
        }
        for path, answer in routes.items():
            app.add_api_route(path, answer, methods=["GET", "HEAD"])

    def may_open(self, client: HTTPConnection) -> None:
        if not self._openings(client.client and client.client.host).take():
            raise LimitError("That is too many new games at once. Try again in a minute.")

    @asynccontextmanager
    async def _running(self, app: FastAPI) -> AsyncIterator[None]:
        self._workers.warm_up()
        yield
        self.registry.close()
        self._workers.close()

    def _is_for_us(self, client: HTTPConnection) -> bool:
        try:
            host = urlsplit(f"//{client.headers.get('host', '')}")
            origin = urlsplit(client.headers.get("origin", host.geturl()))
        except ValueError:
            return False
        named = bool(self._shared) or host.hostname in self._hosts
        return named and origin.netloc == host.netloc

    async def _guard(
        self, request: Request, answer: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        if not self._is_for_us(request):
            return Response("This table does not answer to that address.", 400, HEADERS)
        response = await answer(request)
        response.headers.update(HEADERS)
        return response

    async def _lobby(self) -> Response:
        return _page(200)

    async def _table(self, token: str) -> Response:
        return _page(200 if self._knows(token) else 404)

    async def _qr_code(self, token: str) -> Response:
        if not (self._shared and self._knows(token)):
            return _page(404)
        picture = io.BytesIO()
        code = segno.make_qr(f"{self._shared}/play/{token}")
        code.save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), media_type=TYPES[".svg"])

    async def _file(self, name: str) -> Response:
        if (path := self._files.get(name)) is None:
            return _page(404)
        return Response(path.read_bytes(), media_type=TYPES[path.suffix])

    def _knows(self, token: str) -> bool:
        try:
            self.registry.find(token)
        except NoSuchLinkError:
            return False
        return True

    async def _socket(self, socket: WebSocket) -> None:
        if not self._is_for_us(socket):
            return await socket.close()
        await socket.accept()
        unsent: asyncio.Queue[str] = asyncio.Queue()

        def send(text: str) -> None:
            unsent.put_nowait(text)
            if unsent.qsize() > MAX_UNSENT:  # the page will connect again, and catch up
                writing.cancel()

        session = ClientSession(self.registry, send, partial(self.may_open, socket), self._shared)
        writing = asyncio.create_task(_write(socket, unsent))
        reading = asyncio.create_task(_read(socket, session))
        try:
            await asyncio.wait([writing, reading], return_when=asyncio.FIRST_COMPLETED)
        finally:
            writing.cancel()
            reading.cancel()
            await asyncio.gather(writing, reading, return_exceptions=True)
            session.leave()


def _page(status: int) -> Response:
    """The one page. It reads its own address, and says so if there is nothing there."""
    return Response((STATIC / "index.html").read_bytes(), status, media_type="text/html")


async def _write(socket: WebSocket, unsent: asyncio.Queue[str]) -> None:
    while True:
        text = "{}"  # a heartbeat: a page cannot otherwise tell a quiet host from a lost one
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                text = await unsent.get()
        await socket.send_text(text)


async def _read(socket: WebSocket, session: ClientSession) -> None:
    """Requests are answered side by side, so that a hint holds up no move. A flood is slowed."""
    bucket, room = TokenBucket(*REQUESTS), asyncio.Semaphore(MAX_UNANSWERED)
    async with asyncio.TaskGroup() as answering:
        while True:
            while not bucket.take():
                await asyncio.sleep(1 / bucket.rate)
            await room.acquire()
            task = answering.create_task(session.receive(await socket.receive_text()))
            task.add_done_callback(lambda task: room.release())


def serve(games: Path, host: str, port: int, max_tables: int) -> None:
    """Say where the table is, and serve it until interrupted."""
    with addresses.listen(host, port) as listener, suppress(KeyboardInterrupt):
        bound, port = listener.getsockname()[:2]
        here, shared = addresses.origins(bound, port)
        server = Server(games, shared=shared, hosts=(*LOOPBACK, bound), max_tables=max_tables)
        others = (
            f"Phones and other computers on your network: {shared}"
            if shared
            else "Only this computer can join. To let phones join, add: --host 0.0.0.0"
        )
        print(f"Play at {here}\n{others}\nGames are kept in {games}. Ctrl-C stops.", flush=True)
        uvicorn.Server(uvicorn.Config(server.app, log_level="warning", **UVICORN)).run([listener])
