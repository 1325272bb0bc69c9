"""What all actions share, and the one action that every game has."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Final, TypeVar, cast

from attrs import field, frozen

from monsterrules.common.checks import as_integer
from monsterrules.common.errors import IllegalActionError
from monsterrules.common.limits import MAX_JSON_INTEGER
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.words import as_name, quote
from monsterrules.core import refusals
from monsterrules.core.actors import CHANCE, Actor, Chance, Seat, Viewer
from monsterrules.core.clauses import cites
from monsterrules.core.describable import Describable, field_values
from monsterrules.core.host_clauses import implements
from monsterrules.core.refusals import RefusalKind

F = TypeVar("F", bound=Callable[..., object])


@implements("host.action.well-formed")
def ill_formed(kind: RefusalKind, value: object, **details: int | str) -> IllegalActionError:
    """Return the error for a value that cannot be an action, or a part of one."""
    return kind("host.action.well-formed", value=quote(value), **details)


def not_an_action(value: object, game: str) -> IllegalActionError:
    """Return the error for something that was given in place of one of the game's actions."""
    kind = refusals.unparsed_action if isinstance(value, str) else refusals.not_an_action
    return ill_formed(kind, value, game=game)


def to_number(value: object, kind: RefusalKind) -> int:
    """Return an action's argument as a whole number, or raise that kind of refusal."""
    number = as_integer(value)
    if number is None or not 0 <= number <= MAX_JSON_INTEGER:
        raise ill_formed(kind, value)
    return number


def to_seat(value: Actor | Viewer) -> Seat:
    # Typed widely, so that `view.seat` and `to_act[0]` can be passed as they are.
    return to_number(value, refusals.bad_seat)


def to_name(value: str) -> str:
    if (name := as_name(value)) is None:
        raise ill_formed(refusals.bad_name, value)
    return name


def interned(kind: F) -> F:
    """Return a constructor that reuses equal actions, which is far cheaper than making them."""
    return cast(F, lru_cache(maxsize=2048)(kind))


# The clause of each step in which a player chooses, and of each in which chance does.
PLAYERS_STEPS: Final = (
    "pocket.move.exact",
    "pocket.give.must",
    "pocket.take.may",
    "pocket.battle.by-landing",
    "pocket.battle.secret-picks",
    "pocket.field.victor",
    "created.turn.one-play",
    "created.hand.trim",
)
CHANCES_STEPS: Final = (
    "pocket.setup.placement",
    "pocket.turn.spin",
    "pocket.card.unknown",
    "created.setup.deal",
    "created.turn.draw",
    "created.hand.refill",
)


@cites(*PLAYERS_STEPS, *CHANCES_STEPS, "host.action.well-formed")
class Action(Describable):
    """The base class of every action: one step that a player or chance can take.

    ``str(action)`` is its notation, which is its ``seat``, ``verb`` and arguments: ``0 move e4``.

    Each class of action lists the clauses that can refuse it. Besides those, an action in the wrong
    step, such as a move while a pick is due, is refused by the clause of the step that is due.

    Rules:
        - pocket.move.exact: Move exactly the number spun
        - pocket.give.must: Giving a card
        - pocket.take.may: Taking a card
        - pocket.battle.by-landing: Landing on a rival starts a battle
        - pocket.battle.secret-picks: Warriors are picked in secret
        - pocket.field.victor: The winner goes to a force field
        - created.turn.one-play: One play a turn
        - created.hand.trim: The hand limit
        - pocket.setup.placement: Where the cards are laid
        - pocket.turn.spin: A turn begins with a spin
        - pocket.card.unknown: Unknown ratings
        - created.setup.deal: The deal
        - created.turn.draw: A turn begins with a draw
        - created.hand.refill: Refilling the hand
        - host.action.well-formed: What counts as an action
    """

    __slots__ = ()

    verb: ClassVar[str]

    if TYPE_CHECKING:

        @property
        def seat(self) -> Actor: ...

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return a label in English for a button or a menu. For other languages, use a `Narrator`.

        It makes a card's title from its name, which loses punctuation. A `Narrator`, a `Choice`'s
        label and a view's ``titles`` have the printed ones, such as "Jack-o'-Lantern".

        :param names: The players' names, by seat. Without them a player is "Seat 2".

        >>> pocket.Give(0, "tengu", 1).describe(["Bob", "Ann"])
        'Give Tengu to Ann'
        """
        return self._describe(MessageFormatter(names=names))

    def __str__(self) -> str:
        arguments = [v for name, v in field_values(self).items() if name != "seat"]
        return " ".join(str(v) for v in (self.seat, self.verb, *arguments) if v is not None)


class ChanceAction(Action):
    """The base class of chance's actions, such as a spin or a deal."""

    __slots__ = ()

    seat: ClassVar[Chance] = CHANCE


@cites(
    "pocket.resign.leaves",
    "pocket.resign.mid-turn",
    "pocket.end.over",
    "created.resign.leaves",
    "created.win.at-once",
)
@frozen
class Resign(Action):
    """Leave the game. It is allowed at any moment after set-up, but is never listed.

    Rules:
        - pocket.resign.leaves: Resigning
        - pocket.resign.mid-turn: Resigning in the middle of a turn
        - pocket.end.over: When the game ends
        - created.resign.leaves: Resigning
        - created.win.at-once: The game ends at once
    """

    verb = "resign"
    _phrase = N_("Resign")
    seat: Seat = field(converter=to_seat)
    """The seat that resigns."""
