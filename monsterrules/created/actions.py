"""The actions of I've Created a Monster."""

from typing import Final, TypeAlias

from attrs import field, frozen

from monsterrules.common.sentences.catalogue import N_
from monsterrules.core import actions
from monsterrules.core.actions import ChanceAction, Resign, to_name, to_seat
from monsterrules.core.actors import Seat
from monsterrules.created.clauses import implements

# Any action is refused out of turn, and after the game's end.
_WHO_MAY_ACT: Final = ("created.turn.actor", "created.win.at-once")


@implements(
    "created.setup.deal",
    "created.turn.draw",
    "created.scientist.draws",
    "created.hand.refill",
    "created.setup.discard",
    *_WHO_MAY_ACT,
)
@frozen
class Draw(ChanceAction):
    """Chance deals or draws a card from the draw pile to a hand: ``chance draw wolfman-head``.

    Rules:
        - created.setup.deal: The deal
        - created.turn.draw: A turn begins with a draw
        - created.scientist.draws: A Mad Scientist draws two cards
        - created.hand.refill: Refilling the hand
        - created.setup.discard: The first discard
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "draw"
    _phrase = N_("Draw {card}")
    card: str = field(converter=to_name)
    """The card's name. It goes to the player who is being dealt to, or whose turn it is."""


@implements("created.setup.discard", "created.setup.deal", "created.scientist.draws", *_WHO_MAY_ACT)
@frozen
class TurnUp(ChanceAction):
    """After the deal, chance turns up a card to begin the discards: ``chance turn-up wild``.

    Rules:
        - created.setup.discard: The first discard
        - created.setup.deal: The deal
        - created.scientist.draws: A Mad Scientist draws two cards
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "turn-up"
    _phrase = N_("Turn up {card}")
    card: str = field(converter=to_name)
    """The name of a card in the draw pile."""


@implements(
    "created.part.place",
    "created.part.one-per-slot",
    "created.challenge.building",
    "created.wild.steals",
    "created.turn.one-play",
    *_WHO_MAY_ACT,
)
@frozen
class Place(actions.Action):
    """Put a part from one's hand on one's own table: ``0 place wolfman-head``.

    Rules:
        - created.part.place: Placing a part
        - created.part.one-per-slot: A second part for a slot
        - created.challenge.building: Building in Version B
        - created.wild.steals: A Wild steals any part
        - created.turn.one-play: One play a turn
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "place"
    _phrase = N_("Place {part}")
    seat: Seat = field(converter=to_seat)
    """The player whose turn it is."""
    part: str = field(converter=to_name)
    """The name of a part in that player's hand."""


@implements(
    "created.igor.steals",
    "created.steal.need",
    "created.turn.specials",
    "created.turn.one-play",
    *_WHO_MAY_ACT,
)
@frozen
class Igor(actions.Action):
    """Discard an Igor to steal a part of the slot that it shows: ``0 igor mummy-left-arm``.

    Rules:
        - created.igor.steals: An Igor steals a part for its slot
        - created.steal.need: Stealing a part that you cannot place
        - created.turn.specials: When special cards may be played
        - created.turn.one-play: One play a turn
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "igor"
    _phrase = N_("Igor: steal {part}")
    seat: Seat = field(converter=to_seat)
    """The player whose turn it is."""
    part: str = field(converter=to_name)
    """The name of a part on another player's table."""


@implements(
    "created.wild.steals",
    "created.steal.need",
    "created.turn.specials",
    "created.turn.one-play",
    *_WHO_MAY_ACT,
)
@frozen
class Wild(actions.Action):
    """Discard a Wild to steal a part of any slot: ``0 wild mummy-body``.

    Rules:
        - created.wild.steals: A Wild steals any part
        - created.steal.need: Stealing a part that you cannot place
        - created.turn.specials: When special cards may be played
        - created.turn.one-play: One play a turn
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "wild"
    _phrase = N_("Wild: steal {part}")
    seat: Seat = field(converter=to_seat)
    """The player whose turn it is."""
    part: str = field(converter=to_name)
    """The name of a part on another player's table."""


@implements(
    "created.scientist.draws",
    "created.scientist.plays",
    "created.scientist.chain",
    "created.turn.specials",
    "created.turn.one-play",
    *_WHO_MAY_ACT,
)
@frozen
class Scientist(actions.Action):
    """Discard a Mad Scientist to draw two cards and get more plays: ``0 scientist``.

    Rules:
        - created.scientist.draws: A Mad Scientist draws two cards
        - created.scientist.plays: A Mad Scientist gives two more plays
        - created.scientist.chain: Chaining Mad Scientists
        - created.turn.specials: When special cards may be played
        - created.turn.one-play: One play a turn
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "scientist"
    _phrase = N_("Play Mad Scientist")
    seat: Seat = field(converter=to_seat)
    """The player whose turn it is."""


@implements("created.turn.discard", "created.hand.trim", "created.turn.one-play", *_WHO_MAY_ACT)
@frozen
class Discard(actions.Action):
    """Discard a card, in place of a play or from too large a hand: ``0 discard wild``.

    Rules:
        - created.turn.discard: Discarding instead of playing
        - created.hand.trim: The hand limit
        - created.turn.one-play: One play a turn
        - created.turn.actor: Acting out of turn
        - created.win.at-once: The game ends at once
    """

    verb = "discard"
    _phrase = N_("Discard {card}")
    seat: Seat = field(converter=to_seat)
    """The player whose turn it is."""
    card: str = field(converter=to_name)
    """The name of a card in that player's hand. It has no effect."""


Action: TypeAlias = Draw | TurnUp | Place | Igor | Wild | Scientist | Discard | Resign
"""Every action of the card game, as one type."""
