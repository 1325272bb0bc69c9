from typing import get_args

from monsterrules.core import state as core
from monsterrules.core.phases import Rules

from . import rules
from .actions import Action
from .view import view_of


class State(core.State):
    __slots__ = ()

    _rules = Rules(
        name="toy",
        actions=get_args(Action),
        phases=rules.PHASES,
        resign=rules.resign,
        scores=rules.scores,
        outcome=rules.outcome,
        view=view_of,
    )

    phase = property(lambda state: state._position.phase)
    options = property(lambda state: state._position.setup.options)
    most = property(lambda state: state._position.setup.most)
    fists = property(lambda state: state._position.fists)
    guesses = property(lambda state: state._position.guesses)
