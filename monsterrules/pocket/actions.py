"""The actions of Monster in My Pocket."""

from typing import TypeAlias

from attrs import field, frozen

from monsterrules.core import actions
from monsterrules.core.actions import ChanceAction, Resign, ill_formed, to_name, to_number, to_seat
from monsterrules.core.actors import Seat
from monsterrules.core.describable import field_values
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter
from monsterrules.pocket import refusals
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.cards import Rating, to_rating
from monsterrules.pocket.components.spinner import Sector


def _to_result(value: Sector) -> int | str:
    return to_name(value) if isinstance(value, str) else to_number(value, refusals.bad_spin)


def _to_rating(value: Rating | str) -> Rating:
    return to_rating(value, lambda _: ill_formed(refusals.bad_rating, value))


def _to_territory(value: str | None) -> str | None:
    return None if value is None else to_name(value)


@implements("pocket.setup.card-count", "pocket.setup.leaders")
@frozen
class Deal(ChanceAction):
    """Chance takes the next card to lay: ``chance deal tengu``."""

    verb = "deal"
    _phrase = N_("Deal {card}")
    card: str = field(converter=to_name)


@implements("pocket.setup.placement")
@frozen
class Lay(ChanceAction):
    """Chance lays that card on a space: ``chance lay c4``."""

    verb = "lay"
    _phrase = N_("Lay the card on {space}")
    space: str = field(converter=to_name)


@implements("pocket.turn.spin")
@frozen
class Spin(ChanceAction):
    """The spinner stops: ``chance spin 3``, ``chance spin give``."""

    verb = "spin"
    _phrase = N_("Spin {result}")
    result: int | str = field(converter=_to_result)


@implements("pocket.move.exact", "pocket.field.no-landing")
@frozen
class Move(actions.Action):
    """Move the leader to a space, by any legal route: ``0 move e4``."""

    verb = "move"
    _phrase = N_("Move to {to}")
    seat: Seat = field(converter=to_seat)
    to: str = field(converter=to_name)


@implements("pocket.give.must")
@frozen
class Give(actions.Action):
    """Hand a card to a rival: ``0 give tengu 2``."""

    verb = "give"
    _phrase = N_("Give {card} to {rival}")
    seat: Seat = field(converter=to_seat)
    card: str = field(converter=to_name)
    rival: Seat = field(converter=to_seat)


@implements("pocket.take.may")
@frozen
class Take(actions.Action):
    """Take a card from the rival who has it: ``0 take tengu``."""

    verb = "take"
    _phrase = N_("Take {card}")
    seat: Seat = field(converter=to_seat)
    card: str = field(converter=to_name)


@implements("pocket.take.may", "pocket.battle.by-landing")
@frozen
class Pass(actions.Action):
    """Decline to take a card or, where the options allow, to challenge: ``0 pass``."""

    verb = "pass"
    _phrase = N_("Pass")
    seat: Seat = field(converter=to_seat)


@implements("pocket.battle.by-landing", "pocket.transporter.summons", "pocket.battle.start-space")
@frozen
class Challenge(actions.Action):
    """Start a battle: ``0 challenge 2``. Only on the start does it name a territory."""

    verb = "challenge"
    _phrase = N_("Challenge {rival}")
    seat: Seat = field(converter=to_seat)
    rival: Seat = field(converter=to_seat)
    territory: str | None = field(default=None, converter=_to_territory)

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.territory:
            return formatter.gettext("Challenge {rival} in the {territory}", **field_values(self))
        return super()._describe(formatter)


@implements("pocket.battle.secret-picks")
@frozen
class Pick(actions.Action):
    """Send a warrior into the battle, in secret: ``0 pick tengu``."""

    verb = "pick"
    _phrase = N_("Pick {card}")
    seat: Seat = field(converter=to_seat)
    card: str = field(converter=to_name)


@implements("pocket.card.unknown")
@frozen
class Rate(ChanceAction):
    """A warrior's unknown rating is read off its card: ``chance rate tengu strong``."""

    verb = "rate"
    _phrase = N_("Rate {card} {rating}")
    card: str = field(converter=to_name)
    rating: Rating = field(converter=_to_rating)


@implements("pocket.field.victor", "pocket.field.one-leader")
@frozen
class Field(actions.Action):
    """Go to a force field after a victory: ``2 field d2``."""

    verb = "field"
    _phrase = N_("Field at {space}")
    seat: Seat = field(converter=to_seat)
    space: str = field(converter=to_name)


Action: TypeAlias = (
    Deal | Lay | Spin | Move | Give | Take | Pass | Challenge | Pick | Rate | Field | Resign
)
