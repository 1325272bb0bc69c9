"""I've Created a Monster, as the code that serves both games knows it."""

from typing import Final, get_args

from monsterrules.core.game import Game
from monsterrules.created import saved
from monsterrules.created.actions import Action
from monsterrules.created.choices import choice_details
from monsterrules.created.clauses import RULEBOOK
from monsterrules.created.events import Event
from monsterrules.created.options import RECOMMENDED, Options
from monsterrules.created.positions.editing import edited
from monsterrules.created.positions.sampling import sample
from monsterrules.created.settings import Settings
from monsterrules.created.state import State
from monsterrules.created.view import View

GAME: Final = Game(
    name="created",
    title="I've Created a Monster",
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
