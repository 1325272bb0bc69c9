"""The table in a browser. Its interface is ``monsterrules serve`` and `create_app`.

The modules inside are private. They use the library's public API alone, and hold no rule.
"""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fastapi import FastAPI

__all__ = ["create_app"]


def create_app(games: str | PathLike[str]) -> "FastAPI":
    """Return the table as an ASGI app, with routes of plain HTTP under ``/api`` for scripts.

    It answers only to this machine's own names, and needs the ``web`` extra.

    :param games: The folder where games are kept.
    :raises MonsterRulesError: If a server in another process is using that folder.

    >>> import tempfile
    >>> from monsterrules.web import create_app
    >>> app = create_app(tempfile.mkdtemp())
    >>> "/api/games" in [route.path for route in app.routes]
    True
    """
    from monsterrules.web import http_api  # not above, since Pyodide has no FastAPI

    return http_api.make_app(Path(games))
