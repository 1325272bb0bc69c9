"""Refereeing a game of which only its description is known."""

from typing import Any

from monsterrules import AnyState, Match
from monsterrules.cli.referee.entries import Entry, Misfit, Named, one_each
from monsterrules.loose_typing.reading import Reader
from monsterrules.narrator import GameFormatter

# The settings that suit a real table, where no flag gives them.
ASSUMED: dict[str, Any] = {}
# Examples of what to type, and of corrections.
HELP = CORRECTIONS = ""


def welcome(state: AnyState, formatter: GameFormatter) -> list[str]:
    """What to know before the first entry."""
    return []


def secrets(state: AnyState, formatter: GameFormatter) -> list[str]:
    """What the referee has typed and the picture leaves out."""
    return []


def question(state: AnyState, formatter: GameFormatter) -> str | None:
    """What chance is to decide, with what is allowed. None lists its actions."""
    return None


def entries(state: AnyState, reader: Reader, line: str) -> list[Entry]:
    return one_each(line)


def is_mid_entry(state: AnyState) -> bool:
    """Whether an undo should go further back."""
    return False


def command(
    match: Match[Any], reader: Reader, line: str, formatter: GameFormatter
) -> Match[Any] | None:
    """The match after a command of this game's own, if the line is one."""
    return None


def things(state: AnyState, reader: Reader) -> Named:
    """What a correction can move."""
    return []


def places(state: AnyState, reader: Reader) -> Named:
    """Where to."""
    return []


def move(
    state: AnyState,
    changes: dict[str, Any],
    thing: Any,
    origin: Any,
    to: Any,
    formatter: GameFormatter,
) -> None:
    """Add one move to the keywords for `Match.correct`. Its origin is None unless it was said."""
    raise Misfit(formatter.gettext("That cannot go there."))
