"""Who acts, and who looks on."""

from enum import Enum
from typing import Final, TypeAlias


class Chance(Enum):
    """The actor that spins, deals and draws."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.value


class Spectator(Enum):
    """A viewer without a seat."""

    SPECTATOR = "spectator"

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.value


CHANCE: Final = Chance.CHANCE
SPECTATOR: Final = Spectator.SPECTATOR

Seat: TypeAlias = int
Actor: TypeAlias = Seat | Chance
Viewer: TypeAlias = Seat | Spectator
