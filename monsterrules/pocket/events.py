"""The events of Monster in My Pocket."""

from itertools import pairwise
from typing import Self, TypeAlias

from attrs import Factory, evolve, field, frozen

from monsterrules.core import events
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.describable import field_values
from monsterrules.core.events import Corrected, GameOver, Resigned, TurnBegan
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Step, Territory
from monsterrules.pocket.components.cards import Card, Rating
from monsterrules.pocket.components.spinner import Sector


@implements("pocket.setup.placement")
@frozen
class Laid(events.Event):
    """A card was laid on the board in set-up."""

    card: str
    space: str

    _phrase = N_("{card} is laid on {space}.")


@implements("pocket.turn.spin")
@frozen
class Spun(events.Event):
    """The spinner stopped."""

    seat: Seat
    result: Sector

    _phrase = N_("{seat} spins {result}.")


@implements("pocket.turn.one-result", "pocket.tunnel.last-step")
@frozen
class SpinsAgain(events.Event):
    """The player is to spin again in the same turn.

    Under ``empty_trade="spin_again"`` no card could change hands, or under
    ``tunnel_exit="spin_again"`` the move ended on a tunnel's far mouth. The clause says which.
    """

    seat: Seat

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.clause == "pocket.tunnel.last-step":
            told = N_("{seat} comes out of the tunnel, and spins again.")
        else:
            told = N_("No card can change hands, so {seat} spins again.")
        return formatter.gettext(told, seat=self.seat)


@implements("pocket.move.exact")
@frozen
class Moved(events.Event):
    """A leader moved. The route is the first that `routes` gives, and leaves out the origin."""

    seat: Seat
    origin: str
    to: str
    route: tuple[Step, ...]

    def _describe(self, formatter: MessageFormatter) -> str:
        jumps = [(a.space, b.space) for a, b in pairwise(self.route) if b.jumped]
        move = field_values(self)
        if not jumps:
            return formatter.gettext("{seat} moves from {origin} to {to}.", **move)
        if len(jumps) > 1:
            return formatter.gettext(
                "{seat} moves from {origin} to {to}, by the tunnels at {mouths}.",
                mouths=formatter.all_of(mouth for mouth, _ in jumps),
                **move,
            )
        return formatter.gettext(
            "{seat} moves from {origin} to {to}, by tunnel from {mouth} to {far_mouth}.",
            mouth=jumps[0][0],
            far_mouth=jumps[0][1],
            **move,
        )


@implements("pocket.move.stuck")
@frozen
class Stuck(events.Event):
    """A leader had no complete route."""

    seat: Seat

    _phrase = N_("{seat} has nowhere to go.")


@implements("pocket.collect.on-landing")
@frozen
class Collected(events.Event):
    """A card went from the board to an army."""

    seat: Seat
    card: str
    space: str

    _phrase = N_("{seat} collects {card}.")


@implements("pocket.give.must")
@frozen
class Gave(events.Event):
    """A card went from the seat's army to a rival's."""

    seat: Seat
    card: str
    rival: Seat

    _phrase = N_("{seat} gives {card} to {rival}.")


@implements("pocket.take.may")
@frozen
class Took(events.Event):
    """A card went from a rival's army to the seat's."""

    seat: Seat
    card: str
    rival: Seat

    _phrase = N_("{seat} takes {card} from {rival}.")


@implements("pocket.take.may", "pocket.battle.by-landing", "pocket.transporter.summons")
@frozen
class Passed(events.Event):
    """A player declined to take a card, or to challenge."""

    seat: Seat

    _phrase = N_("{seat} passes.")


@implements("pocket.transporter.summons")
@frozen
class Summoned(events.Event):
    """The seat's transporter brought a rival's leader to it.

    `Challenged` follows, unless ``summons="anyone"`` and one of the two has no army. Only then can
    the origin be the transporter itself.
    """

    seat: Seat
    rival: Seat
    origin: str
    to: str

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.origin == self.to:
            told = N_("{seat} calls {rival}, who is already on {to}.")
        else:
            told = N_("{seat} transports {rival} from {origin} to {to}.")
        return formatter.gettext(told, **field_values(self))


@implements("pocket.battle.by-landing", "pocket.transporter.summons")
@frozen
class Challenged(events.Event):
    """A battle began, and both sides are to pick."""

    seat: Seat
    rival: Seat
    territory: Territory

    _phrase = N_("{seat} challenges {rival} in the {territory}.")


@implements("pocket.battle.secret-picks")
@frozen
class Picked(events.Event):
    """A side picked its warrior. The card is None for every viewer but that side."""

    seat: Seat
    card: str | None

    def _seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.seat else evolve(self, card=None)

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.card:
            return formatter.gettext("{seat} picks {card}.", seat=self.seat, card=self.card)
        return formatter.gettext("{seat} picks a warrior.", seat=self.seat)


@implements("pocket.card.unknown")
@frozen
class Shown(events.Event):
    """Both warriors were shown, and the battle waits for a rating that the deck leaves unknown."""

    challenger: Seat
    defender: Seat
    attack: str
    """The challenger's warrior."""
    defence: str
    """The defender's warrior."""

    _depends_on_a_secret = True

    def _describe(self, formatter: MessageFormatter) -> str:
        return formatter.gettext(
            "{seat} shows {card}, and {rival} shows {other_card}.",
            seat=self.challenger,
            card=self.attack,
            rival=self.defender,
            other_card=self.defence,
        )


@implements("pocket.card.unknown")
@frozen
class Rated(events.Event):
    """Chance gave a warrior its unknown rating in the battle's territory."""

    card: str
    territory: Territory
    rating: Rating

    _phrase = N_("{card} is {rating} in the {territory}.")


@implements("pocket.battle.higher-wins", "pocket.battle.tie")
@frozen
class Fought(events.Event):
    """Both warriors were shown, and went from their armies to the winner's victory pile."""

    challenger: Seat
    defender: Seat
    territory: Territory
    attack: Card
    """The challenger's warrior, with its ratings."""
    defence: Card
    """The defender's warrior, with its ratings."""
    winner: Seat
    attack_name: str = field(kw_only=True, default=Factory(lambda e: e.attack.name, True))
    """The name of the challenger's warrior, as armies and piles have it."""
    defence_name: str = field(kw_only=True, default=Factory(lambda e: e.defence.name, True))
    """The name of the defender's."""

    _depends_on_a_secret = True

    def _describe(self, formatter: MessageFormatter) -> str:
        attack, defence = (card.rating(self.territory) for card in (self.attack, self.defence))
        meeting = formatter.gettext(
            "{seat}'s {attack} ({rating}) meets {rival}'s {defence} ({other_rating}) "
            "in the {territory}.",
            seat=self.challenger,
            attack=self.attack.title,
            rating=attack,
            rival=self.defender,
            defence=self.defence.title,
            other_rating=defence,
            territory=self.territory,
        )
        result = N_("{seat} wins the tie.") if attack == defence else N_("{seat} wins.")
        return f"{meeting} {formatter.gettext(result, seat=self.winner)}"


@implements("pocket.field.victor")
@frozen
class Protected(events.Event):
    """A battle's winner went to a force field, and its protection began afresh."""

    seat: Seat
    space: str

    _phrase = N_("{seat} shelters on the force field at {space}.")


@implements("pocket.field.duration")
@frozen
class Unprotected(events.Event):
    """A leader's protection ended."""

    seat: Seat

    _phrase = N_("{seat} is no longer protected.")


@implements("pocket.end.out")
@frozen
class WentOut(events.Event):
    """A player without an army is out, and their leader left the board."""

    seat: Seat

    _phrase = N_("{seat} has no warriors left, and is out.")


Event: TypeAlias = (
    Laid
    | Spun
    | SpinsAgain
    | Moved
    | Stuck
    | Collected
    | Gave
    | Took
    | Passed
    | Summoned
    | Challenged
    | Picked
    | Shown
    | Rated
    | Fought
    | Protected
    | Unprotected
    | WentOut
    | TurnBegan
    | Resigned
    | GameOver
    | Corrected
)
