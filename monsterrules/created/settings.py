"""All that is fixed for a whole game."""

from functools import cached_property

from attrs import field, frozen

from monsterrules.core import settings as core
from monsterrules.core.setting import Choice, Number
from monsterrules.created.components.cards import Deck
from monsterrules.created.options import Options
from monsterrules.created.rules.opening import opening
from monsterrules.created.rules.position import HAND_SIZE, Position, Version
from monsterrules.created.state import State


@frozen
class Settings(core.Settings[State]):
    """All that is fixed for a whole game of I've Created a Monster, as `State.settings` gives it.

    The fields are the keywords of `new_game`, but for who deals. The methods are those of
    `monsterrules.Settings`.

    :raises InvalidSetupError: If a value is wrong. `new_game` checks that they fit together.

    >>> created.Settings(players=3, version="B").new_game(first=2).turn
    2
    """

    players: int = field(default=2, metadata={"setting": Number("Players", "How many play.", 2, 6)})
    """The number of players, from 2 to 6."""
    version: Version = field(
        default="A",
        kw_only=True,
        metadata={
            "setting": Choice(
                "Version", "In A any six parts win. In B they must be of one monster."
            )
        },
    )
    """``"A"``, in which any six parts win, or ``"B"``, in which they must be of one monster."""
    hand_size: int = field(
        default=HAND_SIZE,
        kw_only=True,
        metadata={
            "setting": Number("Hand size", "A house rule: 1 to 10 cards, in place of three.", 1, 10)
        },
    )
    """How many cards a hand comes back to at the end of a turn, from 1 to 10."""
    options: Options = field(default=Options(), kw_only=True)
    """The readings of the rulebook's ambiguities."""
    deck: Deck = field(default=Deck(), kw_only=True)
    """The kinds and numbers of cards."""

    @cached_property
    def _opening(self) -> Position:
        """The first position, kept for a search that makes many states from views."""
        return opening(self, 0)

    def _new_game(self, first: int) -> State:
        return State(opening(self, first))
