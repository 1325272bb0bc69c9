"""The header of a game record: each game's set-up as ``key: value`` lines."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Any, TypeVar

from monsterrules.common.checks import check_int
from monsterrules.common.errors import FormatError, InvalidSetupError, MonsterRulesError
from monsterrules.common.text_input.pasting import HOW_TO_SKIP, without_final_stop
from monsterrules.common.typed_values import read_number
from monsterrules.common.words import listed, quote
from monsterrules.core.setting import File, Setting
from monsterrules.core.settings import Settings
from monsterrules.games import GAMES

S = TypeVar("S")
T = TypeVar("T")

_OTHER_KEYS = (
    *("format", "game", "names", "first", "dealer"),
    *("position", "max_actions", "manual_chance", "stopped"),
)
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
            raise line_error(lines[0][0], f"{key}: {_without_place(error)}") from None

    def take_rows(self, key: str, read: Callable[[str], T], default: T) -> T:
        """Remove a setting of several lines, and read them as one file, in which # may be text."""
        lines = dict(self._pop(key))
        try:
            return read("\n".join(lines.values())) if lines else default
        except FormatError as error:
            problem = _without_place(error)
            raise line_error(list(lines)[(error.line or 1) - 1], f"{key}: {problem}") from None

    def finish(self) -> None:
        """Refuse any setting that has not been taken."""
        for key, lines in self.lines.items():
            problem = f"{quote(key)} is not a setting. They are {listed(self._asked)}."
            raise line_error(lines[0][0], f"{problem} To skip the line, {HOW_TO_SKIP}.")

    def _pop(self, key: str) -> list[tuple[int, str]]:
        self._asked.append(key)
        return self.lines.pop(key, [])


def line_error(number: int, problem: str) -> FormatError:
    return FormatError(f"Line {number}: {problem}", line=number)


@cache
def known_keys() -> Mapping[str, bool]:
    """Return each key that a header may have, and whether it may come on several lines."""
    settings = [s for game in GAMES.values() for s in game.settings.fields().values()]
    return dict.fromkeys(_OTHER_KEYS, False) | {_key(s): isinstance(s, File) for s in settings}


def write_settings(settings: Settings[Any]) -> Iterator[tuple[str, str]]:
    """Yield the lines for the players, every option, and each other setting that is not usual."""
    for name, value in settings.values().items():
        setting = settings.fields()[name]
        if name == "players" or setting.group == "options" or value != setting.default:
            rows = setting.rows(value) if isinstance(setting, File) else [setting.format(value)]
            yield from ((_key(setting), row) for row in rows)


def read_settings(header: Header, usual: Settings[S]) -> Settings[S]:
    """Return the settings that the header gives, with the `usual` ones for what it leaves out."""
    values = usual.values()
    for name, setting in usual.fields().items():
        if isinstance(setting, File):
            values[name] = header.take_rows(setting.row_key, setting.parse_rows, values[name])
        else:
            read = partial(setting.parse, players=values["players"])
            values[name] = header.take(name, read, values[name])
    return usual.replace(**values)


def read_first_seat(header: Header, game: str, players: int) -> int:
    """Return the seat that begins. The card game's header may name the dealer instead."""
    if game == "created" and "dealer" in header.lines and "first" not in header.lines:
        dealer = header.take("dealer", read_number, 0)
        return (check_int(dealer, "The dealer", InvalidSetupError, 0, players - 1) + 1) % players
    return header.take("first", read_number, 0)


def _without_place(error: MonsterRulesError) -> str:
    """Return a reader's message without its row, which counts from the setting's first line."""
    return re.sub(r"\A(?:Row|Line) \d+: ", "", str(error))


def _key(setting: Setting) -> str:
    return setting.row_key if isinstance(setting, File) else setting.name
