"""The state of a game."""

from typing import get_args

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


class State(core.State[Action, view.View, Event]):
    """A position of I've Created a Monster, from `new_game`, `~monsterrules.apply` or `edit`.

    Its properties mean what those of `View` do, with the secrets left in.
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
        """The step at hand."""
        return self._position.phase

    @property
    def options(self) -> Options:
        """The readings in force."""
        return self._position.setup.options

    @property
    def version(self) -> Version:
        """Version A or B."""
        return self._position.setup.version

    @property
    def hand_size(self) -> int:
        """How many cards a hand comes back to."""
        return self._position.setup.hand_size

    @property
    def deck(self) -> Deck:
        """What is in the box."""
        return self._position.setup.deck

    @property
    def hands(self) -> tuple[tuple[str, ...], ...]:
        """Every seat's cards."""
        return self._position.hands

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(map(len, self._position.hands))

    @property
    def tables(self) -> tuple[tuple[str, ...], ...]:
        """The parts in front of each seat."""
        return self._position.tables

    @property
    def discards(self) -> tuple[str, ...]:
        """All of them."""
        return piles.all_discards(self._position)

    @property
    def turn_discards(self) -> tuple[str, ...]:
        """Those of the discards that are this turn's."""
        return in_order(self._position.turn_discards)

    @property
    def top_discard(self) -> str | None:
        """The card that was discarded last."""
        return piles.top_discard(self._position)

    @property
    def draw_pile(self) -> tuple[str, ...]:
        """Sorted by name: the pile has no order, as each draw is a chance action."""
        return self._position.draw_pile

    @property
    def draw_pile_size(self) -> int:
        """The cards in the draw pile."""
        return len(self._position.draw_pile)

    @property
    def draws_left(self) -> int:
        """The draws that come before the next play."""
        return self._position.draws_left

    @property
    def plays_left(self) -> int:
        """The plays left in this turn."""
        return self._position.plays_left

    @property
    def scientist_played(self) -> bool:
        """Whether this turn has had its Mad Scientist, where a chain is forbidden."""
        return self._position.scientist_played
