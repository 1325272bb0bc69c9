"""A referee's correction, as a step of a match."""

import json
from collections.abc import Mapping, Sequence
from typing import ClassVar

from attrs import frozen

from monsterrules.common.errors import FormatError
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.words import quote
from monsterrules.core.actors import CHANCE, Chance
from monsterrules.core.describable import describe
from monsterrules.core.events import Corrected, Emit
from monsterrules.core.host_clauses import implements
from monsterrules.core.state import AnyState, BaseCorrection, S
from monsterrules.games import position_data, with_position

_CORRECTED = Corrected(clause="host.match.correction")


@implements("host.match.correction")
@frozen
class Correction(BaseCorrection):
    """The entry that `Match.correct` leaves in a match's history. It may hold secrets.

    `apply` and `events` take it like an action, so that a history can be played through again.
    `Match.play` refuses it. Get one from `Match.history`, and do not build one yourself.

    Rules:
        - host.match.correction: Correcting the position
    """

    seat: ClassVar[Chance] = CHANCE
    """Always `CHANCE`, since a correction is no player's action."""
    verb: ClassVar[str] = "correct"
    """The word that begins a correction's line in a record."""

    _changes: str  # in JSON, the parts of the saved position that it changed

    def describe(self, names: Sequence[str] | None = None) -> str:
        """Return an English label that gives away nothing, as `Action.describe` does.

        >>> match = mr.Match.start(created.new_game(), seed=1).correct(turn=1)
        >>> match.history[-1].describe()
        'The referee corrects the position.'
        """
        return _CORRECTED.describe()

    def _describe(self, formatter: MessageFormatter) -> str:
        return describe(_CORRECTED, formatter)

    def _applied_to(self, state: S, emit: Emit) -> S:
        try:
            data = position_data(state) | json.loads(self._changes)
        except (TypeError, ValueError, RecursionError):
            fault = f"A correction is an object in JSON, not {quote(self._changes)}."
            raise FormatError(fault) from None
        corrected = with_position(state, data)
        if emit:
            emit(_CORRECTED)
        return corrected

    def __str__(self) -> str:
        return f"{self.verb} {self._changes}"


def correction(changes: Mapping[str, object]) -> Correction:
    """Return the correction that gives these new values to parts of `position_data`."""
    return Correction(json.dumps(changes, ensure_ascii=False, sort_keys=True))


def correction_between(old: AnyState, new: AnyState) -> Correction | None:
    """Return the correction that turns one state into another, or None if they are the same."""
    before, after = position_data(old), position_data(new)
    changes = {key: value for key, value in after.items() if before.get(key) != value}
    return correction(changes) if changes else None
