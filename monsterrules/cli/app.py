"""The commands, put together."""

import io
import sys

import typer

from monsterrules.cli import play, replay, rule, serve, simulate
from monsterrules.cli.setups import GAMES, with_setup
from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.words import printable

app = typer.Typer(
    help="Play and look up Monster in My Pocket (pocket) and I've Created a Monster (created).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # a traceback with locals would show hands and the seed
)

for _command in play.play, simulate.simulate:
    _group = typer.Typer(help=_command.__doc__, no_args_is_help=True)
    for _name, _game in GAMES.items():
        _group.command(_name, help=_game.__doc__)(with_setup(_command, _name))
    app.add_typer(_group, name=_command.__name__)
app.command()(replay.replay)
app.command()(rule.rule)
app.command()(serve.serve)


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console may lack a name's letters
    try:
        app(prog_name="monsterrules")
    except (MonsterRulesError, OSError) as error:
        sys.exit(f"monsterrules: {printable(str(error))}")
