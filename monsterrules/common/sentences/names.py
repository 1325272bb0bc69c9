"""What a sentence calls a player."""

from collections.abc import Sequence
from contextlib import suppress

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.words import printable


def player_name(names: Sequence[str] | None, seat: int) -> str:
    """Return the name of the player in a seat, or "Seat 2" if the players have no names."""
    if names is None:
        return f"Seat {seat}"
    if not isinstance(names, str | bytes):
        with suppress(LookupError, TypeError):
            return printable(str(names[seat]))
    raise MonsterRulesError(f"names must list a name for each seat, and has none for seat {seat}.")
