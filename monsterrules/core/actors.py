"""Who acts, and who looks on."""

from enum import Enum
from typing import Final, TypeAlias


class _Seatless(Enum):
    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return str(self.value)

    def __index__(self) -> int:
        # With this, `names[view.seat]` passes a type checker, and fails clearly if it is wrong.
        raise TypeError(f"{self.name} has no seat.")


class Chance(_Seatless):
    """The actor that spins, deals and draws."""

    CHANCE = "chance"


class Spectator(_Seatless):
    """A viewer without a seat."""

    SPECTATOR = "spectator"


CHANCE: Final = Chance.CHANCE
SPECTATOR: Final = Spectator.SPECTATOR

Seat: TypeAlias = int
Actor: TypeAlias = Seat | Chance
Viewer: TypeAlias = Seat | Spectator
