"""JSON from a stranger."""

import json
import re
from typing import Any

from monsterrules.core.errors import FormatError
from monsterrules.core.limits import MAX_JSON_INTEGER, MAX_NESTING
from monsterrules.core.words import quote

_STRING_OR_BRACKET = r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]'


def read_json(text: str, what: str) -> Any:
    if not text.strip():
        raise FormatError(f"The {what} is empty.")
    unclosed = _depth_at_end(text, what) > 0
    try:
        return json.loads(text, object_pairs_hook=_distinct, parse_int=_integer)
    except json.JSONDecodeError as error:
        fault = "cut off, or not valid JSON" if unclosed else "not valid JSON"
        raise FormatError(
            f"The {what} is {fault}: {error.msg.removesuffix(' at')} at line {error.lineno}, "
            f"column {error.colno}.",
            line=error.lineno,
        ) from None


def _depth_at_end(text: str, what: str) -> int:
    """Counted before parsing, because the parser recurses."""
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text):
        depth += (token[0] in "[{") - (token[0] in "]}")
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
