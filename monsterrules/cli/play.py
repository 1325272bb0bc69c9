"""``monsterrules play``: seating the players, saving and resuming."""

import shlex
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import typer

from monsterrules.bots.playing import BOTS
from monsterrules.cli.files import read_match, save_match, unused_path
from monsterrules.cli.keyboard import Keyboard
from monsterrules.cli.setups import Setup
from monsterrules.core.errors import InvalidSetupError
from monsterrules.core.words import printable
from monsterrules.match import Match

_BOTS_ONLY_LIMIT = 5000


def play(
    setup: Setup,
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help="One for each seat: a person's name, or a bot (random, heuristic or search). "
            "By default you play the heuristic bot.",
            show_default=False,
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Decides every spin and draw.")] = None,
    save: Annotated[
        Path | None, typer.Option(help="A new file to save to after each action.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(help="A save or a record to go on from.")] = None,
) -> None:
    """Play at one keyboard, with people and bots."""
    seats = players or ["Player", "heuristic"]
    _check_names(seats)
    people = any(seat.lower() not in BOTS for seat in seats)
    if save and save.exists() and save != resume:
        raise InvalidSetupError(f"{save} exists. Go on with it by --resume, or choose a new file.")
    if resume:
        match, is_save = _resumed(resume, setup, seed)
        if len(players or ()) != match.state.players:
            raise InvalidSetupError(
                f"A save does not say who plays. List all {match.state.players} seats again, such "
                f"as: monsterrules play {setup.game} Ann heuristic --resume {resume}"
            )
        save = save or (resume if is_save else None)
    else:
        limit = None if people else _BOTS_ONLY_LIMIT
        match = Match.start(setup.new_game(len(seats)), seed=seed, max_actions=limit)
    _run(match, seats, save or (unused_path(setup.game) if people else None))


def _check_names(seats: list[str]) -> None:
    people = [seat.lower() for seat in seats if seat.lower() not in BOTS]
    for name in people:
        if people.count(name) > 1:
            raise InvalidSetupError(f"Two people are called {name}.")
        for bot in get_close_matches(name, BOTS, cutoff=0.9):
            raise InvalidSetupError(f"{name} is too like the bot {bot} to be a person's name.")


def _resumed(path: Path, setup: Setup, seed: int | None) -> tuple[Match[Any], bool]:
    if setup.flags or seed is not None:
        raise InvalidSetupError(
            "A resumed game keeps its own set-up and seed: leave out those flags."
        )
    match, is_save = read_match(path)
    if match.state.game != setup.game:
        raise InvalidSetupError(f"{path} is a game of {match.state.game}, not {setup.game}.")
    if match.manual_chance:
        raise InvalidSetupError(f"{path} needs a referee to enter chance, which play cannot do.")
    return match, is_save


def _run(match: Match[Any], seats: list[str], path: Path | None) -> None:
    keyboard = Keyboard(seats)
    try:
        while True:
            if path:
                save_match(match, path)
            if match.outcome:
                break
            match = keyboard.next_action(match)
    except (KeyboardInterrupt, EOFError):
        keyboard.hide_secrets()
        if path:
            save_match(match, path)
            again = ["monsterrules", "play", match.state.game, *seats, "--resume", str(path)]
            print(f"\nSaved. To go on:\n{printable(shlex.join(again))}")
        return
    keyboard.show_the_end(match)
    if path:
        print(f"To see it again:\nmonsterrules replay {printable(shlex.quote(str(path)))}")
