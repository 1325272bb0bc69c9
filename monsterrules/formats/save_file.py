"""What a save holds, around the parts that each game describes."""

from functools import cache
from typing import Any

from attrs import field, frozen, make_class

from monsterrules.core.game import Game
from monsterrules.core.saved import Saved


@frozen
class SavedMatch(Saved):
    seed: str  # in decimal, as it is too large for a JSON number
    max_actions: int | None
    manual_chance: bool
    history: tuple[str, ...]
    names: tuple[str, ...] | None = None
    revisions: tuple[int, ...] = ()  # so that tickets and cursors that are stale stay so


@cache
def save_of(game: Game) -> Any:
    """The class of a game's saves, without their ``format``, ``version`` and ``game``."""
    parts = {"setup": game.saved_setup, "position": game.saved_position, "match": SavedMatch | None}
    fields = {name: field(type=kind) for name, kind in parts.items()}
    return make_class(f"{game.name.title()}Save", fields, frozen=True)
