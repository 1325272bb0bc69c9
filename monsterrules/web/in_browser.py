"""The host inside a browser's worker, under Pyodide. ``static/host/worker.js`` calls `start`."""

import json
from collections import UserDict
from collections.abc import Callable
from typing import Final

from monsterrules.web.registry import TableRegistry
from monsterrules.web.sessions import ClientSession

MAX_TABLES: Final = 200  # a browser stores about 5 MB for a site
NO_ROOM: Final = (
    "This browser has no room for another game. To make room, delete one under “Your games” "
    "on the first page."
)


class _PageStore(UserDict[str, str]):
    """The text of each table. A worker has no local storage, so each change goes to the page."""

    def __init__(self, kept: dict[str, str], keep: Callable[[str, str], object]) -> None:
        self.data, self._keep = kept, keep

    def __setitem__(self, id: str, text: str) -> None:
        self.data[id] = text
        self._keep(id, text)

    def __delitem__(self, id: str) -> None:
        del self.data[id]
        self._keep(id, "")


def start(
    kept: str, keep: Callable[[str, str], object], send: Callable[[str], object]
) -> ClientSession:
    """Return the page's session. `kept` is the JSON of its tables, and `keep` stores one."""
    store = _PageStore(json.loads(kept), keep)
    return ClientSession(TableRegistry(store, max_tables=MAX_TABLES, no_room=NO_ROOM), send)
