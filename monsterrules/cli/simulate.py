"""``monsterrules simulate``."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from multiprocessing import get_context
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from monsterrules import bots
from monsterrules.bots.playing import BOTS
from monsterrules.cli.games import TERMINAL_GAMES
from monsterrules.cli.setup_flags import SetupFlags, settings_with_flags
from monsterrules.cli.terminal import print_data
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.words import listed

_MOST_JOBS_ON_WINDOWS = 61


def simulate(
    setup: SetupFlags,
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help=f"A bot for each seat: {listed(BOTS, 'or')}. By default, two heuristics.",
            show_default=False,
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Decides every game.")] = None,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots on by one seat for each game.")
    ] = False,
    versus: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FLAG=VALUE",
            help="Compare with a second set-up, on the same seeds. Give it for each thing that "
            "differs: a flag of the set-up, as in first=1, or recommended, or bots=expert,random.",
            show_default=False,
        ),
    ] = None,
    max_actions: Annotated[int, typer.Option(min=0, help="Where a game is cut off.")] = 2000,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes to use.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play many games between bots, and report who wins and how long it takes."""
    names = [name.lower() for name in players or ["heuristic"] * 2]
    sides = [(setup, names), *([_second_setup(setup, names, versus)] if versus else [])]
    tables = [(each.new_game(len(seats)), [*map(bots.by_name, seats)]) for each, seats in sides]
    jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, get_context("spawn")) if jobs > 1 else None
    console = Console(stderr=True)
    with (
        pool or nullcontext(),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Playing", total=games)
        play = partial(bots.compare, *tables) if versus else partial(bots.simulate, *tables[0])
        found: bots.Report | bots.Comparison = play(
            games=games,
            seed=seed,
            max_actions=max_actions,
            executor=pool,
            progress=lambda done: bar.update(task, completed=done),
            rotate=rotate,
        )
    if as_json:
        print_data(json.dumps(found.to_dict(), indent=2) + "\n")
    else:
        pairs = zip(*(seats for _, seats in sides), strict=False)
        Console().print(_table(found, [", then ".join(dict.fromkeys(p)) for p in pairs], rotate))


def _second_setup(
    setup: SetupFlags, names: list[str], changes: list[str]
) -> tuple[SetupFlags, list[str]]:
    flags = dict(setup.flags)
    valid = ["bots", "recommended", TERMINAL_GAMES[setup.game].SEAT_FLAG]
    valid += [setting.name for setting in settings_with_flags(setup.game)]
    for change in changes:
        typed, _, value = change.lstrip("-").partition("=")
        flag = check_one_of(typed.replace("-", "_"), valid, "--versus", InvalidSetupError)
        if bool(value) == (flag == "recommended"):
            wanted = "takes no value" if value else f"needs a value, as in {flag}=VALUE"
            raise InvalidSetupError(f"--versus {flag} {wanted}.")
        if flag == "bots":
            names = value.lower().replace(",", " ").split()
        else:
            flags[flag] = value or True
    return SetupFlags(setup.game, flags), names


def _table(found: bots.Report | bots.Comparison, names: list[str], rotate: bool) -> Table:
    if isinstance(found, bots.Report):
        reports, headings, sign = [found], ["Result"], ""
    else:
        reports = [found.first, found.second, found.difference]
        headings, sign = ["As given", "Versus", "Difference"], "+"
    table = Table(f"{reports[0].games:,} games", *headings, "95% interval")
    rows = [_rows(report, names, rotate) for report in reports]
    for label, (last, form) in rows[-1].items():
        value, low, high = (f"{x:{sign}{form}}" for x in (last.value, last.low, last.high))
        earlier = [f"{row[label][0].value:{form}}" for row in rows[:-1]]
        table.add_row(label, *earlier, value, f"{low} to {high}")
    return table


def _rows(
    report: bots.Report, names: list[str], rotate: bool
) -> dict[str, tuple[bots.Estimate, str]]:
    shares = {
        f"{'Bot' if rotate else 'Seat'} {number} wins ({name})": report.bot_shares[number]
        for number, name in enumerate(names)
    }
    if rotate:
        shares |= {f"Seat {seat} wins": share for seat, share in enumerate(report.shares)}
    shares |= {
        "Ties": report.ties,
        "Stalemates": report.stalemates,
        "Unfinished": report.unfinished,
    }
    sizes = {"Players' actions": (report.length, ".1f"), "Turns": (report.turns, ".1f")}
    return {label: (share, ".1%") for label, share in shares.items()} | sizes
