from attrs import frozen

from monsterrules.core import view as core
from monsterrules.core.actors import Actor, Viewer
from monsterrules.core.outcome import Outcome

from .actions import Action
from .options import Options
from .rules import outcome


@frozen(kw_only=True)
class View(core.View):
    game = "toy"

    seat: Viewer
    players: int
    phase: str
    turn: int
    to_act: tuple[Actor, ...]
    legal_actions: tuple[Action, ...]
    resigned: tuple[int, ...]
    outcome: Outcome | None
    options: Options
    most: int
    marbles: tuple[int | None, ...]
    guesses: tuple[int | None, ...]


def view_of(p, viewer, to_act, legal_actions):
    shown = range(p.setup.players) if p.phase == "over" else [viewer]
    return View(
        seat=viewer,
        players=p.setup.players,
        phase=p.phase,
        turn=p.turn,
        to_act=to_act,
        legal_actions=legal_actions,
        resigned=p.resigned,
        outcome=outcome(p),
        options=p.setup.options,
        most=p.setup.most,
        marbles=tuple(count if seat in shown else None for seat, count in enumerate(p.fists)),
        guesses=p.guesses,
    )
