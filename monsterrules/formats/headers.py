"""The header of a game record: each game's set-up as ``key: value`` lines."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from monsterrules.core.errors import FormatError, MonsterRulesError
from monsterrules.core.game import Game
from monsterrules.core.options import option_values
from monsterrules.core.state import AnyState
from monsterrules.core.words import listed, quote

T = TypeVar("T")


class Header:
    """A record's settings. Each is taken once, so what is left over is unknown."""

    def __init__(self) -> None:
        self._lines: dict[str, list[tuple[int, str]]] = {}
        self._asked: list[str] = []

    def add(self, number: int, key: str, value: str) -> None:
        self._lines.setdefault(key, []).append((number, value))

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
        lines = self._pop(key)
        if lines[1:]:
            raise line_error(lines[1][0], f"{key} is given twice.")
        try:
            return read(lines[0][1]) if lines else default
        except MonsterRulesError as error:
            raise line_error(lines[0][0], f"{key}: {error}") from None

    def take_rows(self, key: str, read: Callable[[str], T], default: T, first: str = "") -> T:
        """A setting of several lines, read as a file that begins with the row `first`."""
        lines = dict(self._pop(key))
        try:
            return read("\n".join([first, *lines.values()])) if lines else default
        except FormatError as error:
            fault = str(error).removeprefix(f"Row {error.line}: ")
            number = list(lines)[max((error.line or 0) - 2, 0)]
            raise line_error(number, f"{key}: {fault}") from None

    def finish(self) -> None:
        for key, lines in self._lines.items():
            known = listed(self._asked)
            raise line_error(lines[0][0], f"{quote(key)} is not a setting. They are {known}.")

    def _pop(self, key: str) -> list[tuple[int, str]]:
        self._asked.append(key)
        return self._lines.pop(key, [])


def line_error(number: int, fault: str) -> FormatError:
    return FormatError(f"Line {number}: {fault}", line=number)


def write_settings(state: AnyState) -> Iterator[tuple[str, object]]:
    """The settings of a state's set-up that are not the defaults."""
    for setting in state._game.settings:
        if (value := setting.of(state)) is not None:
            rows = value if isinstance(value, list) else [value]
            yield from ((setting.key, row) for row in rows)


def read_settings(header: Header, game: Game, players: int) -> Any:
    """The new game that the header sets up."""
    given = {}
    for setting in game.settings:
        if setting.first_row is None:
            value = header.take(setting.key, setting.read, None)
        else:
            value = header.take_rows(setting.key, setting.read, None, setting.first_row)
        if value is not None:
            given[setting.name] = value
    options = {name: given.pop(name) for name in option_values(game.options) if name in given}
    return game.new_game(players, options=game.options(**options), **given)
