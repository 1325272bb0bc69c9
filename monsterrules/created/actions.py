"""The actions of I've Created a Monster."""

from typing import TypeAlias

from attrs import field, frozen

from monsterrules.core import actions
from monsterrules.core.actions import ChanceAction, Resign, to_name, to_seat
from monsterrules.core.actors import Seat
from monsterrules.created.clauses import implements
from monsterrules.narration.catalogue import N_


@implements(
    "created.setup.deal", "created.turn.draw", "created.scientist.draws", "created.hand.refill"
)
@frozen
class Draw(ChanceAction):
    """A card goes from the draw pile to a hand: ``chance draw wolfman-head``."""

    verb = "draw"
    _phrase = N_("Draw {card}")
    card: str = field(converter=to_name)


@implements("created.setup.discard")
@frozen
class TurnUp(ChanceAction):
    """A card begins the discards: ``chance turn-up wild``."""

    verb = "turn-up"
    _phrase = N_("Turn up {card}")
    card: str = field(converter=to_name)


@implements("created.part.place", "created.part.one-per-slot", "created.challenge.building")
@frozen
class Place(actions.Action):
    """Put a part on one's own table: ``0 place wolfman-head``."""

    verb = "place"
    _phrase = N_("Place {part}")
    seat: Seat = field(converter=to_seat)
    part: str = field(converter=to_name)


@implements("created.igor.steals", "created.steal.need")
@frozen
class Igor(actions.Action):
    """Steal a part with the Igor of its slot: ``0 igor mummy-left-arm``."""

    verb = "igor"
    _phrase = N_("Igor: steal {part}")
    seat: Seat = field(converter=to_seat)
    part: str = field(converter=to_name)


@implements("created.wild.steals", "created.steal.need")
@frozen
class Wild(actions.Action):
    """Steal a part with a Wild: ``0 wild mummy-body``."""

    verb = "wild"
    _phrase = N_("Wild: steal {part}")
    seat: Seat = field(converter=to_seat)
    part: str = field(converter=to_name)


@implements("created.scientist.draws", "created.scientist.plays")
@frozen
class Scientist(actions.Action):
    """Play a Mad Scientist: ``0 scientist``."""

    verb = "scientist"
    _phrase = N_("Play Mad Scientist")
    seat: Seat = field(converter=to_seat)


@implements("created.turn.discard", "created.hand.trim")
@frozen
class Discard(actions.Action):
    """Discard a card, as a play or to trim the hand: ``0 discard wild``."""

    verb = "discard"
    _phrase = N_("Discard {card}")
    seat: Seat = field(converter=to_seat)
    card: str = field(converter=to_name)


Action: TypeAlias = Draw | TurnUp | Place | Igor | Wild | Scientist | Discard | Resign
