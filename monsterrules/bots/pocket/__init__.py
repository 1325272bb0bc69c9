"""What the bots know about the board game."""

from monsterrules.bots.pocket.expert import expert_scores, win_chance
from monsterrules.bots.pocket.heuristic import heuristic_scores, progress
from monsterrules.bots.pocket.reasons import reasons, what_is_secret, why_not
from monsterrules.pocket.positions.sampling import face_down

__all__ = [
    "HORIZON",
    "SHARE_PER_POINT",
    "expert_scores",
    "face_down",
    "heuristic_scores",
    "progress",
    "reasons",
    "what_is_secret",
    "why_not",
    "win_chance",
]

HORIZON = 1
SHARE_PER_POINT = 1.0
