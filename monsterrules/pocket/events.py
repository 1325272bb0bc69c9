"""The events of Monster in My Pocket."""

from itertools import pairwise
from typing import Final, Self, TypeAlias

from attrs import Factory, evolve, field, frozen

from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core import events
from monsterrules.core.actors import Seat, Viewer
from monsterrules.core.describable import field_values
from monsterrules.core.events import Corrected, GameOver, Resigned, TurnBegan
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Step, Territory
from monsterrules.pocket.components.cards import Card, Rating
from monsterrules.pocket.components.spinner import Sector


@implements("pocket.setup.placement")
@frozen
class Laid(events.Event):
    """A card was laid on the board in set-up.

    Rules:
        - pocket.setup.placement: Where the cards are laid
    """

    card: str
    """The card's name."""
    space: str
    """The space on which it now lies."""

    _phrase = N_("{card} is laid on {space}.")


@implements("pocket.turn.spin")
@frozen
class Spun(events.Event):
    """The spinner stopped, and decided what the player does in this turn.

    Rules:
        - pocket.turn.spin: A turn begins with a spin
    """

    seat: Seat
    """The player whose turn it is."""
    result: Sector
    """The number of steps to move, or ``"give"`` or ``"take"``."""

    _phrase = N_("{seat} spins {result}.")


@implements("pocket.turn.one-result", "pocket.tunnel.last-step")
@frozen
class SpinsAgain(events.Event):
    """The player is to spin again in the same turn.

    Under ``empty_trade="spin_again"`` no card could change hands, or under
    ``tunnel_exit="spin_again"`` the move ended on a tunnel's far mouth. The clause says which.

    Rules:
        - pocket.turn.one-result: Give and take replace the move
        - pocket.tunnel.last-step: Ending a move on a tunnel
    """

    seat: Seat
    """The player whose turn it still is."""

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.clause == "pocket.tunnel.last-step":
            sentence = N_("{seat} comes out of the tunnel, and spins again.")
        else:
            sentence = N_("No card can change hands, so {seat} spins again.")
        return formatter.gettext(sentence, seat=self.seat)


@implements("pocket.move.exact")
@frozen
class Moved(events.Event):
    """A player moved their leader by the number spun.

    Rules:
        - pocket.move.exact: Move exactly the number spun
    """

    seat: Seat
    """The player who moved."""
    origin: str
    """The space on which the move began."""
    to: str
    """The space on which it ended."""
    route: tuple[Step, ...]
    """The steps that a person would take, without the origin: the first route of `routes`."""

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


_WHY_STUCK: Final = {
    "pocket.move.exact": N_("No route of that length ends where a leader may stop."),
    "pocket.move.orthogonal": N_("Moves must go straight, and none of that length is possible."),
    "pocket.move.backtracking": N_("Every route of that length goes back on itself."),
    "pocket.move.blocking": N_("A rival is in the way of every route."),
    "pocket.move.sharing": N_("Every open route ends on a rival who cannot be challenged."),
    "pocket.give.must": N_("There is no card to give."),
    "pocket.take.may": N_("No rival has a card to take."),
    "pocket.trade.armies-only": N_("A force field guards every card that rivals hold."),
}


@implements("pocket.move.stuck", "pocket.turn.one-result")
@frozen
class Stuck(events.Event):
    """A spin left the player with no legal move, or no card to give or take, so the turn ends.

    Rules:
        - pocket.move.stuck: A leader that cannot move
        - pocket.turn.one-result: Give and take replace the move
    """

    seat: Seat
    """The player who loses the turn."""
    spin: Sector
    """What was spun: a number, ``"give"`` or ``"take"``."""
    cause: str
    """The id of the clause that left nothing to do, such as ``"pocket.move.blocking"``."""

    def _describe(self, formatter: MessageFormatter) -> str:
        lost = formatter.gettext(
            "{seat} spun {result} and loses the turn.", seat=self.seat, result=self.spin
        )
        return f"{lost} {formatter.word(_WHY_STUCK.get(self.cause, ''))}".rstrip()


@implements("pocket.collect.on-landing")
@frozen
class Collected(events.Event):
    """A move ended on a card, which went from the board to the mover's army.

    Rules:
        - pocket.collect.on-landing: Landing on a card collects it
    """

    seat: Seat
    """The player who has the card now."""
    card: str
    """The card's name."""
    space: str
    """The space on which it lay."""

    _phrase = N_("{seat} collects {card}.")


@implements("pocket.give.must")
@frozen
class Gave(events.Event):
    """A player gave a card from their army to a rival's.

    Rules:
        - pocket.give.must: Giving a card
    """

    seat: Seat
    """The player who gave."""
    card: str
    """The card's name."""
    rival: Seat
    """The seat that has the card now."""

    _phrase = N_("{seat} gives {card} to {rival}.")


@implements("pocket.take.may")
@frozen
class Took(events.Event):
    """A player took a card from a rival's army into their own.

    Rules:
        - pocket.take.may: Taking a card
    """

    seat: Seat
    """The player who has the card now."""
    card: str
    """The card's name."""
    rival: Seat
    """The seat that lost it."""

    _phrase = N_("{seat} takes {card} from {rival}.")


@implements("pocket.take.may", "pocket.battle.by-landing", "pocket.transporter.summons")
@frozen
class Passed(events.Event):
    """A player declined to take a card, or to challenge.

    Rules:
        - pocket.take.may: Taking a card
        - pocket.battle.by-landing: Landing on a rival starts a battle
        - pocket.transporter.summons: A transporter brings a rival to battle
    """

    seat: Seat
    """The player who declined."""

    _phrase = N_("{seat} passes.")


@implements("pocket.transporter.summons")
@frozen
class Summoned(events.Event):
    """A player who landed on a transporter brought a rival's leader to it.

    `Challenged` follows, unless ``summons="anyone"`` and one of the two has no army. Only then can
    the origin be the transporter itself.

    Rules:
        - pocket.transporter.summons: A transporter brings a rival to battle
    """

    seat: Seat
    """The player who landed on the transporter."""
    rival: Seat
    """The seat whose leader was brought."""
    origin: str
    """The space on which that leader stood."""
    to: str
    """The transporter's space."""

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.origin == self.to:
            sentence = N_("{seat} calls {rival}, who is already on {to}.")
        else:
            sentence = N_("{seat} transports {rival} from {origin} to {to}.")
        return formatter.gettext(sentence, **field_values(self))


@implements("pocket.battle.by-landing", "pocket.transporter.summons")
@frozen
class Challenged(events.Event):
    """A battle began, and both sides are to pick a warrior.

    Rules:
        - pocket.battle.by-landing: Landing on a rival starts a battle
        - pocket.transporter.summons: A transporter brings a rival to battle
    """

    seat: Seat
    """The challenger."""
    rival: Seat
    """The defender."""
    territory: Territory
    """The territory whose ratings decide the battle."""

    _phrase = N_("{seat} challenges {rival} in the {territory}.")


@implements("pocket.battle.secret-picks")
@frozen
class Picked(events.Event):
    """One side of a battle picked its warrior, in secret.

    Rules:
        - pocket.battle.secret-picks: Warriors are picked in secret
    """

    seat: Seat
    """The player who picked."""
    card: str | None
    """The warrior's name. It is None for every viewer but that player."""

    def _seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == self.seat else evolve(self, card=None)

    def _describe(self, formatter: MessageFormatter) -> str:
        if self.card:
            return formatter.gettext("{seat} picks {card}.", seat=self.seat, card=self.card)
        return formatter.gettext("{seat} picks a warrior.", seat=self.seat)


@implements("pocket.card.unknown")
@frozen
class Shown(events.Event):
    """Both warriors were shown, and the battle waits for a rating that the deck leaves unknown.

    Rules:
        - pocket.card.unknown: Unknown ratings
    """

    challenger: Seat
    """The seat that made the challenge."""
    defender: Seat
    """The seat that was challenged."""
    attack: str
    """The name of the challenger's warrior."""
    defence: str
    """The name of the defender's warrior."""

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
    """Chance gave a warrior its unknown rating in the battle's territory.

    Rules:
        - pocket.card.unknown: Unknown ratings
    """

    card: str
    """The warrior's name."""
    territory: Territory
    """The territory of the battle."""
    rating: Rating
    """The warrior's rating there."""

    _phrase = N_("{card} is {rating} in the {territory}.")


@implements("pocket.battle.higher-wins", "pocket.battle.tie")
@frozen
class Fought(events.Event):
    """A battle was decided, and both warriors went to the winner's victory pile.

    Rules:
        - pocket.battle.higher-wins: The higher rating wins a battle
        - pocket.battle.tie: The challenger wins a tie in a battle
    """

    challenger: Seat
    """The seat that made the challenge."""
    defender: Seat
    """The seat that was challenged."""
    territory: Territory
    """The territory whose ratings decided the battle."""
    attack: Card
    """The challenger's warrior, with its ratings."""
    defence: Card
    """The defender's warrior, with its ratings."""
    winner: Seat
    """The seat that won: the challenger, if the ratings were equal."""
    attack_name: str = field(kw_only=True, default=Factory(lambda e: e.attack.name, True))
    """The name of the challenger's warrior, as armies and piles have it."""
    defence_name: str = field(kw_only=True, default=Factory(lambda e: e.defence.name, True))
    """The name of the defender's warrior, as armies and piles have it."""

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
    """A battle's winner went to a force field, and its protection began afresh.

    Rules:
        - pocket.field.victor: The winner goes to a force field
    """

    seat: Seat
    """The player who cannot be challenged for now."""
    space: str
    """The force field on which their leader stands."""

    _phrase = N_("{seat} shelters on the force field at {space}.")


@implements("pocket.field.duration")
@frozen
class Unprotected(events.Event):
    """A leader's protection ended, so it can be challenged again.

    Rules:
        - pocket.field.duration: How long protection lasts
    """

    seat: Seat
    """The player who was protected."""

    _phrase = N_("{seat} is no longer protected.")


@implements("pocket.end.out")
@frozen
class WentOut(events.Event):
    """A player with no army, and no card left to collect, is out. Their leader left the board.

    Rules:
        - pocket.end.out: When a player is out
    """

    seat: Seat
    """The player who is out. Their victory pile still counts, by default."""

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
"""Every event of the board game, as one type."""
