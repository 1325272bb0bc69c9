"""The host on a network: the page's files over HTTP, and its messages over a WebSocket."""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Final
from urllib.parse import quote, urlsplit

import segno
import uvicorn
from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.requests import HTTPConnection

from monsterrules.web import addresses, connections
from monsterrules.web.addresses import PublicUrl
from monsterrules.web.folder import FolderStore
from monsterrules.web.messages import MAX_MESSAGE, TableError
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

MAX_UNSENT: Final = 1_000
MAX_UNANSWERED: Final = 8
REQUESTS: Final = (100, 30.0)  # for each connection: at once, and then each second
OPENINGS: Final = (250, 0.1)  # new tables, for each address
HEARTBEAT_SECONDS: Final = 5


class Server:
    """A registry of tables, and the ASGI app that serves it. It locks its folder while it runs.

    :param games: The folder where tables are kept.
    :param shared: The origin at which the local network finds it. With none, it answers only to
        `hosts` and to the public URL, so that no other site's page can borrow its address.
    :param public: The address at which a proxy shows it, if there is one.
    :param hosts: This machine's own names.
    """

    def __init__(
        self,
        games: Path,
        *,
        shared: str | None = None,
        public: PublicUrl | None = None,
        hosts: tuple[str, ...] = LOOPBACK,
        max_tables: int = MAX_TABLES,
    ) -> None:
        self._is_shared, self._public = bool(shared), public
        self._hosts = {*hosts, urlsplit(public.origin).hostname} if public else {*hosts}
        self._origin, self._prefix = public or (shared, "")
        self._store = FolderStore(games)
        self._workers = workers = Workers()
        self._openings = lru_cache(10_000)(lambda address: TokenBucket(*OPENINGS))
        self._files = {
            path.relative_to(STATIC).as_posix(): path
            for path in STATIC.rglob("*")
            if path.suffix in TYPES
        }
        self.registry = TableRegistry(
            self._store, workers.run, bots_at_once=workers.for_bots, max_tables=max_tables
        )
        self._store.make_private(self.registry.tables)
        self.app = app = FastAPI(openapi_url=None, lifespan=self._running)
        app.middleware("http")(self._guard)
        app.add_exception_handler(404, lambda request, error: self._page(request, 404))
        routes: dict[str, Callable[..., Awaitable[Response]]] = {
            "/": self._lobby,
            "/play/{token}": self._table,
            "/qr/{token}": self._qr_code,
            "/static/{name:path}": self._file,
        }
        for prefix in dict.fromkeys([self._prefix, ""]):  # a proxy may pass it on, or take it off
            app.add_api_websocket_route(f"{prefix}/socket", self._socket)
            for path, answer in routes.items():
                app.add_api_route(prefix + path, answer, methods=["GET", "HEAD"])

    def under_uvicorn(self) -> uvicorn.Server:
        """Return a uvicorn server for the app, which keeps the limits on connections."""
        config = uvicorn.Config(
            self.app,
            http=connections.LimitedProtocol,
            backlog=connections.BACKLOG,
            log_level="warning",
            access_log=False,  # a link is a password
            ws_max_size=MAX_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        return uvicorn.Server(config)

    def _may_open(self, client: HTTPConnection) -> None:
        """Count a new table against the client's address, and raise if it has opened too many."""
        if not self._openings(client.client and client.client.host).take():
            raise TableError("That is too many new games at once. Try again in a minute.")

    @asynccontextmanager
    async def _running(self, app: FastAPI) -> AsyncIterator[None]:
        self._store.lock()  # again, if the app has run before
        self._workers.warm_up()
        try:
            yield
        finally:
            self.registry.close()
            self._workers.close()
            self._store.unlock()

    def _is_for_us(self, client: HTTPConnection) -> bool:
        """Return whether a request names this server as its host, and comes from its own page."""
        try:
            host = urlsplit(f"//{client.headers.get('host', '')}")
            origin = urlsplit(client.headers.get("origin", host.geturl()))
        except ValueError:
            return False
        is_named = self._is_shared or host.hostname in self._hosts
        is_public = self._public is not None and origin.geturl() == self._public.origin
        return is_named and (is_public or origin.netloc == host.netloc)

    async def _guard(
        self, request: Request, answer: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        if not self._is_for_us(request):
            why = "This table does not answer to that address. A proxy needs --public-url."
            return Response(why, 400, HEADERS)
        response = await answer(request)
        response.headers.update(HEADERS)
        return response

    async def _lobby(self, request: Request) -> Response:
        return self._page(request, 200)

    async def _table(self, request: Request, token: str) -> Response:
        return self._page(request, 200 if token in self.registry.links else 404)

    async def _qr_code(self, token: str) -> Response:
        if not (self._origin and token in self.registry.links):
            raise HTTPException(404)
        picture = io.BytesIO()
        code = segno.make_qr(f"{self._origin}{self._prefix}/play/{token}")
        code.save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), media_type=TYPES[".svg"])

    async def _file(self, name: str) -> Response:
        if (path := self._files.get(name)) is None:
            raise HTTPException(404)
        return Response(path.read_bytes(), media_type=TYPES[path.suffix])

    def _page(self, request: Request, status: int) -> Response:
        """Return the one page. It reads its own address, and says so if nothing is there."""
        page = (STATIC / "index.html").read_text("utf-8")
        prefix = self._prefix or quote(request.scope.get("root_path", "").rstrip("/"))
        page = page.replace('"/static/', f'"{prefix}/static/')
        return Response(page, status, media_type="text/html")

    async def _socket(self, socket: WebSocket) -> None:
        if not self._is_for_us(socket):
            return await socket.close()
        await socket.accept()
        unsent: asyncio.Queue[str] = asyncio.Queue()

        def send(text: str) -> None:
            unsent.put_nowait(text)
            if unsent.qsize() > MAX_UNSENT:  # the page will connect again, and catch up
                writing.cancel()

        session = ClientSession(self.registry, send, partial(self._may_open, socket), self._origin)
        writing = asyncio.create_task(_write(socket, unsent))
        reading = asyncio.create_task(_read(socket, session))
        try:
            await asyncio.wait([writing, reading], return_when=asyncio.FIRST_COMPLETED)
        finally:
            writing.cancel()
            reading.cancel()
            await asyncio.gather(writing, reading, return_exceptions=True)
            session.leave()


async def _write(socket: WebSocket, unsent: asyncio.Queue[str]) -> None:
    while True:
        text = "{}"  # a heartbeat: a page cannot otherwise tell a quiet host from a lost one
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                text = await unsent.get()
        await socket.send_text(text)


async def _read(socket: WebSocket, session: ClientSession) -> None:
    """Answer a page's requests side by side, so that a hint holds up no move. Slow any flood."""
    bucket, room = TokenBucket(*REQUESTS), asyncio.Semaphore(MAX_UNANSWERED)
    # A page asks for something as soon as it connects. After that, pings show that it is there.
    try:
        text = await asyncio.wait_for(socket.receive_text(), connections.SILENT_SECONDS)
    except TimeoutError:
        return await socket.close()
    async with asyncio.TaskGroup() as answering:
        while True:
            while not bucket.take():
                await asyncio.sleep(1 / bucket.rate)
            await room.acquire()
            task = answering.create_task(session.receive(text))
            task.add_done_callback(lambda task: room.release())
            text = await socket.receive_text()


def serve(games: Path, host: str, port: int, max_tables: int, public_url: str | None) -> None:
    """Say where the table is, and serve it until interrupted."""
    public = None if public_url is None else PublicUrl.parse(public_url)
    FolderStore(games).unlock()  # a second server hears of the folder first, not of the port
    with addresses.listen(host, port) as listener, suppress(KeyboardInterrupt):
        bound, port = listener.getsockname()[:2]
        here, shared = addresses.origins(bound, port)
        server = Server(
            games, shared=shared, public=public, hosts=(*LOOPBACK, bound), max_tables=max_tables
        )
        others = "Only this computer can join. To let phones join, add: --host 0.0.0.0"
        if public:
            here, others = "".join(public) + "/", f"Your proxy must pass its requests on to {here}"
        elif shared:
            others = f"Phones and other computers on your network: {shared}"
        print(f"Play at {here}\n{others}\nGames are kept in {games}. Ctrl-C stops.", flush=True)
        connections.ask_for_more_files()
        # Not Windows' default loop, which stops listening for good after one failed accept.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(server.under_uvicorn().serve([listener]))
