"""What the terminal needs to know about each game."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final, Protocol, TypeVar

from monsterrules import Action, Choice
from monsterrules.cli.games import created, pocket
from monsterrules.core.options import BaseOptions

V_contra = TypeVar("V_contra", contravariant=True)


class TerminalGame(Protocol[V_contra]):
    """One game's flags and menus. It is generic in that game's view."""

    @property
    def SUMMARY(self) -> str:
        """The game's line in ``--help``."""

    @property
    def RECOMMENDED(self) -> BaseOptions:
        """The options that ``--recommended`` stands for."""

    @property
    def FLAGS(self) -> Mapping[str, tuple[str, str]]:
        """For each setting that is not an option, what its flag takes, and its help."""

    @property
    def LOADERS(self) -> Mapping[str, Callable[[Path], object]]:
        """For each setting whose flag names a file, the function that reads the file."""

    def has_secrets(self, view: V_contra) -> bool:
        """Return whether the others must look away while this view's player decides."""

    def seats_in_game(self, view: V_contra) -> list[int]:
        """Return the seats that have neither resigned nor gone out."""

    def menu(self, choices: list[Choice[Action]]) -> dict[Action, str]:
        """Return each action with its label, in the order in which to list them."""


TERMINAL_GAMES: Final[dict[str, TerminalGame[Any]]] = {"pocket": pocket, "created": created}
