"""The one table of games."""

from monsterrules.core.game import GAMES
from monsterrules.created.description import CREATED
from monsterrules.pocket.description import POCKET

__all__ = ["GAMES"]

GAMES.update({game.name: game for game in (POCKET, CREATED)})
