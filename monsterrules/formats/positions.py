"""A position as one line of JSON."""

import json
from typing import Any

from monsterrules.core.state import AnyState
from monsterrules.formats.safe_json import read_json


def write_position(state: AnyState) -> str:
    from monsterrules.core import json_data

    position = json_data.unstructure(state._game.saved_position.of(state))
    return json.dumps(position, ensure_ascii=False)


def read_position(start: AnyState, text: str) -> Any:
    from monsterrules.core import json_data

    game = start._game
    saved = json_data.structure(read_json(text.lower(), "position"), game.saved_position)
    return game.edit(start, **saved.keywords())
