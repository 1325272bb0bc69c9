"""``monsterrules play``."""

from pathlib import Path
from typing import Annotated

import typer

from monsterrules.bots.playing import BOTS
from monsterrules.cli import session
from monsterrules.cli.languages import Catalogue, read_catalogue
from monsterrules.cli.play_prompt import PlayPrompt
from monsterrules.cli.players import names_of
from monsterrules.cli.setup_flags import SetupFlags
from monsterrules.cli.shell import command_line
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import listed
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match


def play(
    setup: SetupFlags,
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help=f"One for each seat: a person's name, or a bot ({listed(BOTS, 'or')}). "
            "By default you play the heuristic bot.",
            show_default=False,
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Decides every spin and draw.")] = None,
    save: session.Save = None,
    resume: session.Resume = None,
    translations: Catalogue = None,
) -> None:
    """Play at one keyboard, with people and bots."""
    names, catalogue = names_of(players or ["Player", "heuristic"]), read_catalogue(translations)
    autosave = None
    if resume:
        if seed is not None:
            raise InvalidSetupError(
                "A resumed game keeps its own set-up and seed: leave out --seed."
            )
        match, autosave = session.resumed(resume, save, setup, "play")
        match = _with_names(match, names if players else None, resume)
    else:
        match = Match.start(setup.new_game(len(names)), seed=seed, names=names)
    prompt = PlayPrompt(match, catalogue)
    has_people = not all(prompt.bots)
    if not autosave and (save or has_people):
        autosave = session.file_for(save, setup.game)
    if has_people and not resume:
        session.offer_recommended(setup, prompt.formatter)
    try:
        match = session.run_saving(match, autosave, prompt.next_action, prompt.formatter)
    finally:
        prompt.hide_secrets()
    if match.outcome:
        prompt.show_the_end(match)
    session.say_how_to_go_on(match, autosave, prompt.formatter)


def _with_names(match: Match[AnyState], names: list[str] | None, path: Path) -> Match[AnyState]:
    """Return a resumed match with its players' names. Names on the command line replace them."""
    players = match.state.players
    if names is None and match.names:
        return match
    if names is None or len(names) != players:
        seats = ["Ann", *["heuristic"] * (players - 1)]
        example = command_line("play", match.state.game, *seats, "--resume", path)
        why = "has its own players, so list none. Or:" if match.names else "does not say who plays."
        raise InvalidSetupError(f"{path} {why} List all {players} seats again, such as: {example}")
    return match.rename(names)
