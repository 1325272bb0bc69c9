"""I've Created a Monster, the card game."""

from monsterrules.common.field_docs import show_fields_in_help
from monsterrules.created.actions import Action, Discard, Draw, Igor, Place, Scientist, TurnUp, Wild
from monsterrules.created.components.cards import SLOTS, Deck, monster_of, slot_of
from monsterrules.created.events import (
    Discarded,
    Drew,
    Event,
    Experimented,
    Placed,
    Reshuffled,
    Stole,
    TurnedUp,
)
from monsterrules.created.functions import edit, new_game
from monsterrules.created.options import RECOMMENDED, Options
from monsterrules.created.rules.position import Phase
from monsterrules.created.settings import Settings
from monsterrules.created.state import State
from monsterrules.created.view import View

__all__ = [
    "RECOMMENDED",
    "SLOTS",
    "Action",
    "Deck",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "Event",
    "Experimented",
    "Igor",
    "Options",
    "Phase",
    "Place",
    "Placed",
    "Reshuffled",
    "Scientist",
    "Settings",
    "State",
    "Stole",
    "TurnUp",
    "TurnedUp",
    "View",
    "Wild",
    "edit",
    "monster_of",
    "new_game",
    "slot_of",
]

show_fields_in_help(globals()[name] for name in __all__)
