"""The spinner: a sequence of equal sectors."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from monsterrules.common.checks import check_list, check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_SECTORS
from monsterrules.pocket.clauses import implements

Sector: TypeAlias = int | Literal["give", "take"]

SECTORS: Final[tuple[Sector, ...]] = (1, 2, 3, 4, 5, 6, "give", "take")


@implements("pocket.turn.spin")
def to_spinner(sectors: Iterable[object]) -> tuple[Sector, ...]:
    """Return the sectors as a tuple, or raise `InvalidSetupError` if they make no spinner."""
    given = check_list(sectors, "The spinner", InvalidSetupError)
    if len(given) > MAX_SECTORS:
        raise InvalidSetupError(f"A spinner has a limit of {MAX_SECTORS} sectors.")
    spinner = tuple(
        check_one_of(sector, SECTORS, f"Sector {number} of the spinner", InvalidSetupError)
        for number, sector in enumerate(given, 1)
    )
    if not any(isinstance(sector, int) for sector in spinner):
        raise InvalidSetupError(
            "The spinner needs a number, or no leader ever moves. [pocket.setup.finishable]"
        )
    return spinner
