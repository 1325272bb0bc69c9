from collections.abc import Mapping
from typing import get_args

from attrs import evolve, frozen

from monsterrules.common.checks import whole
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.edit_keywords import Changes, require
from monsterrules.core.game import Game
from monsterrules.core.saved import Saved, SavedPosition, saved_options
from monsterrules.formats.settings import Setting, option_settings, read_number, unless

from .events import Event
from .options import Options
from .rules import Position, Setup
from .state import State
from .view import View


def new_game(players=2, *, most=2, options=None):
    players = whole(players, "players", InvalidSetupError, 2, 4)
    setup = Setup(players, whole(most, "most", InvalidSetupError, 1, 9), options or Options())
    return State(Position(setup, (), (None,) * players))


def edit(state, **given):
    Changes(given, ("fists", "guesses", "resigned", "reason"), state.players)
    p = evolve(state._position, **{k: tuple(v) for k, v in given.items() if k != "reason"})
    require(all(0 <= count <= p.setup.most for count in p.fists), "toy.setup.hide", "A bad fist.")
    return State(p)


def sample(view, rng, deck, events):
    fists = tuple(rng.randint(0, view.most) if count is None else count for count in view.marbles)
    return Position(
        Setup(view.players, view.most, view.options), fists, view.guesses, view.resigned
    )


@frozen
class ToySetup(Saved):
    players: int
    most: int
    options: Mapping[str, str]

    @classmethod
    def of(cls, state):
        return cls(state.players, state.most, saved_options(state.options, {}))

    def new_game(self):
        return new_game(self.players, most=self.most, options=Options(**self.options))


@frozen
class ToyPosition(SavedPosition):
    fists: tuple[int, ...]
    guesses: tuple[int | None, ...]
    resigned: tuple[int, ...]
    reason: str | None


TOY = Game(
    state=State,
    view=View,
    options=Options,
    events=get_args(Event),
    players=range(2, 5),
    clauses={
        "actors": ("toy.turn.actor",),
        "chance": ("toy.setup.hide",),
        "secrets": ("toy.secret.fist",),
        "winning": ("toy.end.nearest",),
    },
    new_game=new_game,
    settings=(Setting("most", read_number, lambda s: unless(2, s.most)), *option_settings(Options)),
    edit=edit,
    sample=sample,
    parts=lambda view, action: {},
    saved_setup=ToySetup,
    saved_position=ToyPosition,
)
