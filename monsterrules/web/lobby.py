"""What the lobby offers, and the game that its form asks for."""

from functools import cache
from typing import Any, Final

import monsterrules as mr
from monsterrules.web import created, pocket
from monsterrules.web.games import GameFile
from monsterrules.web.messages import Data, NewGame, TableError

GAMES: Final[dict[str, GameFile[Any, Any, Any]]] = {"pocket": pocket, "created": created}
MAX_NAME: Final = 20  # what fits on a phone's score board
MAX_SEATS: Final = 6  # the colours that the page has


@cache
def offer() -> Data:
    """Return what the set-up form offers: each game's numbers of players, and its options."""
    return {"max_name": MAX_NAME, "games": {name: _offer(game) for name, game in GAMES.items()}}


def _offer(game: GameFile[Any, Any, Any]) -> Data:
    advised = game.RECOMMENDED
    readings = advised.readings()
    return {
        "players": [count for count in range(1, MAX_SEATS + 1) if _can_seat(game, count)],
        "options": [
            {
                "name": name,
                "topic": topic,
                "question": question,
                "recommended": getattr(advised, name),
                "readings": [{"value": v, "text": text} for v, text in readings[name].items()],
            }
            for topic, questions in advised.questions().items()
            for name, question in questions.items()
        ],
    }


def _can_seat(game: GameFile[Any, Any, Any], players: int) -> bool:
    try:
        game.new_game(players, game.RECOMMENDED, {})
    except mr.InvalidSetupError:
        return False
    return True


def read_seats(form: NewGame) -> tuple[list[str], list[str | None]]:
    """The names, and the bot in each seat that has one. The match refuses blank or equal names."""
    names = [" ".join(seat.name.split()) for seat in form.seats]
    for number, name in enumerate(names, 1):
        if len(name) > MAX_NAME:
            fault = f"Player {number}'s name is over {MAX_NAME} characters."
            raise TableError(fault, f"seats[{number - 1}].name")
    return names, [seat.bot for seat in form.seats]


def read_game(form: NewGame) -> mr.AnyState:
    """The first state. An owner's files can take seconds to read and check."""
    if (game := GAMES.get(form.game)) is None:
        raise TableError(f"The games are {' and '.join(GAMES)}.")
    kind = type(game.RECOMMENDED)
    advised = {name: getattr(game.RECOMMENDED, name) for name in kind.readings()}
    options = kind(**advised | (form.options or {}))
    state: mr.AnyState = game.new_game(len(form.seats), options, form.settings or {})
    return state
