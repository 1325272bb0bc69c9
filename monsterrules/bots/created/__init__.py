"""What the bots know about the card game."""

from monsterrules.bots.created.expert import merits
from monsterrules.bots.created.thumb import appeals, standing

__all__ = ["appeals", "merits", "standing"]
