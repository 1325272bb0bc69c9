"""The rules of Monster in My Pocket, written for reading. Nothing here imports the library.

Begin with `position.py`, which has the data, and `playing.py`, which has the steps of a turn.
An action is its notation, such as "0 move e4". In every function, `p` is the position.
"""

from .playing import apply, legal_actions
from .position import OPTIONS
from .refusals import forbidden_by
from .setting_up import new_game
from .views import events, outcome, view

__all__ = [
    "OPTIONS",
    "apply",
    "events",
    "forbidden_by",
    "legal_actions",
    "new_game",
    "outcome",
    "view",
]
