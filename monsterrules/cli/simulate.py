"""``monsterrules simulate``."""

import json
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from multiprocessing import get_context
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from monsterrules import bots
from monsterrules.cli.setups import Setup


def simulate(
    setup: Setup,
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help="A bot for each seat: random, heuristic or search. By default, two heuristics.",
            show_default=False,
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Decides every game.")] = None,
    max_actions: Annotated[int, typer.Option(min=0, help="Where a game is cut off.")] = 2000,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes to use.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play many games between bots, and report who wins and how long it takes."""
    names = [name.lower() for name in players or ["heuristic"] * 2]
    seated, state = list(map(bots.by_name, names)), setup.new_game(len(names))
    pool = ProcessPoolExecutor(jobs, get_context("spawn")) if jobs > 1 else None
    console = Console(stderr=True)
    with (
        pool or nullcontext(),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Playing", total=games)
        report = bots.simulate(
            state,
            seated,
            games=games,
            seed=seed,
            max_actions=max_actions,
            executor=pool,
            progress=lambda done: bar.update(task, completed=done),
        )
    if as_json:
        print(json.dumps(report.to_dict(), indent=2))
    else:
        Console().print(_table(report, names))


def _table(report: bots.Report, names: list[str]) -> Table:
    table = Table(f"{report.games:,} games", "Result", "95% interval")
    wins = {f"Seat {seat} wins ({names[seat]})": share for seat, share in enumerate(report.shares)}
    rest = {"Ties": report.ties, "Stalemates": report.stalemates, "Unfinished": report.unfinished}
    for label, share in (wins | rest).items():
        table.add_row(label, f"{share.value:.1%}", f"{share.low:.1%} to {share.high:.1%}")
    length = report.length
    table.add_row(
        "Players' actions", f"{length.value:.1f}", f"{length.low:.1f} to {length.high:.1f}"
    )
    return table
