"""Checking the names that a host gives to the players of a match."""

import re
import unicodedata

from monsterrules.common.checks import check_list
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_NAME_LENGTH
from monsterrules.common.words import JOINERS, printable, quote
from monsterrules.core.host_clauses import implements

# Characters that may be printed, but show nothing of their own.
_BLANKS = re.compile(f"[{JOINERS}\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f]")


@implements("host.match.names")
def to_names(given: object, players: int) -> tuple[str, ...] | None:
    """Return a name for each seat, refusing any that is blank or looks the same as another."""
    if given is None:
        return None
    names = check_list(given, "names", InvalidSetupError)
    if len(names) != players:
        raise _refused(f"{players} players need {players} names, not {len(names)}.")
    seats: dict[str, int] = {}
    for seat, name in enumerate(names):
        if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH:
            raise _refused(
                f"Seat {seat}'s name must be text of at most {MAX_NAME_LENGTH} characters, "
                f"not {quote(name)}.",
                seat,
            )
        if not (looks := _as_it_looks(name)):
            raise _refused(f"Seat {seat}'s name is blank.", seat)
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in "".join(name.split())):
            raise _refused(
                f"Seat {seat}'s name, {quote(name)}, has a character that is not text.", seat
            )
        if (other := seats.setdefault(looks, seat)) != seat:
            raise _refused(
                f"Seats {other} and {seat} have the same name, {quote(name)}.", other, seat
            )
    return tuple(" ".join(name.split()) for name in names)


def _as_it_looks(name: str) -> str:
    shown = _BLANKS.sub("", printable(name))
    return " ".join(unicodedata.normalize("NFKC", shown).casefold().split())


def _refused(fault: str, *seats: int) -> InvalidSetupError:
    error = InvalidSetupError(f"{fault} [host.match.names]")
    error.seats = seats
    return error
