"""Refusing a board and spinner with which a game could never end."""

from collections.abc import Iterable, Mapping

from monsterrules.core.errors import InvalidSetupError
from monsterrules.core.rulebook import implements
from monsterrules.pocket.components.board import Board
from monsterrules.pocket.rules.atlas import Atlas

Moves = Mapping[str, set[str]]


@implements("pocket.setup.finishable")
def check_finishable(board: Board, atlas: Atlas, numbers: Iterable[int]) -> None:
    """A lone leader must be able to reach every plain space from wherever it may come to stand."""
    plain = board.names("plain")
    moves: dict[str, set[str]] = {name: set() for name in board.spaces}
    for number in sorted(numbers):
        for name in board.spaces:
            moves[name].update(atlas[name, number].ways)
        # The low numbers, which are cheap to list, nearly always settle it.
        if not _stranded(moves, set(board.spaces), plain):
            return
    stands = _reached(moves, [board.start, *board.names("field")])
    if gap := _stranded(moves, stands, plain):
        raise InvalidSetupError(
            f"This board can never be cleared with this spinner and these options: a leader on "
            f"{gap[0]} can never land on {gap[1]}. [pocket.setup.finishable]"
        )


def _stranded(moves: Moves, origins: set[str], plain: tuple[str, ...]) -> tuple[str, str] | None:
    """An origin and a plain space that it never reaches. If all do, they can go by one hub."""
    hub = plain[0]
    back: dict[str, set[str]] = {name: set() for name in moves}
    for origin, ends in moves.items():
        for end in ends:
            back[end].add(origin)
    if cut_off := origins - _reached(back, [hub]):
        return min(cut_off), hub
    missed = set(plain) - _reached(moves, [hub])
    return (hub, min(missed)) if missed else None


def _reached(moves: Moves, origins: list[str]) -> set[str]:
    found, queue = set(origins), list(origins)
    for name in queue:
        queue += moves[name] - found
        found |= moves[name]
    return found
