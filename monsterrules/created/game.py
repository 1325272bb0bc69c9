"""I've Created a Monster, as the code that serves both games knows it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final, get_args

from monsterrules.core.events import Event as AnyEvent
from monsterrules.created import saved
from monsterrules.created.actions import Action
from monsterrules.created.choices import choice_details
from monsterrules.created.events import Event
from monsterrules.created.options import Options
from monsterrules.created.positions.editing import edited
from monsterrules.created.positions.sampling import sample
from monsterrules.created.rules.opening import MAX_PLAYERS
from monsterrules.created.state import State
from monsterrules.created.view import View


class CreatedGame:
    """The members are those of the protocol `monsterrules.core.game.Game`."""

    name: Final = "created"
    players: Final = range(2, MAX_PLAYERS + 1)
    state: Final = State
    view: Final = View
    options: Final = Options
    actions: Final = get_args(Action)
    events: Final = get_args(Event)
    saved_setup: Final = saved.CreatedSetup
    saved_position: Final = saved.CreatedPosition

    choice_details = staticmethod(choice_details)
    format_version = staticmethod(saved.format_version)

    def edit(self, state: State, changes: Mapping[str, object]) -> State:
        return State(edited(state._position, changes))

    def sample(self, view: View, rng: Random, deck: object, events: Sequence[AnyEvent]) -> State:
        return State(sample(view, rng, deck, events))
