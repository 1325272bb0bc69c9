"""The table of games."""

from random import Random
from typing import Any, Final

from monsterrules.core.game import Game
from monsterrules.core.state import AnyState
from monsterrules.core.view import AnyView
from monsterrules.created.game import CreatedGame
from monsterrules.pocket.game import PocketGame

GAMES: Final[dict[str, Game[Any, Any, Any]]] = {"pocket": PocketGame(), "created": CreatedGame()}


def state_with_view(view: AnyView) -> AnyState:
    """Return some state that has this view. It answers rightly whatever no secret bears on."""
    state: AnyState = GAMES[view.game].sample(view, Random(0), None, ())
    return state
