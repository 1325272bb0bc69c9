"""The events of Monster in My Pocket."""

from itertools import pairwise
from typing import Self, TypeAlias

from attrs import Factory, evolve, field, frozen

from monsterrules.core import events
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.events import Corrected, GameOver, Resigned, TurnBegan, Who
from monsterrules.core.rulebook import implements
from monsterrules.core.words import listed, spoken
from monsterrules.pocket.components.board import Step, Territory
from monsterrules.pocket.components.cards import Card, Rating
from monsterrules.pocket.components.spinner import Sector


@implements("pocket.setup.placement")
@frozen
class Laid(events.Event):
    """A card was laid on the board in set-up."""

    card: str
    space: str

    def _sentence(self, who: Who) -> str:
        return f"{spoken(self.card)} is laid on {self.space}."


@implements("pocket.turn.spin")
@frozen
class Spun(events.Event):
    """The spinner stopped."""

    seat: Seat
    result: Sector

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} spins {self.result}."


@implements("pocket.move.exact")
@frozen
class Moved(events.Event):
    """A leader moved. The route is the first that `routes` gives, and leaves out the origin."""

    seat: Seat
    origin: str
    to: str
    route: tuple[Step, ...]

    def _sentence(self, who: Who) -> str:
        jumps = [f"{a.space} to {b.space}" for a, b in pairwise(self.route) if b.jumped]
        by = f", by tunnel from {listed(jumps, 'and from')}" if jumps else ""
        return f"{who(self.seat)} moves from {self.origin} to {self.to}{by}."


@implements("pocket.move.stuck")
@frozen
class Stuck(events.Event):
    """A leader had no complete route."""

    seat: Seat

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} has nowhere to go."


@implements("pocket.collect.on-landing")
@frozen
class Collected(events.Event):
    """A card went from the board to an army."""

    seat: Seat
    card: str
    space: str

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} collects {spoken(self.card)}."


@implements("pocket.give.must")
@frozen
class Gave(events.Event):
    """A card went from the seat's army to a rival's."""

    seat: Seat
    card: str
    rival: Seat

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} gives {spoken(self.card)} to {who(self.rival)}."


@implements("pocket.take.may")
@frozen
class Took(events.Event):
    """A card went from a rival's army to the seat's."""

    seat: Seat
    card: str
    rival: Seat

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} takes {spoken(self.card)} from {who(self.rival)}."


@implements("pocket.take.may", "pocket.battle.by-landing", "pocket.transporter.summons")
@frozen
class Passed(events.Event):
    """A player declined to take a card, or to challenge."""

    seat: Seat

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} passes."


@implements("pocket.transporter.summons")
@frozen
class Summoned(events.Event):
    """The seat's transporter brought a rival's leader from another space."""

    seat: Seat
    rival: Seat
    origin: str
    to: str

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} transports {who(self.rival)} from {self.origin} to {self.to}."


@implements("pocket.battle.by-landing", "pocket.transporter.summons")
@frozen
class Challenged(events.Event):
    """A battle began, and both sides are to pick."""

    seat: Seat
    rival: Seat
    territory: Territory

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} challenges {who(self.rival)} in the {self.territory}."


@implements("pocket.battle.secret-picks")
@frozen
class Picked(events.Event):
    """A side picked its warrior. The card is None for every viewer but that side."""

    seat: Seat
    card: str | None

    def _seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.seat else evolve(self, card=None)

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} picks {spoken(self.card) if self.card else 'a warrior'}."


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

    _hangs_on_a_secret = True

    def _sentence(self, who: Who) -> str:
        return (
            f"{who(self.challenger)} shows {spoken(self.attack)}, and "
            f"{who(self.defender)} shows {spoken(self.defence)}."
        )


@implements("pocket.card.unknown")
@frozen
class Rated(events.Event):
    """Chance gave a warrior its unknown rating in the battle's territory."""

    card: str
    territory: Territory
    rating: Rating

    def _sentence(self, who: Who) -> str:
        return f"{spoken(self.card)} is {self.rating!s} in the {self.territory}."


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

    _hangs_on_a_secret = True

    def _sentence(self, who: Who) -> str:
        attack, defence = (card.rating(self.territory) for card in (self.attack, self.defence))
        return (
            f"{who(self.challenger)}'s {self.attack.title} ({attack!s}) meets "
            f"{who(self.defender)}'s {self.defence.title} ({defence!s}) in the {self.territory}. "
            f"{who(self.winner)} wins{' the tie' if attack == defence else ''}."
        )


@implements("pocket.field.victor")
@frozen
class Protected(events.Event):
    """A battle's winner went to a force field, and its protection began afresh."""

    seat: Seat
    space: str

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} shelters on the force field at {self.space}."


@implements("pocket.field.duration")
@frozen
class Unprotected(events.Event):
    """A leader's protection ended."""

    seat: Seat

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} is no longer protected."


@implements("pocket.end.out")
@frozen
class WentOut(events.Event):
    """A player without an army is out, and their leader left the board."""

    seat: Seat

    def _sentence(self, who: Who) -> str:
        return f"{who(self.seat)} has no warriors left, and is out."


Event: TypeAlias = (
    Laid
    | Spun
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
