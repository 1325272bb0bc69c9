"""``monsterrules serve``."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from monsterrules.common.extras import needs


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets your whole network join.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    games: Annotated[Path, typer.Option(help="The folder where games are kept.")] = Path(
        "monsterrules-games"
    ),
    max_tables: Annotated[
        int, typer.Option(min=1, help="How many games there is room for.")
    ] = 1000,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Behind a proxy, the address that players open: https://example.org/monsters",
        ),
    ] = None,
) -> None:
    """Play both games in a browser, against bots or each other."""
    try:
        with needs("web"):
            from monsterrules.web import server
    except ModuleNotFoundError as error:
        sys.exit(str(error))
    server.serve(games, host, port, max_tables, public_url)
