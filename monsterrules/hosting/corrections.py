"""A referee's correction, as a step of a match."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from attrs import frozen

from monsterrules.core.actors import CHANCE, Chance
from monsterrules.core.describable import Describable
from monsterrules.core.events import Corrected, Emit
from monsterrules.core.host_clauses import implements
from monsterrules.narration.formatter import MessageFormatter


@implements("host.match.correction")
@frozen
class Correction(Describable):
    """What `Match.correct` leaves in a match's history. It may hold secrets.

    `apply` and `events` take it like an action, so that a history can be played through again.
    `Match.play` never does.
    """

    seat: ClassVar[Chance] = CHANCE
    """It is no player's."""
    verb: ClassVar[str] = "correct"
    """Its word in notation."""

    _changes: str  # in JSON, the parts of the saved position that it changed

    def describe(self, names: Sequence[str] | None = None) -> str:
        """A label, as an action has."""
        return _CORRECTED.describe()

    def _describe(self, formatter: MessageFormatter) -> str:
        return _CORRECTED._describe(formatter)

    def _applied_to(self, state: Any, emit: Emit) -> Any:
        from monsterrules.core import json_data

        game = state._game
        saved = json_data.structure(_saved(state) | json.loads(self._changes), game.saved_position)
        corrected = game.edit(state, **saved.keywords())
        if emit:
            emit(_CORRECTED)
        return corrected

    def __str__(self) -> str:
        return f"{self.verb} {self._changes}"


_CORRECTED = Corrected(clause="host.match.correction")


def correction(changes: Mapping[str, Any]) -> Correction:
    return Correction(json.dumps(changes, ensure_ascii=False, sort_keys=True))


def correction_between(old: Any, new: Any) -> Correction | None:
    before, after = _saved(old), _saved(new)
    changes = {key: value for key, value in after.items() if before.get(key) != value}
    return correction(changes) if changes else None


def _saved(state: Any) -> dict[str, Any]:
    from monsterrules.core import json_data

    saved: dict[str, Any] = json_data.unstructure(state._game.saved_position.of(state))
    return saved
