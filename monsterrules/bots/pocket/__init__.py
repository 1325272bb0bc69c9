"""What the bots know about the board game."""

from monsterrules.bots.pocket.expert import chances, merits
from monsterrules.bots.pocket.heuristic import appeals, standing
from monsterrules.pocket.positions.sampling import face_down

__all__ = ["HORIZON", "SHARE_PER_MERIT", "appeals", "chances", "face_down", "merits", "standing"]

HORIZON = 1
SHARE_PER_MERIT = 1.0
