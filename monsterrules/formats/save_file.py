"""What a save holds, after its ``format``, ``version`` and ``game``."""

from typing import Final

from attrs import frozen

from monsterrules.core.saved import Saved
from monsterrules.created.saved import CreatedPosition, CreatedSetup
from monsterrules.pocket.saved import PocketPosition, PocketSetup


@frozen
class SavedMatch(Saved):
    seed: str  # in decimal, as it is too large for a JSON number
    max_actions: int | None
    manual_chance: bool
    history: tuple[str, ...]
    names: tuple[str, ...] | None = None
    revisions: tuple[int, ...] = ()  # so that tickets and cursors that are stale stay so
    stopped: bool = False


@frozen
class PocketSave:
    setup: PocketSetup
    position: PocketPosition
    match: SavedMatch | None


@frozen
class CreatedSave:
    setup: CreatedSetup
    position: CreatedPosition
    match: SavedMatch | None


SAVES: Final[dict[str, type[PocketSave | CreatedSave]]] = {
    "pocket": PocketSave,
    "created": CreatedSave,
}
