"""A game's rules as a table of phases, and the referee that reads it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import frozen

from monsterrules.core.actions import Action, Resign, ill_formed
from monsterrules.core.actors import CHANCE, Actor, Seat, Viewer
from monsterrules.core.events import Emit
from monsterrules.core.host_clauses import implements
from monsterrules.core.outcome import Outcome
from monsterrules.core.refusals import (
    RefusalKind,
    game_over,
    not_an_action,
    out_of_turn,
    unparsed_action,
)

P = TypeVar("P")  # a game's position, for what only reads it
D = TypeVar("D")  # its draft, for the rules that change it
Rule: TypeAlias = Callable[[D, Any, Emit], None]


@frozen
class Phase(Generic[P, D]):
    """One kind of step: who acts in it, what they may do, and the rule for each verb."""

    clause: str
    demand: RefusalKind | None  # the refusal of any other `verb`, if its actors have one
    actors: Callable[[P], tuple[Actor, ...]]
    choices: Callable[[P], tuple[Any, ...]]
    rules: Mapping[type, Rule[D]]
    # Chance's equally likely results, sorted by notation. A likelier one is repeated.
    chance_outcomes: Callable[[P], Sequence[Any]] | None = None


@frozen
class Rules(Generic[P, D]):
    """All that a state needs in order to be played."""

    name: str
    actions: tuple[type[Action], ...]
    phases: Mapping[str, Phase[P, D]]
    resign: Rule[D]
    scores: Callable[[P], tuple[int, ...]]
    outcome: Callable[[P], Outcome | None]
    view: Callable[[P, Viewer, tuple[Actor, ...], tuple[Any, ...]], Any]

    @implements("host.action.well-formed")
    def check_kind(self, action: object) -> None:
        if type(action) not in self.actions:
            fault = unparsed_action if isinstance(action, str) else not_an_action
            raise ill_formed(fault, action, game=self.name)

    def unlisted_rule(self, position: Any, action: Action) -> Rule[D]:
        """The rule for an action that the phase does not offer: a resignation, or a refusal."""
        self.check_kind(action)
        phase = self.phases[position.phase]
        actors = phase.actors(position)
        if not actors:
            raise game_over(phase.clause)
        if type(action) is Resign:
            return self.resign
        if action.seat not in actors:
            due, actor = tuple(map(_as_data, actors)), _as_data(action.seat)
            raise out_of_turn(f"{self.name}.turn.actor", to_act=due, actor=actor)
        assert phase.demand is not None
        raise phase.demand(phase.clause, verb=action.verb)


def _as_data(actor: Actor) -> int | str:
    return CHANCE.value if actor is CHANCE else actor


_CHANCE_ALONE = (CHANCE,)


def by_chance(position: object) -> tuple[Actor, ...]:
    return _CHANCE_ALONE


def nothing(position: object) -> tuple[Seat, ...]:
    return ()
