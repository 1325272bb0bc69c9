"""What the table needs to know of a game. Each game has a file here, and one in static/games."""

from typing import Any, Protocol

from attrs import frozen

import monsterrules as mr
from monsterrules.web.messages import Data


@frozen
class Touch:
    """What a person pointed at, in the words of a `Choice`."""

    card: str | None = None
    target: str | None = None
    rival: int | None = None
    space: str | None = None


class GameFile(Protocol):
    @property
    def RECOMMENDED(self) -> Any: ...

    def new_game(self, players: int, options: Any, settings: Data) -> mr.AnyState:
        """The game that the lobby's form asks for."""

    def again(self, match: mr.Match[Any], first: int) -> mr.AnyState:
        """The same set-up once more, begun by that seat."""

    def box(self, view: Any) -> dict[str, Data]:
        """What is printed on the face of each card, by name."""

    def attempt(self, view: Any, seat: int, touch: Touch) -> mr.Action | mr.Refusal:
        """What a touch that fits no choice was meant as, so that the rules can say why not."""
