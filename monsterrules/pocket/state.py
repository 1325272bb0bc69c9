"""The state of a game."""

from collections.abc import Mapping
from typing import get_args

from monsterrules.core import state as core
from monsterrules.core.actors import Seat
from monsterrules.core.phases import Rules
from monsterrules.pocket import view
from monsterrules.pocket.actions import Action
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Card, Deck
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.events import Event
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules import battle, resignation, turn
from monsterrules.pocket.rules.phases import PHASES
from monsterrules.pocket.rules.position import Battle, Phase, Position


class State(core.State[Action, view.View, Event]):
    """A position of Monster in My Pocket, from `new_game`, `~monsterrules.apply` or `edit`.

    Its properties mean what those of `View` do, with the secrets left in.
    """

    __slots__ = ()

    _position: Position
    _rules = Rules(
        name="pocket",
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
    def board(self) -> Board:
        """The board."""
        return self._position.setup.board

    @property
    def deck(self) -> Deck:
        """Every card in the box, with its ratings."""
        return self._position.deck

    @property
    def spinner(self) -> tuple[Sector, ...]:
        """The spinner's sectors."""
        return self._position.setup.spinner

    @property
    def leaders(self) -> tuple[str, ...]:
        """The leaders' names."""
        return self._position.setup.leaders

    @property
    def leader_titles(self) -> Mapping[str, str]:
        """By name, the title of each leader that has no card and a spelling that notation loses."""
        return self._position.setup.leader_titles

    @property
    def positions(self) -> tuple[str | None, ...]:
        """Each leader's space, or None."""
        return self._position.positions

    @property
    def board_cards(self) -> Mapping[str, str]:
        """The card on each space that has one."""
        return view.board_cards(self._position)

    @property
    def cards_to_lay(self) -> int:
        """How many cards set-up has still to lay."""
        return self._position.cards_to_lay

    @property
    def dealt(self) -> str | None:
        """The card that chance has dealt and not yet laid."""
        return self._position.dealt

    @property
    def armies(self) -> tuple[tuple[str, ...], ...]:
        """The cards that have not fought."""
        return self._position.armies

    @property
    def victory_piles(self) -> tuple[tuple[str, ...], ...]:
        """The cards won."""
        return self._position.victory_piles

    @property
    def revealed(self) -> Mapping[str, Card]:
        """The cards that have fought."""
        return view.revealed(self._position)

    @property
    def protected(self) -> tuple[Seat, ...]:
        """The seats that cannot be challenged."""
        return tuple(sorted(self._position.protection))

    @property
    def waiting_for(self) -> tuple[tuple[Seat, ...], ...]:
        """The rivals whose turns each seat's protection waits for."""
        return view.waiting_for(self._position)

    @property
    def spin(self) -> Sector | None:
        """The spin, until it has been acted on."""
        return self._position.spin

    @property
    def battle(self) -> Battle | None:
        """The battle, with its sealed pick."""
        return self._position.battle

    @property
    def to_rate(self) -> str | None:
        """The warrior whose rating is awaited."""
        return battle.to_rate(self._position)

    @property
    def victor(self) -> Seat | None:
        """Who is to choose a force field."""
        return self._position.victor

    @property
    def recent_victors(self) -> tuple[Seat, ...]:
        """The order of victories, where ties depend on it."""
        return self._position.recent_victors

    @property
    def finalists(self) -> tuple[Seat, ...]:
        """Under ``winners="still_in"``, once the game is over, the seats that could win it."""
        return self._position.finalists
