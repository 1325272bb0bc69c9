"""What the bots know about the card game."""

from monsterrules.bots.created.expert import chances, merits
from monsterrules.bots.created.heuristic import appeals, standing
from monsterrules.created.positions.sampling import face_down

__all__ = ["HORIZON", "SHARE_PER_MERIT", "appeals", "chances", "face_down", "merits", "standing"]

HORIZON = 130
SHARE_PER_MERIT = 0.003
