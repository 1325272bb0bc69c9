"""What the command knows of each game: a file for each, with all that `plain` has."""

from typing import Any

from monsterrules.cli.games import plain
from monsterrules.core.game_files import game_file


def about(game: str) -> Any:
    return game_file(__package__, game) or plain
