"""A position as one line of JSON, for a record's header and for OpenSpiel's parameters."""

import json

from monsterrules.common.json_text import read_json
from monsterrules.core.state import AnyState, S
from monsterrules.games import position_data, with_position


def write_position(state: AnyState) -> str:
    """Return the state's position without its set-up."""
    return json.dumps(position_data(state), ensure_ascii=False)


def read_position(start: S, text: str) -> S:
    """Return a state with the set-up of `start`, in the position that `write_position` wrote."""
    return with_position(start, read_json(text.lower(), "position"))
