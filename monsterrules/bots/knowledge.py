"""Finding what the bots know about a game.

A game's folder gives ``appeals`` for the heuristic, ``standing`` for the search, and ``face_down``
and ``merits`` for the expert. `analyse` also asks for ``chances``, for ``HORIZON``, the actions
that a playout weighs before it may stop, and for ``SHARE_PER_MERIT``.
"""

from typing import Any

from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.game_files import game_file


def known(game: str) -> Any:
    """The game's folder in this package, or None."""
    return game_file(__package__, game)


def needed(game: str, by: str) -> Any:
    if (knowledge := known(game)) is None:
        raise MonsterRulesError(f"{by} does not know {game}. The random and search bots play it.")
    return knowledge
