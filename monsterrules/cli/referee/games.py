"""What the referee needs to know about each game."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Protocol, TypeVar

from monsterrules import Match
from monsterrules.cli.referee import created, pocket
from monsterrules.cli.referee.entries import Entry
from monsterrules.loose_typing.reading import Reader
from monsterrules.words.narrator import GameFormatter

S = TypeVar("S")


class RefereedGame(Protocol[S]):
    """How one game is refereed. It is generic in that game's state."""

    @property
    def ASSUMED(self) -> Mapping[str, object]:
        """The settings that suit a real table, where no flag gives them."""

    @property
    def CHANCE_PHASE(self) -> str:
        """The phase in which chance acts for the player whose turn it is."""

    @property
    def HELP(self) -> str:
        """Examples of entries."""

    @property
    def CORRECTIONS(self) -> str:
        """Examples of corrections."""

    def welcome(self, state: S, formatter: GameFormatter) -> list[str]:
        """Return what the referee should know before the first entry."""

    def secrets(self, state: S, formatter: GameFormatter) -> list[str]:
        """Return what the referee has typed and the picture leaves out."""

    def question(self, state: S, formatter: GameFormatter) -> str:
        """Return the question that asks what chance brought."""

    def entries(
        self,
        state: S,
        reader: Reader,
        line: str,
        waiting: Sequence[Entry],
        formatter: GameFormatter,
    ) -> list[Entry]:
        """Return the entries in a line. The first is read, and later ones may be left unread.

        An entry that must wait is checked now, against those that are `waiting` already, so that
        a mistake is reported on the line that has it.
        """

    def is_due(self, state: S, entry: Entry) -> bool | None:
        """Return whether the state asks for an entry that is waiting, or None if none will."""

    def is_mid_entry(self, state: S) -> bool:
        """Return whether the state lies between two steps of one entry."""

    def command(
        self, match: Match[S], reader: Reader, line: str, formatter: GameFormatter
    ) -> Match[S] | None:
        """Return the match after a command of this game's own, if the line is one."""

    def correction(
        self, state: S, reader: Reader, line: str, formatter: GameFormatter
    ) -> Mapping[str, object]:
        """Return the keywords for `Match.correct` that a typed correction asks for."""


REFEREED_GAMES: Final[dict[str, RefereedGame[Any]]] = {"pocket": pocket, "created": created}
