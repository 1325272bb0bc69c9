"""A game's settings and options as flags, made from its `Settings`."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Final

import typer
from attrs import asdict

from monsterrules.cli.games import TERMINAL_GAMES
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.common.typed_values import read_number
from monsterrules.core.setting import File, Setting
from monsterrules.core.settings import Settings
from monsterrules.core.state import AnyState
from monsterrules.games import GAMES

_PLACEHOLDERS: Final = {"number": "NUMBER", "flag": "yes|no", "list": "LIST", "file": "FILE"}


class SetupFlags:
    """A game and the flags that were given for it, as they were typed."""

    def __init__(self, game: str, flags: dict[str, str | bool]) -> None:
        self.game, self.flags = game, flags

    def new_game(self, players: int, **assumed: object) -> AnyState:
        """Return the first state that the flags ask for. `assumed` is for settings not given."""
        settings = GAMES[self.game].settings().replace(players=players, **assumed)
        state: AnyState = self._applied_to(settings).new_game(self._first_seat(players, default=0))
        return state

    def would_change(self, first: AnyState) -> bool:
        """Return whether the flags ask for a set-up other than that of this first state."""
        return (
            self._applied_to(first.settings) != first.settings
            or self._first_seat(first.players, default=first.turn) != first.turn
        )

    def _applied_to(self, settings: Settings[Any]) -> Settings[Any]:
        if "recommended" in self.flags:
            settings = settings.replace(options=GAMES[self.game].recommended)
        given = [each for each in settings_with_flags(self.game) if each.name in self.flags]
        return settings.replace(**{each.name: self._read(each, settings.players) for each in given})

    def _read(self, setting: Setting, players: int) -> object:
        text = str(self.flags[setting.name])
        if isinstance(setting, File):
            return setting.load(text)
        with _naming_flag(setting.name):
            return setting.parse(text, players)

    def _first_seat(self, players: int, default: int) -> int:
        game = TERMINAL_GAMES[self.game]
        if game.SEAT_FLAG not in self.flags:
            return default
        with _naming_flag(game.SEAT_FLAG):
            seat = read_number(str(self.flags[game.SEAT_FLAG]))
            check_int(seat, "The seat", InvalidSetupError, 0, players - 1)
        return game.first_seat(seat, players)


@contextmanager
def _naming_flag(name: str) -> Iterator[None]:
    try:
        yield
    except MonsterRulesError as error:
        raise InvalidSetupError(f"{flag_of(name)}: {error}") from None


def flag_of(name: str) -> str:
    """Return the flag for a setting or an option: ``--card-count`` for ``card_count``."""
    return f"--{name.replace('_', '-')}"


def settings_with_flags(game: str) -> list[Setting]:
    """Return all of a game's settings but the number of players, which the seats give."""
    return [each for each in GAMES[game].settings.fields().values() if each.name != "players"]


def recommended_changes(game: str) -> dict[str, str | int]:
    """Return the recommended readings that are not the defaults, by option."""
    defaults, advised = asdict(GAMES[game].options()), asdict(GAMES[game].recommended)
    return {name: value for name, value in advised.items() if value != defaults[name]}


def with_setup(command: Callable[..., None], game: str) -> Callable[..., None]:
    """Return the command with the game's flags in place of its first parameter, a `SetupFlags`."""
    own = list(inspect.signature(command).parameters.values())[1:]
    first, rest = _recommended_flag(game), list(_setting_flags(game))

    def run(**given: str | bool) -> None:
        values = {flag.name: (given.pop(flag.name), flag.default) for flag in [first, *rest]}
        flags = {name: value for name, (value, absent) in values.items() if value != absent}
        command(SetupFlags(game, flags), **given)

    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in [first, *own, *rest]]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _recommended_flag(game: str) -> inspect.Parameter:
    same = " ".join(f"{flag_of(name)} {value}" for name, value in recommended_changes(game).items())
    text = f"The readings that we advise: {same or 'for this game, the defaults'}."
    flag = typer.Option("--recommended", help=text)
    return _parameter("recommended", Annotated[bool, flag], False)


def _setting_flags(game: str) -> Iterator[inspect.Parameter]:
    known = TERMINAL_GAMES[game]
    yield _text_flag(known.SEAT_FLAG, "SEAT", known.SEAT_HELP, "Set-up")
    for setting in settings_with_flags(game):
        if setting.group == "options":
            (default, text), *others = GAMES[game].options.readings()[setting.name].items()
            meanings = [f"{default} (the default): {text}", *(f"{v}: {t}" for v, t in others)]
            yield _text_flag(setting.name, "READING", "\n\n".join(meanings), "Ambiguities")
        else:
            takes = _PLACEHOLDERS.get(setting.kind) or "|".join(map(str, setting.choices))
            yield _text_flag(setting.name, takes, setting.help, "Set-up")


def _text_flag(name: str, takes: str, help: str, panel: str) -> inspect.Parameter:
    flag = typer.Option(help=help, metavar=takes, rich_help_panel=panel, show_default=False)
    return _parameter(name, Annotated[str | None, flag], None)


def _parameter(name: str, annotation: object, default: object) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, default=default, annotation=annotation)
