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
    """Return the table as an ASGI app, to add routes to or to mount under a path.

    It answers only to this machine's own names, and needs the ``web`` extra.

    :param games: The folder where games are kept.
    :raises MonsterRulesError: If another server or app is using that folder.

    >>> import tempfile
    >>> from monsterrules.web import create_app
    >>> app = create_app(tempfile.mkdtemp())
    >>> "/play/{token}" in [route.path for route in app.routes]
    True
    """
    from monsterrules.web.server import Server  # not above, since Pyodide has no FastAPI

    return Server(Path(games)).app
