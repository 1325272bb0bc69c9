"""What all actions share, and the one action that every game has."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from attrs import field, fields, frozen

from monsterrules.core.actors import CHANCE, Actor, Chance, Seat
from monsterrules.core.errors import IllegalActionError, illegal
from monsterrules.core.values import named, whole

F = TypeVar("F", bound=Callable[..., object])


def malformed(message: str) -> IllegalActionError:
    return illegal("host.action.well-formed", message)


def to_seat(value: Seat) -> Seat:
    return whole(value, "A seat", malformed)


def to_name(value: str) -> str:
    return named(value, "A card, space or territory", malformed)


def reused(kind: F) -> F:
    """A constructor that hands out the same action again, which is far cheaper than making it."""
    return cast(F, lru_cache(maxsize=2048)(kind))


class Action:
    """The base of every action. ``str(action)`` is its notation: actor, verb, arguments."""

    __slots__ = ()

    verb: ClassVar[str]
    """The action's word in notation."""

    if TYPE_CHECKING:

        @property
        def seat(self) -> Actor: ...

    def _arguments(self) -> list[str]:
        values = (getattr(self, f.name) for f in fields(type(self)) if f.name != "seat")  # type: ignore[arg-type]
        return [str(value) for value in values if value is not None]

    def _subject(self) -> list[str]:
        """What a person who leaves out the verb would type."""
        return self._arguments()

    def __str__(self) -> str:
        return " ".join([str(self.seat), self.verb, *self._arguments()])


class ChanceAction(Action):
    __slots__ = ()

    seat: ClassVar[Chance] = CHANCE


@frozen
class Resign(Action):
    """Leave the game. It is allowed at any moment after set-up, and is never listed."""

    verb = "resign"
    seat: Seat = field(converter=to_seat)
