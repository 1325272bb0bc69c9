"""What `play` and `referee` share: beginning or resuming a match, and keeping it saved."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer
from attrs import evolve

from monsterrules.cli.files import read_match, save_match
from monsterrules.cli.setup_flags import SetupFlags, recommended_changes
from monsterrules.cli.shell import command_line
from monsterrules.cli.terminal import say
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.options import option_values, readings
from monsterrules.core.state import AnyState
from monsterrules.games import GAMES
from monsterrules.hosting.match import Match, first_state
from monsterrules.hosting.player_names import to_names
from monsterrules.narration.formatter import MessageFormatter

Save: TypeAlias = Annotated[
    Path | None, typer.Option(help="A new file to save to after each action.", metavar="FILE")
]
Resume: TypeAlias = Annotated[
    Path | None, typer.Option(help="A save or a record to go on from.", metavar="FILE")
]


def check_new(save: Path | None, resume: Path | None) -> None:
    if save and save.exists() and not (resume and save.samefile(resume)):
        raise InvalidSetupError(f"{save} exists. Go on with it by --resume, or choose a new file.")


def resumed(path: Path, setup: SetupFlags, command: str) -> tuple[Match[AnyState], Path | None]:
    """The match, and where to save it: a record is never written over."""
    match, is_save = read_match(path)
    if match.state.game != setup.game:
        raise InvalidSetupError(f"{path} is a game of {match.state.game}, not {setup.game}.")
    if setup.would_change(first_state(match)):
        raise InvalidSetupError("A resumed game keeps its own set-up: leave out those flags.")
    if command != (right := "referee" if match.manual_chance else "play"):
        why = "needs a referee to enter chance" if match.manual_chance else "plays its own chance"
        raise InvalidSetupError(f"{path} {why}. Use: {command_line(right, '--resume', path)}")
    return match, path if is_save else None


def renamed(match: Match[AnyState], names: Sequence[str]) -> Match[AnyState]:
    return evolve(match, names=to_names(names, match.state.players))


def offer_recommended(setup: SetupFlags, formatter: MessageFormatter) -> None:
    """Tell of the recommended readings, unless some readings were chosen."""
    options = GAMES[setup.game].options
    changes, is_chosen = recommended_changes(setup.game), "recommended" in setup.flags
    if not changes or setup.flags.keys() & option_values(options):
        return
    if is_chosen:
        say(formatter.gettext("The recommended rules are in force:"))
    else:
        advice = formatter.gettext(
            "For a better game, start with {flag}. It brings in these rules:", flag="--recommended"
        )
        say(advice)
    for name, value in changes.items():
        say(formatter.gettext(readings(options, name)[value]), indent=2)
    print()


@contextmanager
def interruptible() -> Iterator[None]:
    """Being told to end, or losing the terminal, is taken as Ctrl-C."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heard = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in heard:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in heard:
            signal.signal(number, signal.SIG_DFL)


def run_saving(
    match: Match[AnyState],
    path: Path | None,
    step: Callable[[Match[AnyState]], Match[AnyState] | None],
) -> Match[AnyState]:
    """Take steps, saving after each, until there is none or the user leaves."""
    try:
        with interruptible():
            while True:
                if path:
                    save_match(match, path)
                if (after := step(match)) is None:
                    return match
                match = after
    except (KeyboardInterrupt, EOFError):
        if path:
            save_match(match, path)
        print()
        return match


def say_how_to_go_on(
    match: Match[AnyState], path: Path | None, formatter: MessageFormatter
) -> None:
    if path and match.outcome:
        say(formatter.gettext("To see it again:"))
        print(command_line("replay", path))
    elif path:
        say(formatter.gettext("Saved. To go on:"))
        command = "referee" if match.manual_chance else "play"
        print(command_line(command, match.state.game, "--resume", path))
