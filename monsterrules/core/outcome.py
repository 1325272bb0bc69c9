"""How a game ended."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from attrs import frozen

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actors import Seat
from monsterrules.core.describable import Describable
from monsterrules.narration.catalogue import N_
from monsterrules.narration.formatter import MessageFormatter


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

    @classmethod
    def _missing_(cls, value: object) -> "Reason":
        return check_one_of(value, ENDINGS, "A reason", MonsterRulesError)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return Reason, (self.value,)


# Each reason that a game has declared, with the sentence for it.
ENDINGS: dict[Reason, str] = {}


def ending(value: str, words: str) -> Reason:
    """Declare a way to end. `Reason` lists only those that have public names."""
    reason = next((member for member in Reason if member == value), None)
    if reason is None:
        reason = str.__new__(Reason, value)
        reason._name_, reason._value_ = value.upper(), value
    ENDINGS[reason] = words
    return reason


ending("resignation", N_("The game ends by resignation."))
ending("limit", N_("The match has reached its limit."))


@frozen
class Outcome(Describable):
    """The result of a finished game."""

    winners: tuple[Seat, ...]
    """In seat order. There are none after a stalemate or a limit, and several after a tie."""
    scores: tuple[int, ...]
    """By seat: the cards in the victory pile, or the parts that count towards a monster."""
    reason: Reason
    """Why it ended."""

    def describe(self, names: Sequence[str] | None = None) -> str:
        """A sentence, with the players' names if they are given."""
        return self._describe(MessageFormatter(names=names))

    def _describe(self, formatter: MessageFormatter) -> str:
        scores = "-".join(map(str, self.scores))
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
        return f"{formatter.gettext(ENDINGS[self.reason])} {result}"

    def __str__(self) -> str:
        return self.describe()


def win_share(outcome: Outcome, seat: Seat) -> float:
    """Return a seat's share of the win, from 0 to 1. Tied winners divide it."""
    return 1 / len(outcome.winners) if seat in outcome.winners else 0
