"""Finding what a tool knows about one game."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any


@cache
def game_file(tool: str, game: str) -> Any:
    """The module of a tool's package that is named for the game, or None if it has none."""
    name = f"{tool}.{game}"
    return import_module(name) if find_spec(name) else None
