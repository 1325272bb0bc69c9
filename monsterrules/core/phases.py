"""A game's rules as a table of phases, and the refusals that follow from that table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import frozen

from monsterrules.core.actions import Action, Resign, not_an_action
from monsterrules.core.actors import CHANCE, Actor, Seat, Viewer
from monsterrules.core.events import Emit
from monsterrules.core.outcome import Outcome
from monsterrules.core.refusals import RefusalKind, game_over, out_of_turn

P = TypeVar("P")  # a game's position, for what only reads it
D = TypeVar("D")  # its draft, for the rules that change it
Rule: TypeAlias = Callable[[D, Any, Emit], None]


@frozen
class PhaseRules(Generic[P, D]):
    """One kind of step: who acts in it, what they may do, and the rule for each verb."""

    clause: str
    wrong_verb: RefusalKind | None  # the refusal of any other `verb`, if its actors have one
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
    phases: Mapping[str, PhaseRules[P, D]]
    resign: Rule[D]
    scores: Callable[[P], tuple[int, ...]]
    outcome: Callable[[P], Outcome | None]
    view: Callable[[P, Viewer, tuple[Actor, ...], tuple[Any, ...]], Any]

    def resign_or_refuse(self, position: Any, action: Action) -> Rule[D]:
        """Return the rule for a resignation, and refuse any other action that the phase lacks."""
        if type(action) not in self.actions:
            raise not_an_action(action, self.name)
        phase = self.phases[position.phase]
        actors = phase.actors(position)
        if not actors:
            raise game_over(phase.clause)
        if type(action) is Resign:
            return self.resign
        if action.seat not in actors:
            due, actor = tuple(map(_as_data, actors)), _as_data(action.seat)
            raise out_of_turn(f"{self.name}.turn.actor", to_act=due, actor=actor)
        assert phase.wrong_verb is not None
        raise phase.wrong_verb(phase.clause, verb=action.verb)


def _as_data(actor: Actor) -> int | str:
    return CHANCE.value if actor is CHANCE else actor


_CHANCE_ALONE = (CHANCE,)


def by_chance(position: object) -> tuple[Actor, ...]:
    """Return the actors of a phase in which only chance acts."""
    return _CHANCE_ALONE


def nothing(position: object) -> tuple[Seat, ...]:
    """Return the actors, or the choices, of a game that is over."""
    return ()
