"""``monsterrules referee``: keeping the rules for a game at a real table.

A game's file here has all that `plain` has.
"""

from typing import Annotated

import typer

from monsterrules.cli import session
from monsterrules.cli.files import unused_path
from monsterrules.cli.languages import Catalogue, read_catalogue
from monsterrules.cli.referee.prompt import Table, habits
from monsterrules.cli.setup_flags import Setup
from monsterrules.cli.terminal import say
from monsterrules.hosting.match import Match


def referee(
    setup: Setup,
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
    names, count, catalogue = players, len(players or "12"), read_catalogue(translations)
    if players and count == 1 and players[0].isdecimal() and len(players[0]) < 4:
        names, count = None, int(players[0])
    session.check_new(save, resume)
    if resume:
        match, own_file = session.resumed(resume, setup, "referee")
        match, save = session.renamed(match, names) if names else match, save or own_file
    else:
        first = setup.new_game(count, **habits(setup.game).ASSUMED)
        match = Match.start(first, manual_chance=True, names=names)
    table, save = Table(match, catalogue), save or unused_path(setup.game)
    if resume:
        table.recap(match)
    else:
        session.offer_recommended(setup, table.formatter)
        for sentence in table.game.welcome(match.state, table.formatter):
            say(sentence)
    say(table.formatter.gettext("Type what happens at the table. 'help' tells how."))
    session.take_leave(session.kept_saved(match, save, table.next_entry), save, table.formatter)
