"""A match from actions in notation, for saves and records alike."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from monsterrules.common.errors import FormatError, IllegalActionError, InvalidPositionError
from monsterrules.common.json_text import read_json
from monsterrules.common.limits import MAX_HISTORY, MAX_SAVE_BYTES
from monsterrules.common.text_input.pasting import HOW_TO_SKIP, normalize_keyword
from monsterrules.common.words import quote
from monsterrules.core import notation
from monsterrules.core.actions import Action
from monsterrules.core.state import AnyState
from monsterrules.games import GAMES
from monsterrules.hosting.config import MatchConfig
from monsterrules.hosting.corrections import Correction, correction
from monsterrules.hosting.match import Match, replayed

_CORRECT = f"{Correction.verb} "


def replay(
    config: MatchConfig,
    history: Sequence[str],
    place: Callable[[int], tuple[str, int | None]],
    revisions: tuple[int, ...] | None = None,
    stopped: bool = False,
) -> Match[Any]:
    """Return the match that has played these actions, or raise an error that says which is wrong.

    :param place: Gives the words for an index of the history, and its line number if it has one.
    """
    check_length(len(history))
    parse = lru_cache(maxsize=20_000)(partial(_step, config.first_state))
    index = 0

    def actions() -> Iterator[Action | Correction]:
        nonlocal index
        for index in range(len(history)):
            yield parse(history[index])

    try:
        return replayed(config, actions(), revisions, stopped)
    except IllegalActionError as error:
        where, line = place(index)
        message = f"{where}: {quote(history[index])} is illegal. {error}"
        raise FormatError(message, line=line, refusal=error.refusal) from None
    except (FormatError, InvalidPositionError) as error:
        where, line = place(index)
        advice = f" To skip the line, {HOW_TO_SKIP}." if line else ""
        raise FormatError(f"{where}: {error}{advice}", line=line) from None


def is_correction(line: str) -> bool:
    return line[: len(_CORRECT)].lower() == _CORRECT


def _step(first: AnyState, line: str) -> Action | Correction:
    line = normalize_keyword(line)
    if not is_correction(line):
        return notation.parse(GAMES[first.game].actions, line)
    changes = read_json(line[len(_CORRECT) :].casefold(), "correction")
    if not isinstance(changes, dict):
        raise FormatError(f"A correction is an object in JSON, not {quote(changes)}.")
    return correction(changes)


def check_length(actions: int) -> None:
    if actions > MAX_HISTORY:
        raise FormatError(f"A history has a limit of {MAX_HISTORY:,} actions.")


def check_readable(text: str, actions: int) -> str:
    """Return a match's text, or refuse it now if it is too long to be read back."""
    check_length(actions)
    if len(text.encode()) > MAX_SAVE_BYTES:
        raise FormatError(f"The match is larger than the limit of {MAX_SAVE_BYTES:,} bytes.")
    return text
