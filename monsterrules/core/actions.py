"""What all actions share, and the one action that every game has."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from attrs import field, frozen

from monsterrules.common.checks import as_integer
from monsterrules.common.errors import IllegalActionError
from monsterrules.common.limits import MAX_JSON_INTEGER
from monsterrules.common.words import as_name, quote
from monsterrules.core.actors import CHANCE, Actor, Chance, Seat, Viewer
from monsterrules.core.clauses import cites
from monsterrules.core.describable import Describable, field_values
from monsterrules.core.refusals import RefusalKind, bad_name, bad_seat
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter

F = TypeVar("F", bound=Callable[..., object])


def ill_formed(fault: RefusalKind, value: object, **details: int | str) -> IllegalActionError:
    return fault("host.action.well-formed", value=quote(value), **details)


def to_number(value: object, fault: RefusalKind) -> int:
    number = as_integer(value)
    if number is None or not 0 <= number <= MAX_JSON_INTEGER:
        raise ill_formed(fault, value)
    return number


def to_seat(value: Actor | Viewer) -> Seat:
    # Typed widely, so that `view.seat` and `to_act[0]` can be passed as they are.
    return to_number(value, bad_seat)


def to_name(value: str) -> str:
    if (name := as_name(value)) is None:
        raise ill_formed(bad_name, value)
    return name


def interned(kind: F) -> F:
    """A constructor that hands out the same action again, which is far cheaper than making it."""
    return cast(F, lru_cache(maxsize=2048)(kind))


class Action(Describable):
    """The base of every action. ``str(action)`` is its notation: actor, verb, arguments."""

    __slots__ = ()

    verb: ClassVar[str]
    """The action's word in notation."""

    if TYPE_CHECKING:

        @property
        def seat(self) -> Actor: ...

    def describe(self, names: Sequence[str] | None = None) -> str:
        """A label for a button or a menu, such as "Give Tengu to Ann"."""
        return self._describe(MessageFormatter(names=names))

    def _arguments(self) -> list[str]:
        return [
            str(v) for name, v in field_values(self).items() if name != "seat" and v is not None
        ]

    def __str__(self) -> str:
        return " ".join([str(self.seat), self.verb, *self._arguments()])


class ChanceAction(Action):
    __slots__ = ()

    seat: ClassVar[Chance] = CHANCE


@cites("pocket.resign.leaves", "pocket.resign.mid-turn", "created.resign.leaves")
@frozen
class Resign(Action):
    """Leave the game. It is allowed at any moment after set-up, and is never listed."""

    verb = "resign"
    _phrase = N_("Resign")
    seat: Seat = field(converter=to_seat)
