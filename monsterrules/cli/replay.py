"""``monsterrules replay``."""

from pathlib import Path
from typing import Annotated

import typer

from monsterrules.cli.files import read_match
from monsterrules.core.actors import SPECTATOR
from monsterrules.formats.records import write_record


def replay(
    file: Annotated[Path, typer.Argument(help="A saved match, or a game record.")],
    seat: Annotated[
        int | None, typer.Option(help="Show what this seat saw, secrets included.")
    ] = None,
    record: Annotated[bool, typer.Option("--record", help="Print a game record instead.")] = False,
) -> None:
    """Tell a saved game, with the clause behind each event."""
    match, _ = read_match(file)
    if record:
        print(write_record(match), end="")
        return
    viewer = SPECTATOR if seat is None else seat
    for event in match.events(viewer):
        print(f"{event} [{event.clause}]")
    print(f"\n{match.view(viewer)}")
