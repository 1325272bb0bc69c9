"""The position before the deal, and the checks on a set-up."""

from typing import TYPE_CHECKING

from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.settings import blamed_on
from monsterrules.created.clauses import implements
from monsterrules.created.rules.position import HAND_SIZE, Draft, Position, setup_of

if TYPE_CHECKING:
    from monsterrules.created.settings import Settings


@implements("created.setup.players", "created.turn.order")
def opening(settings: "Settings", first: int) -> Position:
    """Check that the settings fit together, and return the position before the deal."""
    players, setup = settings.players, setup_of(settings)
    first = check_int(first, "The first seat", InvalidSetupError, 0, players - 1)
    if len(setup.cards) < (needed := setup.hand_size * players + 2):
        with blamed_on("hand_size" if setup.hand_size > HAND_SIZE else "monsters"):
            raise InvalidSetupError(
                f"{players} players need a deck of {needed} cards, and this one has "
                f"{len(setup.cards)}. [created.setup.players]"
            )
    nothing = ((),) * players
    draws = tuple(setup.draws.values())
    return Draft(setup, "setup", first, nothing, nothing, setup.cards, draws)
