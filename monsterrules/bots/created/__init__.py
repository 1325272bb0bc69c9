"""What the bots know about the card game."""

from monsterrules.bots.created.thumb import appeal, standing

__all__ = ["appeal", "standing"]
