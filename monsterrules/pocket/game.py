"""Monster in My Pocket, as the rest of the library knows it."""

from typing import get_args

from monsterrules.core.game import Game
from monsterrules.pocket import saved
from monsterrules.pocket.choices import parts
from monsterrules.pocket.events import Event
from monsterrules.pocket.functions import edit
from monsterrules.pocket.options import Options
from monsterrules.pocket.positions.sampling import sample
from monsterrules.pocket.rules.atlas import MAX_PLAYERS
from monsterrules.pocket.state import State
from monsterrules.pocket.view import View

POCKET = Game(
    state=State,
    view=View,
    options=Options,
    events=get_args(Event),
    players=range(2, MAX_PLAYERS + 1),
    clauses={
        "actors": ("pocket.turn.actor",),
        "chance": ("pocket.setup.placement", "pocket.turn.spin", "pocket.card.unknown"),
        "secrets": ("pocket.card.backs-secret", "pocket.battle.secret-picks"),
        "winning": ("pocket.end.winner",),
    },
    edit=edit,
    sample=sample,
    parts=parts,
    saved_setup=saved.PocketSetup,
    saved_position=saved.PocketPosition,
    fits_version_1=saved.fits_version_1,
)
