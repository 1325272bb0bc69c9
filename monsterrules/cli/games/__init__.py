"""What the terminal needs to know about each game."""

from typing import Any, Final, Protocol, TypeVar

from monsterrules import Action, Choice
from monsterrules.cli.games import created, pocket

V_contra = TypeVar("V_contra", contravariant=True)


class TerminalGame(Protocol[V_contra]):
    """One game's flags and menus. It is generic in that game's view."""

    @property
    def SEAT_FLAG(self) -> str:
        """The name of the flag whose seat settles who begins."""

    @property
    def SEAT_HELP(self) -> str:
        """That flag's help."""

    def first_seat(self, seat: int, players: int) -> int:
        """Return who begins, given the seat in that flag."""

    def has_secrets(self, view: V_contra) -> bool:
        """Return whether the others must look away while this view's player decides."""

    def seats_in_game(self, view: V_contra) -> list[int]:
        """Return the seats that have neither resigned nor gone out."""

    def menu(self, choices: list[Choice[Action]]) -> dict[Action, str]:
        """Return each action with its label, in the order in which to list them."""


TERMINAL_GAMES: Final[dict[str, TerminalGame[Any]]] = {"pocket": pocket, "created": created}
