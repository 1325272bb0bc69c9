"""``monsterrules referee``: keeping the rules for a game at a real table."""

from typing import Annotated

import typer

from monsterrules.cli import session
from monsterrules.cli.languages import Catalogue, read_catalogue
from monsterrules.cli.referee.games import REFEREED_GAMES
from monsterrules.cli.referee.prompt import RefereePrompt
from monsterrules.cli.setup_flags import SetupFlags
from monsterrules.cli.terminal import say
from monsterrules.hosting.match import Match, contents_of


def referee(
    setup: SetupFlags,
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help="The players' names in order, or how many they are. By default, two.",
            show_default=False,
        ),
    ] = None,
    save: session.Save = None,
    resume: session.Resume = None,
    translations: Catalogue = None,
) -> None:
    """Keep the rules for a game at a real table. You type what happens."""
    catalogue = read_catalogue(translations)
    names, count = players, len(players) if players else 2
    if players and count == 1 and players[0].isdecimal() and len(players[0]) < 4:
        names, count = None, int(players[0])
    autosave = None
    if resume:
        match, autosave = session.resumed(resume, save, setup, "referee")
        match = match.rename(names) if names else match
    else:
        first = setup.new_game(count, **REFEREED_GAMES[setup.game].ASSUMED)
        match = Match.start(first, manual_chance=True, names=names)
    prompt = RefereePrompt(match, catalogue)
    autosave = autosave or session.file_for(save, setup.game)
    if resume:
        prompt.recap(match)
    else:
        session.offer_recommended(setup, prompt.formatter)
        for sentence in prompt.game.welcome(match.state, prompt.formatter):
            say(sentence)
    is_stopped = contents_of(match).stopped  # any other end may be a mistake, and can be undone
    step = (lambda match: None) if is_stopped else prompt.next_entry
    if not is_stopped:
        say(prompt.formatter.gettext("Type what happens at the table. 'help' tells how."))
    match = session.run_saving(match, autosave, step, prompt.formatter)
    session.say_how_to_go_on(match, autosave, prompt.formatter)
