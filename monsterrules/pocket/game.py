"""Monster in My Pocket, as the code that serves both games knows it."""

from typing import Final, get_args

from monsterrules.core.game import Game
from monsterrules.pocket import saved
from monsterrules.pocket.actions import Action
from monsterrules.pocket.choices import choice_details
from monsterrules.pocket.clauses import RULEBOOK
from monsterrules.pocket.events import Event
from monsterrules.pocket.options import RECOMMENDED, Options
from monsterrules.pocket.positions.editing import edited
from monsterrules.pocket.positions.sampling import sample
from monsterrules.pocket.settings import Settings
from monsterrules.pocket.state import State
from monsterrules.pocket.view import View

GAME: Final = Game(
    name="pocket",
    title="Monster in My Pocket",
    settings=Settings,
    options=Options,
    recommended=RECOMMENDED,
    state=State,
    view=View,
    actions=get_args(Action),
    events=get_args(Event),
    rulebook=RULEBOOK,
    saved_position=saved.POSITION,
    choice_details=choice_details,
    edit=edited,
    sample=sample,
)
