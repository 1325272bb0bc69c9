"""Limits on a server's connections, which uvicorn does not keep by itself.

Its ``limit_concurrency`` lets every WebSocket through, and it waits for a first request for ever.
"""

import asyncio
import sys
from contextlib import suppress
from typing import Final

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

if sys.platform != "win32":
    import resource

MAX_CONNECTIONS: Final = 900
MAX_ON_WINDOWS: Final = 500  # its selector holds 512 sockets
BACKLOG: Final = 100  # so many may be accepted at once, before the limit can drop any
SPARE_FILES: Final = BACKLOG + 100  # the rest are for saving games, and for the workers' pipes
SILENT_SECONDS: Final = 10.0

_FULL: Final = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe server is full.\n"


def ask_for_more_files() -> None:
    """Raise the process's limit on open files, as far as it needs and the system allows."""
    if sys.platform != "win32":
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_CONNECTIONS + SPARE_FILES
        if 0 <= allowed < wanted:  # a negative limit is none
            with suppress(ValueError, OSError):
                wanted = min(wanted, most) if most >= 0 else wanted
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def most_connections() -> int:
    """Return how many connections can be kept, with files to spare for saving games."""
    if sys.platform == "win32":
        return min(MAX_CONNECTIONS, MAX_ON_WINDOWS)
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < 0:
        return MAX_CONNECTIONS
    return min(MAX_CONNECTIONS, max(allowed - SPARE_FILES, allowed // 8))


class LimitedProtocol(H11Protocol):
    """HTTP that drops a connection if it is one too many, or is slow to make its next request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.drop_timer = self.loop.call_later(SILENT_SECONDS, transport.abort)
        if len(self.connections) > most_connections():  # WebSockets are among them
            # The longest silent makes room, so that silent ones cannot shut a player out.
            silent = [c for c in self.connections if isinstance(c, LimitedProtocol) and c.is_idle()]
            dropped = min(silent, key=lambda connection: connection.drop_timer.when())
            self.connections.discard(dropped)
            if dropped is self:
                transport.write(_FULL)
            dropped.transport.abort()

    def is_idle(self) -> bool:
        """Return whether the server is waiting for a request, or for the rest of one."""
        return self.conn.their_state in (h11.IDLE, h11.SEND_BODY)

    def on_response_complete(self) -> None:
        self.drop_timer.cancel()
        self.drop_timer = self.loop.call_later(SILENT_SECONDS, self.transport.abort)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self.drop_timer.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self.drop_timer.cancel()
        super().connection_lost(exc)
