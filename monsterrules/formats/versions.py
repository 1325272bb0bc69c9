"""The format versions, which saves and records share."""

from typing import Final

from monsterrules.common.checks import check_int
from monsterrules.common.errors import FormatError
from monsterrules.games import GAMES
from monsterrules.hosting.corrections import Correction
from monsterrules.hosting.match import MatchContents

NEWEST: Final = 3


def version_for(match: MatchContents) -> int:
    """Return the lowest version that can hold a match, so that older releases can read it."""
    first = match.config.first_state
    corrected = any(isinstance(step, Correction) for step in match.history)
    needed = 3 if match.stopped else 2 if match.config.names or match.revisions or corrected else 1
    return max(needed, GAMES[first.game].format_version(first))


def check_version(version: object, what: str) -> None:
    """Refuse a save or a record whose version this release cannot read."""
    if check_int(version, f"The {what}'s format version", FormatError, 1) > NEWEST:
        raise FormatError(
            f"The {what} has format version {version}, which is newer than this library's "
            f"({NEWEST}). Upgrade monsterrules to read it."
        )
