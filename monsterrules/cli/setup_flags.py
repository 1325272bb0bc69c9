"""A game's settings and options as flags, made from its description."""

import inspect
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from attrs import evolve

from monsterrules.cli.games import TERMINAL_GAMES
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.core.options import option_values, readings
from monsterrules.core.state import AnyState
from monsterrules.formats.games import GAME_SETTINGS
from monsterrules.formats.settings import Setting
from monsterrules.games import GAMES


class SetupFlags:
    """A game and the flags that were given for it, as they were typed."""

    def __init__(self, game: str, flags: dict[str, str | bool]) -> None:
        self.game, self.flags = game, flags

    def new_game(self, players: int, **assumed: object) -> AnyState:
        """Return the first state that the flags ask for. `assumed` has settings with no flag."""
        game, recommended = GAMES[self.game], TERMINAL_GAMES[self.game].RECOMMENDED
        given = [s for s in GAME_SETTINGS[self.game].SETTINGS if s.name in self.flags]
        values = assumed | {setting.name: self._read(setting, players) for setting in given}
        base = recommended if self.flags.get("recommended") else game.options()
        options = {name: values.pop(name) for name in option_values(game.options) if name in values}
        return GAME_SETTINGS[self.game].set_up(players, options=evolve(base, **options), **values)

    def would_change(self, first: AnyState) -> bool:
        """Return whether the flags ask for a set-up other than that of this first state."""
        asked = self.new_game(first.players) if self.flags else first
        settings = GAME_SETTINGS[self.game].SETTINGS
        return any(s.value_in(asked) not in (None, s.value_in(first)) for s in settings)

    def _read(self, setting: Setting, players: int) -> object:
        text = str(self.flags[setting.name])
        if load := TERMINAL_GAMES[self.game].LOADERS.get(setting.name):
            return load(Path(text))
        try:
            return setting.read(text, count=players) if setting.by_seat else setting.read(text)
        except MonsterRulesError as error:
            raise InvalidSetupError(f"{flag_of(setting.name)}: {error}") from None


def flag_of(name: str) -> str:
    """Return the flag for a setting or an option: ``--card-count`` for ``card_count``."""
    return f"--{name.replace('_', '-')}"


def recommended_changes(game: str) -> dict[str, str | int]:
    """Return the recommended readings that are not the defaults, by option."""
    advised, values = TERMINAL_GAMES[game].RECOMMENDED, option_values(GAMES[game].options)
    chosen = {name: getattr(advised, name) for name in values}
    return {name: value for name, value in chosen.items() if value != values[name][0]}


def with_setup(command: Callable[..., None], game: str) -> Callable[..., None]:
    """Return the command with the game's flags in place of its first parameter, a `SetupFlags`."""
    own = list(inspect.signature(command).parameters.values())[1:]
    first, rest = list(_recommended_flag(game)), list(_setting_flags(game))

    def run(**given: str | bool) -> None:
        values = {flag.name: (given.pop(flag.name), flag.default) for flag in [*first, *rest]}
        flags = {name: value for name, (value, absent) in values.items() if value != absent}
        command(SetupFlags(game, flags), **given)

    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in [*first, *own, *rest]]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _recommended_flag(game: str) -> Iterator[inspect.Parameter]:
    same = " ".join(f"{flag_of(name)} {value}" for name, value in recommended_changes(game).items())
    text = f"The readings that we advise: {same or 'for this game, the defaults'}."
    yield _parameter(
        "recommended", Annotated[bool, typer.Option("--recommended", help=text)], False
    )


def _setting_flags(game: str) -> Iterator[inspect.Parameter]:
    options, known = GAMES[game].options, TERMINAL_GAMES[game]
    for setting in GAME_SETTINGS[game].SETTINGS:
        if setting.name in option_values(options):
            (default, text), *others = readings(options, setting.name).items()
            meanings = [f"{default} (the default): {text}", *(f"{v}: {t}" for v, t in others)]
            takes, text, panel = "READING", "\n\n".join(meanings), "Ambiguities"
        else:
            (takes, text), panel = known.FLAGS[setting.name], "Set-up"
        flag = typer.Option(help=text, metavar=takes, rich_help_panel=panel, show_default=False)
        yield _parameter(setting.name, Annotated[str | None, flag], None)


def _parameter(name: str, annotation: object, default: object) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, default=default, annotation=annotation)
