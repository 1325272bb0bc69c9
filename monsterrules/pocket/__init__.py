"""Monster in My Pocket, the board game."""

from monsterrules.common.field_docs import show_fields_in_help
from monsterrules.pocket.actions import (
    Action,
    Challenge,
    Deal,
    Field,
    Give,
    Lay,
    Move,
    Pass,
    Pick,
    Rate,
    Spin,
    Take,
)
from monsterrules.pocket.components.board import TERRITORIES, Board, Space, Step, Territory
from monsterrules.pocket.components.bundled import BOARD, DECK, SPINNER
from monsterrules.pocket.components.cards import Card, Deck, Rating
from monsterrules.pocket.events import (
    Challenged,
    Collected,
    Event,
    Fought,
    Gave,
    Laid,
    Moved,
    Passed,
    Picked,
    Protected,
    Rated,
    Shown,
    SpinsAgain,
    Spun,
    Stuck,
    Summoned,
    Took,
    Unprotected,
    WentOut,
)
from monsterrules.pocket.files.board_file import load_board, parse_board
from monsterrules.pocket.files.deck_file import load_deck, parse_deck
from monsterrules.pocket.files.spinner_file import parse_spinner
from monsterrules.pocket.functions import edit, new_game, routes
from monsterrules.pocket.options import RECOMMENDED, Options
from monsterrules.pocket.rules.position import Battle, Phase
from monsterrules.pocket.settings import Settings
from monsterrules.pocket.state import State
from monsterrules.pocket.view import View

__all__ = [
    "BOARD",
    "DECK",
    "RECOMMENDED",
    "SPINNER",
    "TERRITORIES",
    "Action",
    "Battle",
    "Board",
    "Card",
    "Challenge",
    "Challenged",
    "Collected",
    "Deal",
    "Deck",
    "Event",
    "Field",
    "Fought",
    "Gave",
    "Give",
    "Laid",
    "Lay",
    "Move",
    "Moved",
    "Options",
    "Pass",
    "Passed",
    "Phase",
    "Pick",
    "Picked",
    "Protected",
    "Rate",
    "Rated",
    "Rating",
    "Settings",
    "Shown",
    "Space",
    "Spin",
    "SpinsAgain",
    "Spun",
    "State",
    "Step",
    "Stuck",
    "Summoned",
    "Take",
    "Territory",
    "Took",
    "Unprotected",
    "View",
    "WentOut",
    "edit",
    "load_board",
    "load_deck",
    "new_game",
    "parse_board",
    "parse_deck",
    "parse_spinner",
    "routes",
]

show_fields_in_help(globals()[name] for name in __all__)
