"""The rules of I've Created a Monster, written to be read. It imports nothing of the library.

Cards and actions are their names in notation, such as "wolfman-head" and "0 place wolfman-head".
"""

from tests.spec.created.model.ending import outcome
from tests.spec.created.model.getting_ready import new_game
from tests.spec.created.model.position import OPTIONS, Position
from tests.spec.created.model.referee import apply, forbidden_by, legal_actions
from tests.spec.created.model.secrets import events, view

__all__ = [
    "OPTIONS",
    "Position",
    "apply",
    "events",
    "forbidden_by",
    "legal_actions",
    "new_game",
    "outcome",
    "view",
]
