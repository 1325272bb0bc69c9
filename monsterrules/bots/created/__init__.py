"""What the bots know about the card game."""

from monsterrules.bots.created.expert import expert_scores, win_chance
from monsterrules.bots.created.heuristic import heuristic_scores, progress
from monsterrules.bots.created.reasons import reasons, what_is_secret, why_not
from monsterrules.created.positions.sampling import face_down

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

HORIZON = 130
SHARE_PER_POINT = 0.003
