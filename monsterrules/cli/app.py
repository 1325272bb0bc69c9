"""The commands, put together."""

import json
import platform
import sys
from collections.abc import Callable
from importlib import metadata
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from monsterrules.cli import play, referee, replay, rule, serve, simulate
from monsterrules.cli.files import read_match
from monsterrules.cli.languages import Catalogue
from monsterrules.cli.session import Resume
from monsterrules.cli.setup_flags import SetupFlags, with_setup
from monsterrules.cli.terminal import prepare_streams, print_data
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.words import printable
from monsterrules.formats import json_schema
from monsterrules.games import GAMES


class _Command(TyperCommand):
    """A command whose help shows no ``<bool>`` after a flag, as if the flag took a value."""

    def get_params(self, ctx: Any) -> list[Any]:  # Typer keeps these two types private
        parameters = super().get_params(ctx)
        for parameter in parameters:
            if getattr(parameter, "is_flag", False):
                parameter.metavar = ""
        return parameters


class _Group(TyperGroup, _Command):
    """A group that lists its own groups first, as they are what most people want."""

    def list_commands(self, ctx: object) -> list[str]:
        return sorted(self.commands, key=lambda name: not isinstance(self.commands[name], _Group))


def schema() -> None:
    """Print the JSON Schema of views, events, choices, refusals, updates and saves."""
    print_data(json.dumps(json_schema(), indent=2) + "\n")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        python = f"Python {platform.python_version()} on {platform.system()}"
        print(f"monsterrules {metadata.version('monsterrules')} ({python})")
        raise typer.Exit


def _flags_before_a_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def _for_each_game(command: Callable[..., None]) -> typer.Typer:
    """Return a group that has the command once for each game, with that game's flags."""
    group = typer.Typer(cls=_Group, help=command.__doc__, no_args_is_help=True)
    for name, game in GAMES.items():
        summary = f"{game.title}, for {game.players[0]} to {game.players[-1]} players."
        register = group.command(name, cls=_Command, help=summary)
        register(with_setup(command, name))
    return group


def _resumable(command: Callable[..., None]) -> typer.Typer:
    """Return such a group, which also takes ``--resume`` with no game, since a save knows it."""
    group = _for_each_game(command)

    @group.callback(invoke_without_command=True)
    def resumed(ctx: typer.Context, resume: Resume = None, translations: Catalogue = None) -> None:
        if not ctx.invoked_subcommand:
            if resume is None:
                ctx.fail(f"Name a game ({', '.join(GAMES)}), or give --resume.")
            game = read_match(resume).match.state.game
            command(SetupFlags(game, {}), resume=resume, translations=translations)
        elif (
            resume or getattr(ctx.get_parameter_source("translations"), "name", "") == "COMMANDLINE"
        ):
            ctx.fail("Put the flags after the game's name.")

    return group


def build() -> typer.Typer:
    """Return the Typer app with all its commands."""
    app = typer.Typer(
        cls=_Group,
        help="Play, referee and look up Monster in My Pocket (pocket) and I've Created a Monster "
        "(created).\n\nTo begin: monsterrules play pocket --recommended",
        callback=_flags_before_a_command,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # a traceback with locals would show hands and the seed
    )
    app.add_typer(_resumable(play.play), name="play")
    app.add_typer(_resumable(referee.referee), name="referee")
    app.add_typer(_for_each_game(simulate.simulate), name="simulate")
    for command in serve.serve, replay.replay, rule.rule, schema:
        app.command(cls=_Command)(command)
    return app


def run() -> None:
    """Run the command line. A user's mistake ends it with a message, not a traceback."""
    prepare_streams()
    try:
        # Otherwise, on Windows, "game[1].json" is a pattern that opens game1.json.
        build()(prog_name="monsterrules", windows_expand_args=False)
    except (MonsterRulesError, OSError) as error:
        sys.exit(f"monsterrules: {printable(str(error))}")
