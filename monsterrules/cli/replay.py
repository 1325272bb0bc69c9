"""``monsterrules replay``."""

from pathlib import Path
from typing import Annotated

import typer

from monsterrules import render
from monsterrules.cli import advice
from monsterrules.cli.files import read_match
from monsterrules.cli.languages import Catalogue, read_catalogue
from monsterrules.cli.prompt import events_with_secrets
from monsterrules.cli.terminal import print_data
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actors import SPECTATOR
from monsterrules.formats.records import write_record
from monsterrules.words.narrator import GameFormatter


def replay(
    file: Annotated[Path, typer.Argument(help="A saved match, or a game record.")],
    seat: Annotated[
        int | None,
        typer.Option(help="Show what this seat saw, secrets included, or review this seat alone."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Tell every secret: each card drawn, and each pick.")
    ] = False,
    record: Annotated[bool, typer.Option("--record", help="Print a game record instead.")] = False,
    review: Annotated[
        bool, typer.Option("--review", help="List the costliest decisions instead.")
    ] = False,
    playouts: Annotated[
        int, typer.Option(min=1, help="For a review, the games to try from each decision.")
    ] = 100,
    translations: Catalogue = None,
) -> None:
    """Tell a saved game, with the clause behind each event."""
    if record and review:
        raise MonsterRulesError("Give --record or --review, not both.")
    if everything and seat is not None:
        raise MonsterRulesError("Give --all or --seat, not both.")
    match = read_match(file).match
    if record:
        print_data(write_record(match))
        return
    viewer, catalogue = SPECTATOR if seat is None else seat, read_catalogue(translations)
    view = match.view(viewer)
    formatter = GameFormatter(view, match.names, catalogue)
    if review:
        advice.review(match, seat, playouts, formatter)
        return
    for event in events_with_secrets(match) if everything else match.events(viewer):
        print(f"{formatter.say(event)} [{event.clause}]")
    shown = match.state if everything else view
    print()
    print(render.text(shown, names=match.names, translations=catalogue))
