"""What the bots know about the board game."""

from monsterrules.bots.pocket.thumb import appeals, standing
from monsterrules.pocket import View

__all__ = ["appeals", "merits", "standing"]


def merits(view: View, deck: object) -> list[float]:
    return appeals(view)
