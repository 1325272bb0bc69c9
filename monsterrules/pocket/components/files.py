"""The bundled board, deck and spinner, and users' own from files. All of the game's I/O is here."""

import os
import pkgutil
from collections.abc import Callable
from typing import Final, TypeVar

from monsterrules.core.errors import FormatError
from monsterrules.core.limits import MAX_COMPONENT_BYTES
from monsterrules.core.rulebook import implements
from monsterrules.core.words import printable, quote
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.board_file import parse_board
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.components.deck_file import parse_deck
from monsterrules.pocket.components.spinner import Sector, parse_spinner

T = TypeVar("T")


@implements("pocket.board.territories", "pocket.board.specials")
def load_board(path: str | os.PathLike[str]) -> Board:
    """Read a file with `parse_board`. A file that cannot be opened raises `OSError`."""
    return _load(path, parse_board)


@implements("pocket.card.ratings")
def load_deck(path: str | os.PathLike[str]) -> Deck:
    """Read a file with `parse_deck`. A file that cannot be opened raises `OSError`."""
    return _load(path, parse_deck)


def _load(path: str | os.PathLike[str], parse: Callable[[bytes], T]) -> T:
    if not isinstance(path, str | os.PathLike):
        raise FormatError(f"Expected the path of a file, not {quote(path)}.")
    with open(path, "rb") as file:
        data = file.read(MAX_COMPONENT_BYTES + 1)
    try:
        return parse(data)
    except FormatError as error:
        fault = str(error).partition(" For a path")[0]
        raise FormatError(f"{printable(os.fsdecode(path))}: {fault}", line=error.line) from None


def _bundled(name: str) -> bytes:
    return pkgutil.get_data(__name__, f"data/{name}") or b""


BOARD: Final[Board] = parse_board(_bundled("board.txt"))
DECK: Final[Deck] = parse_deck(_bundled("deck.csv"))
SPINNER: Final[tuple[Sector, ...]] = parse_spinner(_bundled("spinner.txt"))
