"""The format versions, which saves and records share."""

from typing import Any, Final

from monsterrules.common.checks import check_int
from monsterrules.common.errors import FormatError
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match

NEWEST: Final = 2


def version_for(first: AnyState, match: Match[Any] | None = None, *, revised: bool = False) -> int:
    """The lowest that will do, so that an earlier release reads all that it can."""
    needs_more = revised or (match and (match.names or match._now.corrections))
    return 1 if first._game.fits_version_1(first) and not needs_more else NEWEST


def check_version(version: object, what: str) -> None:
    if check_int(version, f"The {what}'s format version", FormatError, 1) > NEWEST:
        raise FormatError(
            f"The {what} has format version {version}, which is newer than this library's "
            f"({NEWEST}). Upgrade monsterrules to read it."
        )
