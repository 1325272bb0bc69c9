"""What the lobby offers, and the game that its form asks for."""

import base64
from functools import cache
from typing import Final

from attrs import asdict

import monsterrules as mr
from monsterrules.web.messages import Data, NewGame, TableError, Upload, read

MAX_NAME: Final = 20  # what fits on a phone's score board


@cache
def offer() -> Data:
    """Return what the set-up form offers: each game's numbers of players, options and settings."""
    return {"max_name": MAX_NAME, "games": {name: _offer(game) for name, game in mr.GAMES.items()}}


def _offer(game: mr.Game) -> Data:
    readings = game.options.readings()
    return {
        "title": game.title,
        "players": list(game.players),
        "options": [
            {
                "name": name,
                "topic": topic,
                "question": question,
                "recommended": getattr(game.recommended, name),
                "readings": [{"value": v, "text": text} for v, text in readings[name].items()],
            }
            for topic, questions in game.options.questions().items()
            for name, question in questions.items()
        ],
        "settings": [_field(setting) for setting in form_settings(game).values()],
    }


def form_settings(game: mr.Game) -> dict[str, mr.Setting]:
    """Return the settings that the form has a field for: all but the players and the options."""
    fields = game.settings.fields()
    return {name: s for name, s in fields.items() if name != "players" and s.group != "options"}


def _field(setting: mr.Setting) -> Data:
    field: Data = {"name": setting.name, "label": setting.label, "help": setting.help}
    if setting.kind == "choice":
        field["choices"] = [{"value": v, "text": setting.format(v)} for v in setting.choices]
    if setting.kind in ("number", "choice", "flag") and setting.default is not None:
        field["default"] = setting.default
    return field | {"kind": "text" if setting.kind == "list" else setting.kind}


def read_seats(form: NewGame) -> tuple[list[str], list[str | None]]:
    """Return the names, and each seat's bot or None. The match refuses blank or equal names."""
    names = [" ".join(seat.name.split()) for seat in form.seats]
    for number, name in enumerate(names, 1):
        if len(name) > MAX_NAME:
            fault = f"Player {number}'s name is over {MAX_NAME} characters."
            raise TableError(fault, f"seats[{number - 1}].name")
    return names, [seat.bot for seat in form.seats]


def read_game(form: NewGame) -> mr.AnyState:
    """Return the first state. An owner's files can take seconds to read and check."""
    if (game := mr.GAMES.get(form.game)) is None:
        raise TableError(f"The games are {' and '.join(mr.GAMES)}.", "game")
    fields, players = form_settings(game), len(form.seats)
    try:
        settings = game.settings(players)
        options = game.options(**asdict(game.recommended) | (form.options or {}))
        given = (form.settings or {}).items()
        values = {name: _value(fields, name, value, players) for name, value in given}
        state: mr.AnyState = settings.replace(options=options, **values).new_game()
    except mr.InvalidSetupError as error:
        paths = {"players": "seats"} | {name: f"settings.{name}" for name in fields}
        raise TableError(str(error), paths.get(error.setting or "")) from None
    return state


def _value(fields: dict[str, mr.Setting], name: str, given: object, players: int) -> object:
    """Return a setting's value, from what its field holds."""
    if name not in fields:
        raise TableError(f"The form has no setting {name[:40]!r}.")
    setting, where = fields[name], ""
    try:
        if setting.kind == "file":
            file = read(given, Upload)
            where = f"The {name} in {file.name[:80]} cannot be read. "
            return setting.parse(base64.b64decode(file.base64))
        return setting.parse(given, players) if isinstance(given, str) else given
    except (ValueError, ModuleNotFoundError) as error:
        raise TableError(f"{where}{error}", f"settings.{name}") from None
