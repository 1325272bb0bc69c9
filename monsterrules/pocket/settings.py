"""All that is fixed for a whole game."""

from collections.abc import Sequence
from functools import cached_property

from attrs import field, frozen

from monsterrules.common.checks import check_name
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.titles import printed_titles
from monsterrules.core import settings as core
from monsterrules.core.setting import Number, Titles
from monsterrules.pocket.component_settings import BoardFile, DeckFile, Sectors
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.bundled import BOARD, DECK, SPINNER
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.components.spinner import Sector
from monsterrules.pocket.options import Options
from monsterrules.pocket.rules.atlas import MAX_PLAYERS
from monsterrules.pocket.rules.opening import opening
from monsterrules.pocket.rules.position import Position
from monsterrules.pocket.state import State


@frozen
class Settings(core.Settings[State]):
    """All that is fixed for a whole game of Monster in My Pocket, as `State.settings` gives it.

    The fields are the keywords of `new_game`, but for who begins. The methods are those of
    `monsterrules.Settings`.

    :raises InvalidSetupError: If a value is wrong. `new_game` checks that they fit together.

    >>> pocket.Settings(players=3, card_count=8).new_game().cards_to_lay
    8
    """

    players: int = field(
        default=2, metadata={"setting": Number("Players", "How many play.", 2, MAX_PLAYERS)}
    )
    """The number of players, from 2 to 4."""
    leaders: Sequence[str] | None = field(
        default=None,
        kw_only=True,
        metadata={
            "setting": Titles("Leaders", "Each player's leader, with commas between.", by_seat=True)
        },
    )
    """By seat, the monster that is the player's piece. None means the deck's first cards."""
    card_count: int | None = field(
        default=None,
        kw_only=True,
        metadata={
            "setting": Number(
                "Cards to lay", "The book's number unless given. 8 makes a short game.", low=1
            )
        },
    )
    """How many cards are laid. None means the book's 16 for two players, or 24 for more."""
    options: Options = field(default=Options(), kw_only=True)
    """The readings of the rulebook's ambiguities."""
    spinner: Sequence[Sector] = field(
        default=SPINNER,
        kw_only=True,
        metadata={"setting": Sectors("Spinner", "Your own spinner, such as 1 2 3 4 give take.")},
    )
    """The spinner's equal sectors, each 1 to 6, "give" or "take". A repeated one is likelier."""
    board: Board = field(
        default=BOARD,
        kw_only=True,
        metadata={"setting": BoardFile("Board", "A file with your own board.")},
    )
    """The board."""
    deck: Deck = field(
        default=DECK,
        kw_only=True,
        metadata={
            "setting": DeckFile(
                "Deck",
                "Your own cards: a CSV file or a workbook with the columns name, volcano, swamp, "
                "ice and city, or a list of their names.",
            )
        },
    )
    """The cards as they were given, without any rating that chance has filled in since."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.leaders is not None:
            with core.blamed_on("leaders"):
                object.__setattr__(self, "leaders", _spelt_one_way(self.leaders, self.deck))

    @cached_property
    def _opening(self) -> Position:
        """The first position, kept for a search that makes many states from views."""
        return opening(self, 0)

    def _new_game(self, first: int) -> State:
        return State(opening(self, first))


def _spelt_one_way(leaders: Sequence[str], deck: Deck) -> tuple[str, ...]:
    """Return each leader's name in notation, or its title if no card or name would give that."""
    texts = [deck._as_titled(text) for text in leaders]
    names = [check_name(text, "A leader", InvalidSetupError) for text in texts]
    titles = printed_titles(text for text in texts if text not in deck)
    return tuple(titles.get(name, name) for name in names)
