"""A match from actions in notation, for saves and records alike."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from monsterrules import api
from monsterrules.common.errors import FormatError, IllegalActionError, InvalidPositionError
from monsterrules.common.limits import MAX_HISTORY, MAX_SAVE_BYTES
from monsterrules.common.words import quote
from monsterrules.core.state import AnyState
from monsterrules.formats.safe_json import read_json
from monsterrules.hosting.corrections import Correction, correction
from monsterrules.hosting.match import Match, replayed
from monsterrules.text_input.pasting import plain

_CORRECT = f"{Correction.verb} "


def replay(
    first: AnyState,
    seed: object,
    max_actions: object,
    manual_chance: object,
    history: Sequence[str],
    place: Callable[[int], tuple[str, int | None]],
    names: object,
    revisions: tuple[int, ...] = (),
) -> Match[Any]:
    """`place` gives the words for an index of the history, and its line if it has one."""
    check_length(len(history))
    parse = lru_cache(maxsize=20_000)(partial(_step, first))
    index = 0

    def actions() -> Iterator[Any]:
        nonlocal index
        for index in range(len(history)):
            yield parse(history[index])

    try:
        return replayed(first, seed, max_actions, manual_chance, actions(), names, revisions)
    except IllegalActionError as error:
        where, line = place(index)
        message = f"{where}: {quote(history[index])} is illegal. {error}"
        raise FormatError(message, line=line, refusal=error.refusal) from None
    except (FormatError, InvalidPositionError) as error:
        where, line = place(index)
        raise FormatError(f"{where}: {error}", line=line) from None


def is_correction(line: str) -> bool:
    return line[: len(_CORRECT)].lower() == _CORRECT


def _step(first: AnyState, line: str) -> Any:
    line = plain(line)
    if not is_correction(line):
        return api.parse_action(first, line)
    changes = read_json(line[len(_CORRECT) :].casefold(), "correction")
    if not isinstance(changes, dict):
        raise FormatError(f"A correction is an object in JSON, not {quote(changes)}.")
    return correction(changes)


def check_length(actions: int) -> None:
    if actions > MAX_HISTORY:
        raise FormatError(f"A history has a limit of {MAX_HISTORY:,} actions.")


def readable_again(text: str, actions: int) -> str:
    """Refuse to write what could not be read back, while the caller still has the match."""
    check_length(actions)
    if len(text.encode()) > MAX_SAVE_BYTES:
        raise FormatError(f"The match is larger than the limit of {MAX_SAVE_BYTES:,} bytes.")
    return text
