"""The base of each game's state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from attrs import frozen

from monsterrules.common.checks import check_int, check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actors import SPECTATOR, Actor, Seat, Viewer
from monsterrules.core.describable import Describable
from monsterrules.core.events import Emit, Event
from monsterrules.core.options import BaseOptions
from monsterrules.core.phases import Rules
from monsterrules.core.settings import Settings
from monsterrules.core.view import AnyView, View

A = TypeVar("A")
V_co = TypeVar("V_co", covariant=True)
E_co = TypeVar("E_co", covariant=True)
A_contra = TypeVar("A_contra", contravariant=True)
S_co = TypeVar("S_co", covariant=True)


class _Printer(Protocol):
    def text(self, text: str, /) -> object: ...


class Immutable:
    """The base of a large value that never changes, and so need not be copied."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _repr_pretty_(self, printer: _Printer, cycle: bool) -> None:
        # Hypothesis and IPython would otherwise print every private field.
        printer.text(repr(self))


@frozen(repr=False)
class State(Immutable, Generic[A, V_co, E_co]):
    """The base class of ``pocket.State`` and ``created.State``: a game at one moment.

    A state is frozen, hashable and picklable. It has no history and no random generator. It holds
    every secret, so keep it on the host and send each player their `view`. ``print(state)`` shows
    what a spectator sees.

    To annotate a state of either game, use `AnyState`.
    """

    _rules: ClassVar[Rules[Any, Any]]
    _position: Any

    @property
    def game(self) -> str:
        """The name of the game: ``"pocket"`` or ``"created"``."""
        return self._rules.name

    @property
    def players(self) -> int:
        """The number of seats. They are numbered from 0."""
        players: int = self._position.setup.players
        return players

    @property
    def turn(self) -> Seat:
        """The seat whose turn it is. During set-up it will begin, and at the end it played last."""
        turn: Seat = self._position.turn
        return turn

    @property
    def resigned(self) -> tuple[Seat, ...]:
        """The seats that have resigned."""
        resigned: tuple[Seat, ...] = self._position.resigned
        return resigned

    if TYPE_CHECKING:

        @property
        def phase(self) -> str: ...
        @property
        def options(self) -> BaseOptions: ...
        @property
        def settings(self) -> Settings["State[A, V_co, E_co]"]: ...

    def _after(self, action: "A | BaseCorrection", emit: Emit = None) -> Self:
        """Return the state after an action. Each event is passed to `emit`, if there is one."""
        position = self._position
        phase = self._rules.phases[position.phase]
        rule, actors = phase.rules.get(type(action)), phase.actors
        if rule is None or action.seat not in actors(position):  # type: ignore[union-attr]
            if isinstance(action, BaseCorrection):
                return action._applied_to(self, emit)  # type: ignore[type-var]
            rule = self._rules.resign_or_refuse(position, action)  # type: ignore[arg-type]
        position = position.copy()
        rule(position, action, emit)
        # The same as calling the class, without the cost of a frozen __init__.
        after = _blank(type(self))
        _set_position(after, position)
        return after

    def _actors(self) -> tuple[Actor, ...]:
        return self._rules.phases[self._position.phase].actors(self._position)

    def _view(self, viewer: Viewer) -> V_co:
        actors = self._actors()
        own = self._actions_of(viewer, actors) if viewer in actors else ()
        view: V_co = self._rules.view(self._position, viewer, actors, own)
        return view

    def _actions_of(self, actor: object, actors: tuple[Actor, ...]) -> tuple[A, ...]:
        """Return the legal actions of one of those who are to act."""
        listed = self._rules.phases[self._position.phase].choices(self._position)
        return listed if len(actors) == 1 else tuple([a for a in listed if a.seat == actor])

    def __repr__(self) -> str:
        return f"<{self.game}.State: {self.players} players, turn {self.turn}, phase {self.phase}>"

    def __str__(self) -> str:
        return str(self._view(SPECTATOR))


_blank, _set_position = object.__new__, vars(State)["_position"].__set__

AnyState: TypeAlias = State[Any, AnyView, Event]
S = TypeVar("S", bound=AnyState)


class BaseCorrection(Describable):
    """A step that replaces the position, in place of playing an action. See `Correction`."""

    __slots__ = ()

    def _applied_to(self, state: S, emit: Emit) -> S:
        raise NotImplementedError


class Playable(Protocol[A_contra, S_co]):
    """A state, typed so that `apply` takes its game's action and returns its own class."""

    def _after(self, action: "A_contra | BaseCorrection", emit: Emit = None) -> S_co: ...


def check_viewer(state: AnyState, viewer: object) -> Viewer:
    """Return the viewer if it is `SPECTATOR` or a seat of this game, and raise an error if not."""
    if viewer is SPECTATOR:
        return SPECTATOR
    return check_int(viewer, "The seat to view from", MonsterRulesError, 0, state.players - 1)


def check_view(value: object, kind: type[AnyView] = View) -> AnyView:
    """Return the value if it is a view of that class. For a state, say how to get its view."""
    if isinstance(value, State):
        raise MonsterRulesError("view must be a View, not a State. Call view(state, seat) for one.")
    return check_type(value, kind, "view", MonsterRulesError)


def chance_outcomes(state: State[A, object, object]) -> Sequence[A]:
    """Return chance's equally likely actions, with a likelier one repeated, or none."""
    outcomes = state._rules.phases[state._position.phase].chance_outcomes
    return outcomes(state._position) if outcomes else ()


def actions_of(state: State[A, object, object], actor: Actor) -> tuple[A, ...]:
    """Return the legal actions of one of the actors who are to act."""
    return state._actions_of(actor, state._actors())


def scores(state: AnyState) -> tuple[int, ...]:
    """Return each seat's score as it stands, whether or not the game is over."""
    return state._rules.scores(state._position)


def position_of(state: AnyState) -> Any:
    """Return the game's own record of a state, for tools that call its rules directly."""
    return state._position


def rules_of(state: AnyState | type[AnyState]) -> Rules[Any, Any]:
    """Return the table of phases and rules by which a state is played."""
    return state._rules
