"""The table of games."""

from collections.abc import Mapping
from random import Random
from typing import Final

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.core.game import Game
from monsterrules.core.state import AnyState
from monsterrules.core.view import AnyView
from monsterrules.created.game import GAME as CREATED
from monsterrules.pocket.game import GAME as POCKET

GAMES: Final[Mapping[str, Game]] = FrozenMap(pocket=POCKET, created=CREATED)
"""The two games by name, each as a `Game`."""


def state_with_view(view: AnyView) -> AnyState:
    """Return some state that has this view. It answers rightly whatever no secret bears on."""
    state: AnyState = GAMES[view.game].sample(view, Random(0), None, ())
    return state
