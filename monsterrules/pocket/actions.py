"""The actions of Monster in My Pocket."""

from typing import Final, TypeAlias

from attrs import field, frozen

from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core import actions
from monsterrules.core.actions import ChanceAction, Resign, ill_formed, to_name, to_number, to_seat
from monsterrules.core.actors import Seat
from monsterrules.core.describable import field_values
from monsterrules.pocket import refusals
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.cards import Rating, to_rating
from monsterrules.pocket.components.spinner import Sector

# Any action is refused out of turn, and after the game's end.
_WHO_MAY_ACT: Final = ("pocket.turn.actor", "pocket.end.over")


def _to_result(value: Sector) -> int | str:
    return to_name(value) if isinstance(value, str) else to_number(value, refusals.bad_spin)


def _to_rating(value: Rating | str) -> Rating:
    return to_rating(value, lambda _: ill_formed(refusals.bad_rating, value))


def _to_territory(value: str | None) -> str | None:
    return None if value is None else to_name(value)


@implements(
    "pocket.setup.card-count", "pocket.setup.leaders", "pocket.setup.placement", *_WHO_MAY_ACT
)
@frozen
class Deal(ChanceAction):
    """In set-up, chance takes the next card to lay: ``chance deal tengu``.

    Rules:
        - pocket.setup.card-count: How many cards are used
        - pocket.setup.leaders: Choosing a leader
        - pocket.setup.placement: Where the cards are laid
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "deal"
    _phrase = N_("Deal {card}")
    card: str = field(converter=to_name)
    """The name of a card that is not a leader, and is not yet on the board."""


@implements("pocket.setup.placement", "pocket.setup.card-count", *_WHO_MAY_ACT)
@frozen
class Lay(ChanceAction):
    """In set-up, chance lays the card that it has dealt: ``chance lay c4``.

    Rules:
        - pocket.setup.placement: Where the cards are laid
        - pocket.setup.card-count: How many cards are used
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "lay"
    _phrase = N_("Lay the card on {space}")
    space: str = field(converter=to_name)
    """The name of a plain space that has no card."""


@implements("pocket.turn.spin", *_WHO_MAY_ACT)
@frozen
class Spin(ChanceAction):
    """Chance stops the spinner, at the start of a turn: ``chance spin 3``.

    Rules:
        - pocket.turn.spin: A turn begins with a spin
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "spin"
    _phrase = N_("Spin {result}")
    result: int | str = field(converter=_to_result)
    """The number of steps to move, or ``"give"`` or ``"take"``."""


@implements(
    "pocket.move.exact",
    "pocket.field.no-landing",
    "pocket.move.orthogonal",
    "pocket.move.backtracking",
    "pocket.move.blocking",
    "pocket.move.sharing",
    "pocket.tunnel.jump",
    "pocket.tunnel.last-step",
    *_WHO_MAY_ACT,
)
@frozen
class Move(actions.Action):
    """Move one's leader by exactly the number spun: ``0 move e4``.

    It names only the last space, because no rule depends on the route. `routes` lists those.

    Rules:
        - pocket.move.exact: Move exactly the number spun
        - pocket.field.no-landing: No landing on a force field
        - pocket.move.orthogonal: No diagonal steps
        - pocket.move.backtracking: Doubling back
        - pocket.move.blocking: Passing other leaders
        - pocket.move.sharing: Sharing a space
        - pocket.tunnel.jump: Entering a tunnel
        - pocket.tunnel.last-step: Ending a move on a tunnel
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "move"
    _phrase = N_("Move to {to}")
    seat: Seat = field(converter=to_seat)
    """The player who moves."""
    to: str = field(converter=to_name)
    """The name of the space on which the move ends."""


@implements("pocket.give.must", "pocket.trade.armies-only", *_WHO_MAY_ACT)
@frozen
class Give(actions.Action):
    """After a spin of "give", hand one of one's cards to a rival: ``0 give tengu 2``.

    Rules:
        - pocket.give.must: Giving a card
        - pocket.trade.armies-only: Which cards can be given or taken
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "give"
    _phrase = N_("Give {card} to {rival}")
    seat: Seat = field(converter=to_seat)
    """The player who gives."""
    card: str = field(converter=to_name)
    """The name of a card in that player's army."""
    rival: Seat = field(converter=to_seat)
    """The seat that gets the card."""


@implements("pocket.take.may", "pocket.trade.armies-only", *_WHO_MAY_ACT)
@frozen
class Take(actions.Action):
    """After a spin of "take", take a card from the rival who has it: ``0 take tengu``.

    Rules:
        - pocket.take.may: Taking a card
        - pocket.trade.armies-only: Which cards can be given or taken
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "take"
    _phrase = N_("Take {card}")
    seat: Seat = field(converter=to_seat)
    """The player who takes."""
    card: str = field(converter=to_name)
    """The name of a card in a rival's army."""


@implements(
    "pocket.take.may", "pocket.battle.by-landing", "pocket.transporter.summons", *_WHO_MAY_ACT
)
@frozen
class Pass(actions.Action):
    """Decline to take a card or, where the options allow, to challenge: ``0 pass``.

    Rules:
        - pocket.take.may: Taking a card
        - pocket.battle.by-landing: Landing on a rival starts a battle
        - pocket.transporter.summons: A transporter brings a rival to battle
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "pass"
    _phrase = N_("Pass")
    seat: Seat = field(converter=to_seat)
    """The player who declines."""


@implements(
    "pocket.battle.by-landing",
    "pocket.transporter.summons",
    "pocket.battle.start-space",
    "pocket.battle.armed",
    "pocket.field.protects",
    *_WHO_MAY_ACT,
)
@frozen
class Challenge(actions.Action):
    """Start a battle, after landing on a rival or on a transporter: ``0 challenge 2``.

    Under ``summons="anyone"``, a transporter brings the rival even if no battle can follow.

    Rules:
        - pocket.battle.by-landing: Landing on a rival starts a battle
        - pocket.transporter.summons: A transporter brings a rival to battle
        - pocket.battle.start-space: Battles on the start
        - pocket.battle.armed: Both sides need an army to fight
        - pocket.field.protects: A protected leader cannot be challenged
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "challenge"
    _phrase = N_("Challenge {rival}")
    seat: Seat = field(converter=to_seat)
    """The player who has just moved."""
    rival: Seat = field(converter=to_seat)
    """The seat that is challenged."""
    territory: str | None = field(default=None, converter=_to_territory)
    """The territory to fight in. It is given only on the start, which has none of its own."""

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.territory:
            return formatter.gettext("Challenge {rival} in the {territory}", **field_values(self))
        return super()._describe(formatter)


@implements("pocket.battle.secret-picks", *_WHO_MAY_ACT)
@frozen
class Pick(actions.Action):
    """Send a warrior into the battle, unseen until both sides have picked: ``0 pick tengu``.

    Rules:
        - pocket.battle.secret-picks: Warriors are picked in secret
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "pick"
    _phrase = N_("Pick {card}")
    seat: Seat = field(converter=to_seat)
    """The challenger or the defender, who may pick in either order."""
    card: str = field(converter=to_name)
    """The name of a card in that player's army."""


@implements("pocket.card.unknown", *_WHO_MAY_ACT)
@frozen
class Rate(ChanceAction):
    """Chance gives a warrior a rating that the deck leaves unknown: ``chance rate tengu strong``.

    With the real game on the table, this is where you read the rating off the card.

    Rules:
        - pocket.card.unknown: Unknown ratings
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "rate"
    _phrase = N_("Rate {card} {rating}")
    card: str = field(converter=to_name)
    """The name of the warrior, which is the state's ``to_rate``."""
    rating: Rating = field(converter=_to_rating)
    """Its rating in the battle's territory, as a `Rating` or its word."""


@implements("pocket.field.victor", "pocket.field.one-leader", *_WHO_MAY_ACT)
@frozen
class Field(actions.Action):
    """Go to a force field after winning a battle: ``2 field d2``.

    Rules:
        - pocket.field.victor: The winner goes to a force field
        - pocket.field.one-leader: One leader to a force field
        - pocket.turn.actor: Acting out of turn
        - pocket.end.over: When the game ends
    """

    verb = "field"
    _phrase = N_("Field at {space}")
    seat: Seat = field(converter=to_seat)
    """The battle's winner."""
    space: str = field(converter=to_name)
    """The name of a force field that no leader stands on."""


Action: TypeAlias = (
    Deal | Lay | Spin | Move | Give | Take | Pass | Challenge | Pick | Rate | Field | Resign
)
"""Every action of the board game, as one type."""
