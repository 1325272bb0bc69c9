"""The state of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, get_args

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

if TYPE_CHECKING:
    from monsterrules.pocket.settings import Settings


class State(core.State[Action, view.View, Event]):
    """A position of Monster in My Pocket, with all its secrets. It never changes.

    It comes from `new_game`, `~monsterrules.apply` or `edit`. Keep it on the host, and send each
    player a `View`.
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
        """The kind of step that is due, such as ``"spin"`` or ``"move"``. See `Phase`."""
        return self._position.phase

    @property
    def settings(self) -> "Settings":
        """All that is fixed for this game. A rematch is ``state.settings.new_game(first=1)``."""
        return self._position.settings

    @property
    def options(self) -> Options:
        """The reading that this game uses for each of the rulebook's ambiguities."""
        return self._position.setup.options

    @property
    def board(self) -> Board:
        """The board on which this game is played."""
        return self._position.setup.board

    @property
    def deck(self) -> Deck:
        """The cards in the box, used or not, with their secret ratings."""
        return self._position.deck

    @property
    def spinner(self) -> tuple[Sector, ...]:
        """The spinner's equally likely sectors. A result that is repeated is likelier."""
        return self._position.setup.spinner

    @property
    def leaders(self) -> tuple[str, ...]:
        """By seat, the name of the monster that is the player's piece."""
        return self._position.setup.leaders

    @property
    def leader_titles(self) -> Mapping[str, str]:
        """By name, the title of each leader that has no card and a spelling that notation loses."""
        return self._position.setup.leader_titles

    @property
    def positions(self) -> tuple[str | None, ...]:
        """By seat, the leader's space, or None for a player who is out or has resigned."""
        return self._position.positions

    @property
    def board_cards(self) -> Mapping[str, str]:
        """The cards that lie on the board: a map from a space's name to a card's name."""
        return view.board_cards(self._position)

    @property
    def cards_to_lay(self) -> int:
        """How many cards chance has still to lay on the board. It is 0 after set-up."""
        return self._position.cards_to_lay

    @property
    def dealt(self) -> str | None:
        """In set-up, the name of the card that chance has dealt and not yet laid."""
        return self._position.dealt

    @property
    def armies(self) -> tuple[tuple[str, ...], ...]:
        """By seat, the sorted names of the cards that the player holds and that have not fought."""
        return self._position.armies

    @property
    def victory_piles(self) -> tuple[tuple[str, ...], ...]:
        """By seat, the sorted names of the cards won in battles. Their number is the score."""
        return self._position.victory_piles

    @property
    def revealed(self) -> Mapping[str, Card]:
        """By name, the cards that have fought, whose ratings are therefore public."""
        return view.revealed(self._position)

    @property
    def protected(self) -> tuple[Seat, ...]:
        """The seats that cannot be challenged, because they have lately won a battle."""
        return tuple(sorted(self._position.protection))

    @property
    def waiting_for(self) -> tuple[tuple[Seat, ...], ...]:
        """By seat, the rivals who must each finish a turn before a round of protection ends."""
        return view.waiting_for(self._position)

    @property
    def spin(self) -> Sector | None:
        """The result of this turn's spin until it has been acted on, and otherwise None."""
        return self._position.spin

    @property
    def battle(self) -> Battle | None:
        """The battle whose warriors are being picked or rated, with any secret pick."""
        return self._position.battle

    @property
    def to_rate(self) -> str | None:
        """In phase ``"rate"``, the name of the warrior whose rating is awaited."""
        return battle.to_rate(self._position)

    @property
    def victor(self) -> Seat | None:
        """The winner of a battle until they have chosen a force field, and otherwise None."""
        return self._position.victor

    @property
    def recent_victors(self) -> tuple[Seat, ...]:
        """Under ``ties="last_victor"``, the seats that have won a battle, the latest last."""
        return self._position.recent_victors

    @property
    def finalists(self) -> tuple[Seat, ...]:
        """Under ``winners="still_in"``, once the game is over, the seats that could win it."""
        return self._position.finalists
