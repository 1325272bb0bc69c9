"""Monster in My Pocket, as the code that serves both games knows it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final, get_args

from monsterrules.core.events import Event as AnyEvent
from monsterrules.pocket import saved
from monsterrules.pocket.actions import Action
from monsterrules.pocket.choices import choice_details
from monsterrules.pocket.events import Event
from monsterrules.pocket.options import Options
from monsterrules.pocket.positions.editing import edited
from monsterrules.pocket.positions.sampling import sample
from monsterrules.pocket.rules.atlas import MAX_PLAYERS
from monsterrules.pocket.state import State
from monsterrules.pocket.view import View


class PocketGame:
    """The members are those of the protocol `monsterrules.core.game.Game`."""

    name: Final = "pocket"
    players: Final = range(2, MAX_PLAYERS + 1)
    state: Final = State
    view: Final = View
    options: Final = Options
    actions: Final = get_args(Action)
    events: Final = get_args(Event)
    saved_setup: Final = saved.PocketSetup
    saved_position: Final = saved.PocketPosition

    choice_details = staticmethod(choice_details)
    format_version = staticmethod(saved.format_version)

    def edit(self, state: State, changes: Mapping[str, object]) -> State:
        return State(edited(state._position, changes))

    def sample(self, view: View, rng: Random, deck: object, events: Sequence[AnyEvent]) -> State:
        return State(sample(view, rng, deck, events))
