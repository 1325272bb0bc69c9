"""What records and the command line need to know about each game's set-up."""

from collections.abc import Callable, Sequence
from typing import Final, Protocol

from monsterrules.core.state import AnyState
from monsterrules.formats import created, pocket
from monsterrules.formats.settings import Setting


class GameSettings(Protocol):
    """The settings of one game, and the function that makes a new game from their values."""

    @property
    def SETTINGS(self) -> Sequence[Setting]:
        """Every setting and option, in the order in which a record's header lists them."""

    @property
    def set_up(self) -> Callable[..., AnyState]:
        """Return a new game, given the players, ``options``, and each setting by its name."""


GAME_SETTINGS: Final[dict[str, GameSettings]] = {"pocket": pocket, "created": created}
