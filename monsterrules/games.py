"""The one table of games."""

from monsterrules.core.game import GAMES
from monsterrules.created.game import CREATED
from monsterrules.pocket.game import POCKET

__all__ = ["GAMES"]

GAMES.update({game.name: game for game in (POCKET, CREATED)})
