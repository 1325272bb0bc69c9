"""Describing each game, and setting it up from the parameters of ``start``."""

from typing import Any

import attrs

import monsterrules as mr
from monsterrules.common.strict_json import WrongFieldError
from monsterrules.formats import rpc_messages as messages
from monsterrules.rpc.params import unset


def info(game: mr.Game) -> messages.GameInfo:
    """Return the game's entry in the result of ``games``."""
    readings = game.options.readings()
    options = {
        name: messages.Option(
            topic, question, [messages.Reading(*each) for each in readings[name].items()]
        )
        for topic, questions in game.options.questions().items()
        for name, question in questions.items()
    }
    settings = list(attrs.fields_dict(messages.SETTINGS[game.name]))
    recommended = attrs.asdict(game.recommended)
    return messages.GameInfo(game.title, list(game.players), settings, options, recommended)


def first_state(params: messages.StartParams) -> mr.AnyState:
    """Return the first state of the game that ``start`` asks for."""
    game, values = mr.GAMES[params.game], _given(params.settings)
    first, dealer = values.pop("first", 0), values.pop("dealer", None)
    for name, setting in game.settings.fields().items():
        if setting.kind == "file" and name in values:
            values[name] = setting.parse(values[name])
    usual = len(params.names) if params.names else 2
    values["players"] = players = usual if params.players is None else params.players
    try:
        settings = game.settings().replace(options=game.options(**params.options or {}), **values)
    except mr.InvalidSetupError as error:
        if error.setting and values.get(error.setting) == 0:
            raise unset(error.setting, 0) from None
        raise
    if dealer is not None:
        if dealer not in range(players):
            raise WrongFieldError("settings.dealer", f"must be a seat, from 0 to {players - 1}")
        first = (dealer + 1) % players
    state: mr.AnyState = settings.new_game(first)
    return state


def _given(settings: messages.Params | None) -> dict[str, Any]:
    """Return the settings that were given, by name. A group, such as ``deck``, gives its parts."""
    found: dict[str, Any] = {}
    for name, value in (attrs.asdict(settings, recurse=False) if settings else {}).items():
        if isinstance(value, messages.Params):
            found |= _given(value)
        elif value is not None:
            found[name] = value
    return found
