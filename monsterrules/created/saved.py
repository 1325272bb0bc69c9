"""A position of the game as a save has it."""

from typing import Any, Final

from monsterrules.core.saved import SavedPosition, saved_form
from monsterrules.created.positions.editing import Edits, with_on_top
from monsterrules.created.state import State


class _WithTopDiscard(SavedPosition[State]):
    """A position, as the keywords of `edit`. The top discard comes last in its pile."""

    @classmethod
    def _facts(cls, state: State) -> dict[str, Any]:
        facts, pile = super()._facts(state), "turn_discards" if state.turn_discards else "discards"
        return facts | {pile: with_on_top(facts[pile], state.top_discard)}


POSITION: Final = saved_form(_WithTopDiscard, State, Edits.__annotations__)
