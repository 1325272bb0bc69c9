"""The complete rules of Monster in My Pocket (`pocket`) and I've Created a Monster (`created`).

A game is a frozen state, and a few functions that serve both games. Chance takes actions just as
the players do.

>>> state = created.new_game(players=2)
>>> mr.apply(state, mr.legal_actions(state)[0]).hands
(('igor-body',), ())

These are the names to learn first. Each has its own ``help()``, with an example.

To play through a game:

- `pocket.new_game` and `created.new_game` give the first state.
- `to_act` says who is to act, and `legal_actions` what they may do.
- `apply` gives the state after an action, and `why_illegal` the rule that forbids one.
- `outcome` says who has won, once the game is over.

To host a game for people:

- `Match` plays chance from a seed, and keeps the history.
- `view` gives what one player may know, and `choices` their actions with labels.
- `Narrator` puts what happens into words, and `render` draws a view.
- `dumps` and `loads` save and resume a game.

The modules ``bots``, ``adapters``, ``rpc`` and ``testing`` are loaded when you first use them, as
in ``monsterrules.bots``.
"""

import importlib
import typing

from monsterrules import created, formats, pocket, render
from monsterrules.api import (
    apply,
    choices,
    events,
    legal_actions,
    outcome,
    parse_action,
    preview,
    probabilities,
    random_action,
    sample_state,
    to_act,
    view,
    why_illegal,
)
from monsterrules.common.errors import (
    FormatError,
    IllegalActionError,
    InvalidPositionError,
    InvalidSetupError,
    MonsterRulesError,
    Refusal,
    StaleActionError,
)
from monsterrules.common.field_docs import show_fields_in_help
from monsterrules.core.actions import Action, Resign
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor, Viewer
from monsterrules.core.choices import Choice
from monsterrules.core.clauses import Clause
from monsterrules.core.events import Corrected, Event, GameOver, Resigned, TurnBegan
from monsterrules.core.game import Game
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.core.setting import Setting
from monsterrules.core.settings import Settings
from monsterrules.core.state import AnyState, State
from monsterrules.core.view import AnyView, View
from monsterrules.formats.saves import dumps, loads
from monsterrules.games import GAMES
from monsterrules.hosting.corrections import Correction
from monsterrules.hosting.match import Match
from monsterrules.hosting.updates import Update
from monsterrules.loose_typing import suggest
from monsterrules.words.narrator import Narrator
from monsterrules.words.rulebook import clause, clauses, rules_in_force

__all__ = [
    "CHANCE",
    "GAMES",
    "SPECTATOR",
    "Action",
    "Actor",
    "AnyState",
    "AnyView",
    "Choice",
    "Clause",
    "Corrected",
    "Correction",
    "Event",
    "FormatError",
    "Game",
    "GameOver",
    "IllegalActionError",
    "InvalidPositionError",
    "InvalidSetupError",
    "Match",
    "MonsterRulesError",
    "Narrator",
    "Outcome",
    "Reason",
    "Refusal",
    "Resign",
    "Resigned",
    "Setting",
    "Settings",
    "StaleActionError",
    "State",
    "TurnBegan",
    "Update",
    "View",
    "Viewer",
    "apply",
    "choices",
    "clause",
    "clauses",
    "created",
    "dumps",
    "events",
    "formats",
    "legal_actions",
    "loads",
    "outcome",
    "parse_action",
    "pocket",
    "preview",
    "probabilities",
    "random_action",
    "render",
    "rules_in_force",
    "sample_state",
    "suggest",
    "to_act",
    "view",
    "why_illegal",
]

show_fields_in_help(globals()[name] for name in __all__)

if typing.TYPE_CHECKING:
    from monsterrules import adapters as adapters
    from monsterrules import bots as bots
    from monsterrules import rpc as rpc
    from monsterrules import testing as testing
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use: they are slow to import, or need an extra.
        if name in ("adapters", "bots", "rpc", "testing"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
