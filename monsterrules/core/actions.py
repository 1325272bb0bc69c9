"""What all actions share, and the one action that every game has."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from attrs import field, fields, frozen

from monsterrules.core.actors import CHANCE, Actor, Chance, Seat, Viewer
from monsterrules.core.errors import IllegalActionError, illegal
from monsterrules.core.values import named, whole
from monsterrules.core.words import player_name, spoken

F = TypeVar("F", bound=Callable[..., object])


def malformed(message: str) -> IllegalActionError:
    return illegal("host.action.well-formed", message)


def to_seat(value: Actor | Viewer) -> Seat:
    # Typed widely, so that `view.seat` and `to_act[0]` can be passed as they are.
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

    _phrase: ClassVar[str]

    if TYPE_CHECKING:

        @property
        def seat(self) -> Actor: ...

    def describe(self, names: Sequence[str] | None = None) -> str:
        """A label for a button or a menu, such as "Give Tengu to Ann"."""
        words: dict[str, Any] = {
            name: spoken(value) if name in ("card", "part") else value
            for name, value in self._values().items()
        }
        if "rival" in words:
            words["rival"] = player_name(names, words["rival"])
        return self._phrase.format_map(words)

    def _values(self) -> dict[str, Any]:
        return {f.name: getattr(self, f.name) for f in fields(cast(Any, type(self)))}

    def _arguments(self) -> list[str]:
        return [str(v) for name, v in self._values().items() if name != "seat" and v is not None]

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
    _phrase = "Resign"
    seat: Seat = field(converter=to_seat)
