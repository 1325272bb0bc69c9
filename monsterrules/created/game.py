"""I've Created a Monster, as the rest of the library knows it."""

from typing import get_args

from monsterrules.core.game import Game
from monsterrules.created import saved
from monsterrules.created.choices import parts
from monsterrules.created.events import Event
from monsterrules.created.functions import edit
from monsterrules.created.options import Options
from monsterrules.created.positions.sampling import sample
from monsterrules.created.rules.opening import MAX_PLAYERS
from monsterrules.created.state import State
from monsterrules.created.view import View

CREATED = Game(
    state=State,
    view=View,
    options=Options,
    events=get_args(Event),
    players=range(2, MAX_PLAYERS + 1),
    clauses={
        "actors": ("created.turn.actor",),
        "chance": ("created.setup.deal", "created.turn.draw"),
        "secrets": ("created.secret.hands", "created.secret.draw-pile"),
        "winning": ("created.win.mixed", "created.win.matching"),
    },
    edit=edit,
    sample=sample,
    parts=parts,
    saved_setup=saved.CreatedSetup,
    saved_position=saved.CreatedPosition,
    fits_version_1=saved.fits_version_1,
)
