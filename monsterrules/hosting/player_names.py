"""The players' names."""

import unicodedata

from monsterrules.common.checks import check_list
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_NAME_LENGTH
from monsterrules.common.words import printable, quote
from monsterrules.core.host_clauses import implements

# Letters and signs that Unicode counts as printable, though they show nothing.
_BLANKS = dict.fromkeys([0x034F, 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)])


@implements("host.match.names")
def to_names(given: object, players: int) -> tuple[str, ...] | None:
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
                f"not {quote(name)}."
            )
        if not (looks := _as_it_looks(name)):
            raise _refused(f"Seat {seat}'s name is blank.")
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in "".join(name.split())):
            raise _refused(f"Seat {seat}'s name, {quote(name)}, has a character that is not text.")
        if (other := seats.setdefault(looks, seat)) != seat:
            raise _refused(f"Seats {other} and {seat} have the same name, {quote(name)}.")
    return tuple(" ".join(name.split()) for name in names)


def _as_it_looks(name: str) -> str:
    shown = printable(name).translate(_BLANKS)
    return " ".join(unicodedata.normalize("NFKC", shown).casefold().split())


def _refused(fault: str) -> InvalidSetupError:
    return InvalidSetupError(f"{fault} [host.match.names]")
