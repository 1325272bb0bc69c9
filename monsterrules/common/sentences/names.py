"""What a sentence calls a player."""

from collections.abc import Sequence

from monsterrules.common.errors import NotFoundError, WrongKindError
from monsterrules.common.words import printable


def player_name(names: Sequence[str] | None, seat: int) -> str:
    """Return the name of the player in a seat, or "Seat 2" if the players have no names."""
    if names is None:
        return f"Seat {seat}"
    fault = f"names must list a name for each seat, and has none for seat {seat}."
    if isinstance(names, str | bytes):
        raise WrongKindError(fault)
    try:
        return printable(str(names[seat]))
    except LookupError:
        raise NotFoundError(seat, fault) from None
    except TypeError:
        raise WrongKindError(fault) from None
