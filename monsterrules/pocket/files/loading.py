"""Loading a board or a deck from a file. All of the game's I/O is here."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from monsterrules.common.errors import FormatError
from monsterrules.common.limits import MAX_COMPONENT_BYTES
from monsterrules.common.words import printable, quote
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.components.cards import Deck
from monsterrules.pocket.files.board_file import parse_board
from monsterrules.pocket.files.deck_file import parse_deck

T = TypeVar("T")


@implements("pocket.board.territories", "pocket.board.specials")
def load_board(path: str | os.PathLike[str]) -> Board:
    """Return the board in the file at a path, as `parse_board` reads it.

    >>> with open("board.txt", "w") as file:
    ...     print(pocket.BOARD, file=file)
    >>> pocket.load_board("board.txt")
    <pocket.Board: 9 by 9>

    :raises OSError: If the file cannot be opened.
    :raises FormatError: If anything in it is unclear. The message names the file and the row.
    """
    return _load(path, parse_board)


@implements("pocket.card.ratings")
def load_deck(path: str | os.PathLike[str]) -> Deck:
    r"""Return the deck in the file at a path, as `parse_deck` reads it.

    >>> with open("deck.csv", "w") as file:
    ...     print("name\nTengu\nYeti", file=file)
    >>> pocket.load_deck("deck.csv")
    <pocket.Deck: 2 cards>

    :raises OSError: If the file cannot be opened.
    :raises FormatError: If anything in it is unclear. The message names the file and the row.
    """
    return _load(path, parse_deck)


def _load(path: str | os.PathLike[str], parse: Callable[[bytes], T]) -> T:
    try:
        # A file's own bytes are more likely here than a path in bytes.
        with open(Path(path), "rb") as file:
            data = file.read(MAX_COMPONENT_BYTES + 1)
    except (TypeError, ValueError):
        raise FormatError(f"Expected the path of a file, not {quote(path)}.") from None
    try:
        return parse(data)
    except FormatError as error:
        raise FormatError(f"{printable(os.fsdecode(path))}: {error}", line=error.line) from None
