"""The header of a game record: each game's set-up as ``key: value`` lines."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.text_input.pasting import without_final_stop
from monsterrules.common.words import listed, quote
from monsterrules.core.options import option_values
from monsterrules.core.state import AnyState
from monsterrules.formats.games import GAME_SETTINGS
from monsterrules.games import GAMES

T = TypeVar("T")

_COMMENT = re.compile(r"(?<![^\W\d])#|#(?!\d)")  # but not in a name such as Bob#2


class Header:
    """A record's settings. Each is taken once, so what is left over is unknown."""

    def __init__(self) -> None:
        self.lines: dict[str, list[tuple[int, str]]] = {}  # by key, each line's number and value
        self._asked: list[str] = []

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
        """Remove a setting of one line, and return what `read` makes of its value."""
        lines = self._pop(key)
        if lines[1:]:
            raise line_error(lines[1][0], f"{key} is given twice.")
        try:
            return read(without_final_stop(_COMMENT.split(lines[0][1])[0])) if lines else default
        except MonsterRulesError as error:
            raise line_error(lines[0][0], f"{key}: {error}") from None

    def take_rows(self, key: str, read: Callable[[str], T], default: T) -> T:
        """Remove a setting of several lines, and read them as one file, in which # may be text."""
        lines = dict(self._pop(key))
        try:
            return read("\n".join(lines.values())) if lines else default
        except FormatError as error:
            problem = str(error).removeprefix(f"Row {error.line}: ")
            raise line_error(list(lines)[(error.line or 1) - 1], f"{key}: {problem}") from None

    def finish(self) -> None:
        """Refuse any setting that has not been taken."""
        for key, lines in self.lines.items():
            known = listed(self._asked)
            raise line_error(lines[0][0], f"{quote(key)} is not a setting. They are {known}.")

    def _pop(self, key: str) -> list[tuple[int, str]]:
        self._asked.append(key)
        return self.lines.pop(key, [])


def line_error(number: int, problem: str) -> FormatError:
    return FormatError(f"Line {number}: {problem}", line=number)


def write_settings(state: AnyState) -> Iterator[tuple[str, object]]:
    """The settings of a state's set-up that are not the defaults."""
    for setting in GAME_SETTINGS[state.game].SETTINGS:
        if (value := setting.value_in(state)) is not None:
            rows = value if isinstance(value, list) else [value]
            yield from ((setting.key, row) for row in rows)


def read_settings(header: Header, game: str, players: int) -> AnyState:
    """Return the new game that the header sets up."""
    given = {}
    for setting in GAME_SETTINGS[game].SETTINGS:
        take = header.take_rows if setting.rows else header.take
        read = partial(setting.read, count=players) if setting.by_seat else setting.read
        value = take(setting.key, read, None)
        if value is not None:
            given[setting.name] = value
    options = {key: given.pop(key) for key in option_values(GAMES[game].options) if key in given}
    return GAME_SETTINGS[game].set_up(players, options=GAMES[game].options(**options), **given)
