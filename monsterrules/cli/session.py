"""What `play` and `referee` share: beginning or resuming a match, and keeping it saved."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from monsterrules.cli.autosave import Autosave, new_file
from monsterrules.cli.files import read_match
from monsterrules.cli.setup_flags import SetupFlags, recommended_changes
from monsterrules.cli.shell import command_line
from monsterrules.cli.terminal import say
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.safe_file import SafeFile
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core.state import AnyState
from monsterrules.games import GAMES
from monsterrules.hosting.match import Match

Save: TypeAlias = Annotated[
    Path | None, typer.Option(help="A new file to save to after each action.", metavar="FILE")
]
Resume: TypeAlias = Annotated[
    Path | None, typer.Option(help="A save or a record to go on from.", metavar="FILE")
]


def file_for(save: Path | None, game: str) -> Autosave:
    """Return the new file that ``--save`` names, or else one with a free name."""
    if save and save.exists():
        raise InvalidSetupError(f"{save} exists. Go on with it by --resume, or choose a new file.")
    return Autosave(SafeFile(save) if save else new_file(Path(f"{game}.json")))


def resumed(
    path: Path, save: Path | None, setup: SetupFlags, command: str
) -> tuple[Match[AnyState], Autosave | None]:
    """Return the match in a file, and that file if it is the one to save to.

    A record is not written over, unless ``--save`` names it too.
    """
    match, file, is_save = read_match(path)
    if match.state.game != setup.game:
        raise InvalidSetupError(f"{path} is a game of {match.state.game}, not {setup.game}.")
    if setup.would_change(match.states()[0]):
        raise InvalidSetupError("A resumed game keeps its own set-up: leave out those flags.")
    if command != (right := "referee" if match.manual_chance else "play"):
        why = "needs a referee to enter chance" if match.manual_chance else "plays its own chance"
        raise InvalidSetupError(f"{path} {why}. Use: {command_line(right, '--resume', path)}")
    saves_there = save.exists() and save.samefile(path) if save else is_save
    return match, Autosave(file, match) if saves_there else None


def offer_recommended(setup: SetupFlags, formatter: MessageFormatter) -> None:
    """Tell of the recommended readings, unless some readings were chosen."""
    readings = GAMES[setup.game].options.readings()
    changes, is_chosen = recommended_changes(setup.game), "recommended" in setup.flags
    if not changes or setup.flags.keys() & readings.keys():
        return
    if is_chosen:
        say(formatter.gettext("The recommended rules are in force:"))
    else:
        advice = formatter.gettext(
            "For a better game, start with {flag}. It brings in these rules:", flag="--recommended"
        )
        say(advice)
    for name, value in changes.items():
        say(formatter.gettext(readings[name][value]), indent=2)
    print()


@contextmanager
def interruptible() -> Iterator[None]:
    """Treat being told to end, or losing the terminal, as Ctrl-C."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handled = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in handled:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def run_saving(
    match: Match[AnyState],
    autosave: Autosave | None,
    step: Callable[[Match[AnyState]], Match[AnyState] | None],
    formatter: MessageFormatter,
) -> Match[AnyState]:
    """Take steps, saving after each, until there is none or the user leaves. Return the match."""
    if autosave:
        autosave.save(match, formatter)  # a wrong path is refused before there is a move to lose
    try:
        with interruptible():
            while (after := step(match)) is not None:
                match = after
                if autosave:
                    autosave.save_or_warn(match, formatter)
    except (KeyboardInterrupt, EOFError):
        print()
    finally:
        if autosave:
            autosave.save_on_leaving(match, formatter)
    return match


def say_how_to_go_on(
    match: Match[AnyState], autosave: Autosave | None, formatter: MessageFormatter
) -> None:
    """Print the command that resumes the saved game or, if it is over, replays it."""
    if autosave and match.outcome:
        say(formatter.gettext("To see it again:"))
        print(command_line("replay", autosave.file.path))
    elif autosave:
        say(formatter.gettext("Saved. To go on:"))
        command = "referee" if match.manual_chance else "play"
        print(command_line(command, match.state.game, "--resume", autosave.file.path))
