"""Who sits where. A bot is known by its name in the match, so a save needs nothing more."""

from collections.abc import Sequence
from difflib import get_close_matches

from monsterrules.bots.playing import BOTS, Bot
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import printable


def names_of(seats: Sequence[str]) -> list[str]:
    """Return a name for each seat that was typed: a person's own, or such as "Expert bot 1"."""
    people = [seat.lower() for seat in seats if seat.lower() not in BOTS]
    for name in people:
        if people.count(name) > 1:
            raise InvalidSetupError(f"Two people are called {name}.")
        for bot in get_close_matches(name, BOTS, cutoff=0.9):
            raise InvalidSetupError(f"{name} is too like the bot {bot} to be a person's name.")
    return [
        _bot_name(typed, seat) if typed.lower() in BOTS else printable(typed)
        for seat, typed in enumerate(seats)
    ]


def bots_of(names: Sequence[str]) -> list[Bot | None]:
    """Return the bot that each seat's name stands for, or None for a person."""
    return [
        next((bot for kind, bot in BOTS.items() if name == _bot_name(kind, seat)), None)
        for seat, name in enumerate(names)
    ]


def _bot_name(kind: str, seat: int) -> str:
    return f"{kind.capitalize()} bot {seat}"
