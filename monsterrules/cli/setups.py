"""Each game's set-up as flags, shared by `play` and `simulate`."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from monsterrules import created, pocket
from monsterrules.core.options import option_values, readings
from monsterrules.core.state import AnyState


def _pocket(
    players: int,
    options: pocket.Options,
    card_count: Annotated[
        int | None, typer.Option(help="Cards to lay. Fewer make a shorter game.")
    ] = None,
    board: Annotated[Path | None, typer.Option(help="A file with your own board.")] = None,
    deck: Annotated[Path | None, typer.Option(help="A CSV file with your own cards.")] = None,
) -> AnyState:
    """Monster in My Pocket, the board game, for 2 to 4."""
    return pocket.new_game(
        players,
        options=options,
        card_count=card_count,
        board=pocket.load_board(board) if board else pocket.BOARD,
        deck=pocket.load_deck(deck) if deck else pocket.DECK,
    )


def _created(
    players: int,
    options: created.Options,
    version: Annotated[str, typer.Option(help="A: any six parts win. B: they must match.")] = "A",
) -> AnyState:
    """I've Created a Monster, the card game, for 2 to 6."""
    letter: Any = version.upper()
    return created.new_game(players, options=options, version=letter)


GAMES: dict[str, Callable[..., AnyState]] = {"pocket": _pocket, "created": _created}
OPTIONS: dict[str, Any] = {"pocket": pocket.Options, "created": created.Options}


class Setup:
    """A game and the flags that were given for it."""

    def __init__(self, game: str, flags: dict[str, Any]) -> None:
        self.game, self.flags = game, flags

    def new_game(self, players: int) -> AnyState:
        kind, flags = OPTIONS[self.game], dict(self.flags)
        options = {name: flags.pop(name) for name in option_values(kind) if name in flags}
        return GAMES[self.game](players, kind(**options), **flags)


def with_setup(command: Callable[..., None], game: str) -> Callable[..., None]:
    """The command with the game's flags in place of its first parameter, a `Setup`."""
    own = list(inspect.signature(command).parameters.values())[1:]
    flags = [*list(inspect.signature(GAMES[game]).parameters.values())[2:], *_option_flags(game)]

    def run(**given: Any) -> None:
        values = {flag.name: given.pop(flag.name) for flag in flags}
        changed = {f.name: values[f.name] for f in flags if values[f.name] != f.default}
        command(Setup(game, changed), **given)

    run.__signature__ = inspect.Signature([*own, *flags])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *flags]}
    return run


def _option_flags(game: str) -> list[inspect.Parameter]:
    flags = []
    for name, (default, *_) in option_values(OPTIONS[game]).items():
        meanings = "\n\n".join(
            f"{value}: {text}" for value, text in readings(OPTIONS[game], name).items()
        )
        flag = typer.Option(help=meanings, metavar="READING", rich_help_panel="Ambiguities")
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        flags.append(
            inspect.Parameter(
                name, kind, default=default, annotation=Annotated[type(default), flag]
            )
        )
    return flags
