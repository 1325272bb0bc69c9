"""A game's settings as OpenSpiel's parameters: numbers, and text that a game's string can hold.

That text has no comma, bracket or equals sign, and never looks like a number.
"""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote as percent_encode
from urllib.parse import unquote as percent_decode

from monsterrules.adapters.features import OURS, Parameters
from monsterrules.adapters.games import ADAPTED
from monsterrules.core.setting import File, Setting
from monsterrules.core.state import AnyState
from monsterrules.games import GAMES


def default_parameters(game: str) -> Parameters:
    """Return a parameter for each setting, and the game's own parameters, with their defaults."""
    settings = {setting.name: _default(setting) for setting in _settings(game)}
    return {**settings, **ADAPTED[game].OWN_PARAMETERS}


def new_game(game: str, parameters: Parameters) -> tuple[AnyState, Parameters]:
    """Return the game that the parameters describe, and parameters for it that need no file."""
    values, spelt_out = ADAPTED[game].read_own_parameters(parameters)
    for setting in _settings(game):
        given = parameters[setting.name]
        if given == _default(setting):
            continue
        if _is_text(setting):
            values[setting.name] = _read(setting, str(given), int(parameters["players"]))
            spelt_out[setting.name] = _written(setting, values[setting.name])
        else:
            values[setting.name] = given
    return GAMES[game].settings().replace(**values).new_game(), {**parameters, **spelt_out}


def _settings(game: str) -> Iterator[Setting]:
    fields = GAMES[game].settings.fields()
    return (fields[name] for name in fields if name not in ADAPTED[game].OWN_PARAMETERS)


def _is_text(setting: Setting) -> bool:
    return setting.kind in ("list", "file")


def _default(setting: Setting) -> int | str:
    if _is_text(setting):
        return OURS
    default: int | str = 0 if setting.default is None else setting.default  # OpenSpiel has no None
    return default


def _read(setting: Setting, text: str, players: int) -> Any:
    """Return the value of a list, of a file's rows parted by ``|``, or of a file's path."""
    if not isinstance(setting, File):
        return setting.parse(percent_decode(text), players)
    if "|" in text:
        return setting.parse_rows(percent_decode(text.replace("|", "\n")))
    return setting.load(text)


def _written(setting: Setting, value: object) -> str:
    if not isinstance(setting, File):
        text = _escaped(setting.format(value))
        return f"{text};" if text.isdigit() else text
    rows = [_escaped(" ".join(row.split())) for row in setting.rows(value)]
    return "|".join(rows) if rows[1:] else f"{rows[0]}|"


def _escaped(text: str) -> str:
    return percent_encode(text, safe=" '*")
