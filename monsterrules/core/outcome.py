"""How a game ended."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from attrs import frozen

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core.actors import Seat
from monsterrules.core.describable import Describable


class Reason(StrEnum):
    """Why a game or a match ended."""

    ARMIES_SPENT = "armies_spent"
    """In pocket, the board is bare, and at most one player has an army."""
    MONSTER_BUILT = "monster_built"
    """In created, a player has a whole monster."""
    STALEMATE = "stalemate"
    """In created, a turn opened with no card to draw."""
    RESIGNATION = "resignation"
    """A resignation left one player in the game."""
    LIMIT = "limit"
    """A match reached its limit, or was stopped. No state has this reason."""

    @classmethod
    def _missing_(cls, value: object) -> "Reason":
        return check_one_of(value, _ENDINGS, "A reason", MonsterRulesError)


_ENDINGS: Final = {
    Reason.RESIGNATION: N_("The game ends by resignation."),
    Reason.LIMIT: N_("The match was stopped before the game ended."),
    Reason.ARMIES_SPENT: N_("The armies are spent."),
    Reason.MONSTER_BUILT: N_("A monster is complete."),
    Reason.STALEMATE: N_("No card is left to draw."),
}


@frozen
class Outcome(Describable):
    """The result of a finished game. ``str(outcome)`` tells it in English."""

    winners: tuple[Seat, ...]
    """The winning seats, in order. A stalemate or a limit has none, and a tie has several."""
    scores: tuple[int, ...]
    """Each seat's score: the cards in its victory pile, or the parts that count in its monster."""
    reason: Reason
    """Why the game ended."""

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return the result in English. For other languages, use a `Narrator`.

        :param names: The players' names, by seat. Without them a player is "Seat 2".

        >>> mr.Outcome((1,), (4, 10), mr.Reason.ARMIES_SPENT).describe(["Ann", "Bob"])
        'The armies are spent. Bob wins (scores 4 for Ann and 10 for Bob).'
        """
        return self._describe(MessageFormatter(names=names))

    def _describe(self, formatter: MessageFormatter) -> str:
        scores = formatter.all_of(
            formatter.gettext("{score} for {seat}", score=score, seat=seat)
            for seat, score in enumerate(self.scores)
        )
        if self.winners:
            result = formatter.ngettext(
                "{seats} wins (scores {scores}).",
                "{seats} share the win (scores {scores}).",
                len(self.winners),
                seats=self.winners,
                scores=scores,
            )
        else:
            result = formatter.gettext("Nobody wins (scores {scores}).", scores=scores)
        return f"{formatter.gettext(_ENDINGS[self.reason])} {result}"

    def __str__(self) -> str:
        return self.describe()


def win_share(outcome: Outcome, seat: Seat) -> float:
    """Return a seat's share of the win, from 0 to 1. Tied winners divide it."""
    return 1 / len(outcome.winners) if seat in outcome.winners else 0
