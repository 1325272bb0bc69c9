"""Reading JSON that is not trusted. Its limits are checked before it is parsed."""

import json
import re
from collections.abc import Callable
from typing import Any

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_HISTORY, MAX_JSON_INTEGER, MAX_JSON_VALUES, MAX_NESTING
from monsterrules.common.words import quote

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?'


def read_json(text: str, what: str, history_length: Callable[[Any], int] | None = None) -> Any:
    """Return the text's data. `history_length` counts the values that have a higher limit."""
    if not text.strip():
        raise FormatError(f"The {what} is empty.")
    if '"' not in text:  # a word processor has curled them
        text = text.replace("\u201c", '"').replace("\u201d", '"').replace("\u201e", '"')
    room = MAX_HISTORY if history_length else 0
    frame, strings = re.subn(_STRING, "", text, count=MAX_JSON_VALUES + room + 1)
    unclosed, values = _depth_at_end(frame, what) > 0, frame.count(",")
    _check_count(max(strings - room, values - 2 * room, frame.count(":")), what)
    try:
        data = json.loads(text, object_pairs_hook=_distinct, parse_int=_integer)
    except json.JSONDecodeError as error:
        problem = "cut off, or not valid JSON" if unclosed else "not valid JSON"
        place = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise FormatError(f"The {what} is {problem}: {place}.", line=error.lineno) from None
    _check_count(values - (history_length(data) if history_length else 0), what)
    return data


def _check_count(values: int, what: str) -> None:
    if values > MAX_JSON_VALUES:
        limits = f"{MAX_JSON_VALUES:,} values, or of {MAX_HISTORY:,} actions in a history"
        raise FormatError(f"The {what} is past the limit of {limits}.")


def _depth_at_end(frame: str, what: str) -> int:
    """Return how many brackets are left open. Deep nesting is refused: the parser recurses."""
    depth = 0
    for count, bracket in enumerate(re.finditer(r"[\[\]{}]", frame)):
        _check_count(count, what)
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_NESTING:
            raise FormatError(f"The {what} is nested past the limit of {MAX_NESTING} levels.")
        if depth <= 0:
            break
    return depth


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise FormatError(f"The field {quote(key)} is given twice.")
        found[key] = value
    return found


def _integer(digits: str) -> int:
    if len(digits) > 20 or abs(int(digits)) > MAX_JSON_INTEGER:
        raise FormatError(f"The number {quote(digits)} is past the limit of 2^53.")
    return int(digits)
