"""The host inside a browser's worker, under Pyodide. ``static/host/worker.js`` calls `start`."""

import json
from collections import UserDict
from collections.abc import Callable
from typing import Final

from monsterrules.web.registry import TableRegistry
from monsterrules.web.sessions import ClientSession

MAX_TABLES: Final = 200  # a browser stores about 5 MB for a site


class _PageStore(UserDict[str, str]):
    """A worker has no local storage, so the page keeps a copy."""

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
    return ClientSession(
        TableRegistry(_PageStore(json.loads(kept), keep), max_tables=MAX_TABLES), send
    )
