"""What the bots know about the board game."""

from monsterrules.bots.pocket.thumb import appeal, standing

__all__ = ["appeal", "standing"]
