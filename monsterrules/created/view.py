"""What one viewer may know of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from attrs import field, frozen

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.sentences.formatter import ENGLISH, MessageFormatter
from monsterrules.core import view as core
from monsterrules.core.actors import SPECTATOR, Actor, Viewer
from monsterrules.created.actions import Action
from monsterrules.created.clauses import implements
from monsterrules.created.components.cards import Deck
from monsterrules.created.options import Options
from monsterrules.created.rules.piles import all_discards, top_discard
from monsterrules.created.rules.position import Phase, Position, Version, in_order
from monsterrules.created.rules.turn import outcome
from monsterrules.created.titles import title

if TYPE_CHECKING:
    from monsterrules.created.state import State  # noqa: F401


@frozen(kw_only=True)
class View(core.View[Action, "State"]):
    """What one seat, or a spectator, may know of a game of I've Created a Monster.

    It comes from `monsterrules.view` or `Match.view`, and is safe to send to that viewer. It lacks
    the cards in the other hands and in the draw pile.
    """

    game = "created"

    phase: Phase
    """The kind of step that is due, such as ``"draw"`` or ``"play"``. See `Phase`."""
    legal_actions: tuple[Action, ...]
    """The actions that this viewer may play now. It is empty while others are to act."""
    options: Options
    """The reading that this game uses for each of the rulebook's ambiguities."""
    version: Version
    """``"A"``, in which any six parts win, or ``"B"``, in which they must be of one monster."""
    deck: Deck
    """The kinds and numbers of cards that this game is played with."""
    hand: tuple[str, ...]
    """The names of the viewer's own cards, sorted. A spectator has none."""
    hand_sizes: tuple[int, ...]
    """By seat, the number of cards in the player's hand."""
    tables: tuple[tuple[str, ...], ...]
    """By seat, the sorted names of the parts that lie in front of the player."""
    discards: tuple[str, ...]
    """The names of the cards in the discard pile, sorted."""
    turn_discards: tuple[str, ...]
    """The cards that were discarded in this turn, sorted. A reshuffle leaves them out."""
    draw_pile_size: int
    """The number of cards in the draw pile."""
    draws_left: int
    """How many cards the player is to draw before their next play."""
    plays_left: int
    """How many plays the player has left in this turn."""
    scientist_played: bool
    """Under ``scientist_chain="forbidden"``, whether this turn has had its Mad Scientist."""
    hand_size: int
    """How many cards a hand comes back to at the end of a turn."""
    top_discard: str | None = field(eq=False)
    """The name of the card that was discarded last. No rule depends on it, nor does ``==``."""

    @property
    def players(self) -> int:
        """The number of seats, counting any players who have left the game."""
        return len(self.tables)

    @property
    def titles(self) -> Mapping[str, str]:
        """The printed title of each card in the box, by name.

        >>> deck = created.Deck(["Jack-o'-Lantern", "Yeti"])
        >>> mr.view(created.new_game(deck=deck), 0).titles["jack-o-lantern-head"]
        "Jack-o'-Lantern Head"
        """
        return FrozenMap({card: self._title(card, ENGLISH) for card in self.deck.cards})

    def _title(self, card: str, formatter: MessageFormatter) -> str:
        return title(card, self.deck, formatter)


@implements("created.secret.hands", "created.secret.draw-pile")
def view_of(
    p: Position, viewer: Viewer, to_act: tuple[Actor, ...], legal_actions: tuple[Action, ...]
) -> View:
    """Return what a viewer may know of a position."""
    return View(
        seat=viewer,
        phase=p.phase,
        turn=p.turn,
        to_act=to_act,
        legal_actions=legal_actions,
        outcome=outcome(p),
        options=p.setup.options,
        version=p.setup.version,
        deck=p.setup.deck,
        hand=() if viewer is SPECTATOR else p.hands[viewer],
        hand_sizes=tuple(map(len, p.hands)),
        tables=p.tables,
        discards=all_discards(p),
        turn_discards=in_order(p.turn_discards),
        draw_pile_size=len(p.draw_pile),
        draws_left=p.draws_left,
        plays_left=p.plays_left,
        scientist_played=p.scientist_played,
        resigned=p.resigned,
        hand_size=p.setup.hand_size,
        top_discard=top_discard(p),
    )
