"""The state of a game."""

from typing import TYPE_CHECKING, get_args

from monsterrules.core import state as core
from monsterrules.core.phases import Rules
from monsterrules.created import view
from monsterrules.created.actions import Action
from monsterrules.created.components.cards import Deck
from monsterrules.created.events import Event
from monsterrules.created.options import Options
from monsterrules.created.rules import piles, resignation, turn
from monsterrules.created.rules.phases import PHASES
from monsterrules.created.rules.position import Phase, Position, Version, in_order

if TYPE_CHECKING:
    from monsterrules.created.settings import Settings


class State(core.State[Action, view.View, Event]):
    """A position of I've Created a Monster, with all its secrets. It never changes.

    It comes from `new_game`, `~monsterrules.apply` or `edit`. Keep it on the host, and send each
    player a `View`.
    """

    __slots__ = ()

    _position: Position
    _rules = Rules(
        name="created",
        actions=get_args(Action),
        phases=PHASES,
        resign=resignation.resign,
        scores=turn.scores,
        outcome=turn.outcome,
        view=view.view_of,
    )

    @property
    def phase(self) -> Phase:
        """The kind of step that is due, such as ``"draw"`` or ``"play"``. See `Phase`."""
        return self._position.phase

    @property
    def settings(self) -> "Settings":
        """All that is fixed for this game. A rematch is ``state.settings.new_game(first=1)``."""
        return self._position.setup.settings

    @property
    def options(self) -> Options:
        """The reading that this game uses for each of the rulebook's ambiguities."""
        return self._position.setup.options

    @property
    def version(self) -> Version:
        """``"A"``, in which any six parts win, or ``"B"``, in which they must be of one monster."""
        return self._position.setup.version

    @property
    def hand_size(self) -> int:
        """How many cards a hand comes back to at the end of a turn."""
        return self._position.setup.hand_size

    @property
    def deck(self) -> Deck:
        """The kinds and numbers of cards that this game is played with."""
        return self._position.setup.deck

    @property
    def hands(self) -> tuple[tuple[str, ...], ...]:
        """By seat, the sorted names of the cards in the player's hand."""
        return self._position.hands

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """By seat, the number of cards in the player's hand."""
        return tuple(map(len, self._position.hands))

    @property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        """By seat, the sorted names of the parts that lie in front of the player."""
        return self._position.tables

    @property
    def discards(self) -> tuple[str, ...]:
        """The names of the cards in the discard pile, sorted."""
        return piles.all_discards(self._position)

    @property
    def turn_discards(self) -> tuple[str, ...]:
        """The cards that were discarded in this turn, sorted. A reshuffle leaves them out."""
        return in_order(self._position.turn_discards)

    @property
    def top_discard(self) -> str | None:
        """The name of the card that was discarded last. No rule depends on it, nor does ``==``."""
        return piles.top_discard(self._position)

    @property
    def draw_pile(self) -> tuple[str, ...]:
        """The names of the cards in the draw pile, sorted. It has no order: chance picks a draw."""
        return self._position.draw_pile

    @property
    def draw_pile_size(self) -> int:
        """The number of cards in the draw pile."""
        return len(self._position.draw_pile)

    @property
    def draws_left(self) -> int:
        """How many cards the player is to draw before their next play."""
        return self._position.draws_left

    @property
    def plays_left(self) -> int:
        """How many plays the player has left in this turn."""
        return self._position.plays_left

    @property
    def scientist_played(self) -> bool:
        """Under ``scientist_chain="forbidden"``, whether this turn has had its Mad Scientist."""
        return self._position.scientist_played
