"""What a save holds, after its ``format``, ``version`` and ``game``."""

from typing import Any, Final

from attrs import field, frozen, make_class

from monsterrules.core.game import Game
from monsterrules.core.saved import Saved
from monsterrules.core.settings import saved_settings
from monsterrules.games import GAMES, SAVED_POSITIONS


@frozen
class SavedMatch(Saved):
    seed: str  # in decimal, as it is too large for a JSON number
    max_actions: int | None
    manual_chance: bool
    history: tuple[str, ...]
    names: tuple[str, ...] | None = None
    revisions: tuple[int, ...] = ()  # so that tickets and cursors that are stale stay so
    stopped: bool = False


def _save(game: Game) -> Any:
    types = {
        "setup": saved_settings(game.settings),
        "position": SAVED_POSITIONS[game.name],
        "match": SavedMatch | None,
    }
    fields = {name: field(type=kind) for name, kind in types.items()}
    return make_class(f"{game.name.title()}Save", fields, frozen=True)


SAVES: Final = {name: _save(game) for name, game in GAMES.items()}
