"""How a game ended."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import frozen

from monsterrules.core.actors import Seat
from monsterrules.core.words import listed, player_name


class Reason(StrEnum):
    """Why a game or a match ended."""

    ARMIES_SPENT = "armies_spent"
    """Pocket: the board is bare, and at most one player has an army."""
    MONSTER_BUILT = "monster_built"
    """Created: a player has a whole monster."""
    STALEMATE = "stalemate"
    """Created: a turn opened with no card to draw."""
    RESIGNATION = "resignation"
    """A resignation left one player in the game."""
    LIMIT = "limit"
    """A match reached its limit. No state has this reason."""


@frozen
class Outcome:
    """The result of a finished game."""

    winners: tuple[Seat, ...]
    """In seat order. There are none after a stalemate or a limit, and several after a tie."""
    scores: tuple[int, ...]
    """By seat: the cards in the victory pile, or the parts that count towards a monster."""
    reason: Reason
    """Why it ended."""

    def describe(self, names: Sequence[str] | None = None) -> str:
        """A sentence, with the players' names if they are given."""
        winners = listed(player_name(names, seat) for seat in self.winners) or "Nobody"
        wins = "share the win" if len(self.winners) > 1 else "wins"
        scores = "-".join(map(str, self.scores))
        return f"{_ENDINGS[self.reason]}. {winners} {wins} (scores {scores})."

    def __str__(self) -> str:
        return self.describe()


_ENDINGS = {
    Reason.ARMIES_SPENT: "The armies are spent",
    Reason.MONSTER_BUILT: "A monster is complete",
    Reason.STALEMATE: "No card is left to draw",
    Reason.RESIGNATION: "The game ends by resignation",
    Reason.LIMIT: "The match has reached its limit",
}
