"""The hall inside a browser's worker, under Pyodide. ``static/worker.js`` calls `start`."""

import json
from collections import UserDict
from collections.abc import Callable
from typing import Final

from monsterrules.web.registry import Hall
from monsterrules.web.sessions import Visit

MAX_TABLES: Final = 200  # a browser stores about 5 MB for a site


class _Shelf(UserDict[str, str]):
    """A worker has no local storage, so the page keeps a copy."""

    def __init__(self, kept: dict[str, str], keep: Callable[[str, str], object]) -> None:
        self.data, self._keep = kept, keep

    def __setitem__(self, id: str, text: str) -> None:
        self.data[id] = text
        self._keep(id, text)

    def __delitem__(self, id: str) -> None:
        del self.data[id]
        self._keep(id, "")


def start(kept: str, keep: Callable[[str, str], object], send: Callable[[str], object]) -> Visit:
    return Visit(Hall(_Shelf(json.loads(kept), keep), max_tables=MAX_TABLES), send)
