"""The board: its spaces, and what makes a grid a board."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import Final, Literal, TypeAlias, get_args

from attrs import field, frozen

from monsterrules.common.checks import check_list, check_one_of, check_type
from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.words import counted, listed, quote
from monsterrules.pocket.clauses import implements

Territory: TypeAlias = Literal["volcano", "swamp", "ice", "city"]
"""One of the four regions of the board. A card has a rating for each."""
Kind: TypeAlias = Literal["plain", "start", "mouth", "field", "transporter"]

TERRITORIES: Final[tuple[Territory, ...]] = ("volcano", "swamp", "ice", "city")
"""The four territories, in the order in which a card lists its ratings."""
MAX_SIDE: Final = len(ascii_lowercase)
NO_SPACE: Final = "."

_LETTERS: dict[str, Territory] = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city"}
_MARKS: dict[str, Kind] = {"": "plain", "o": "mouth", "f": "field", "t": "transporter"}
_TUNNELS = {"ice": "volcano", "volcano": "ice", "swamp": "city", "city": "swamp"}

CELLS: Final[Mapping[str, tuple[Territory | None, Kind]]] = {
    "*": (None, "start"),
    **{
        letter + mark: (territory, kind)
        for letter, territory in _LETTERS.items()
        for mark, kind in _MARKS.items()
    },
}


@frozen
class Space:
    """One space of a board, as `Board.spaces` has it."""

    name: str
    """Its name, as in a spreadsheet: ``a1`` is top left."""
    column: int
    """Its column, counted from 0 at the left."""
    row: int
    """Its row, counted from 0 at the top."""
    territory: Territory | None
    """The territory in which it lies. Only the start has None."""
    kind: Kind
    """``"plain"``, ``"start"``, a tunnel's ``"mouth"``, a ``"field"`` or a ``"transporter"``."""
    far_mouth: str | None
    """For a tunnel's mouth, the name of the space at the other end. Otherwise None."""


@frozen
class BoardJson:
    """A board as a view's dict has it."""

    grid: tuple[str, ...]
    """The rows of a board file."""
    spaces: Mapping[str, Space]
    """Every space by name, row by row."""


@frozen
class Step:
    """One space of a route. A jump is two steps: onto the near mouth, then to the far one."""

    space: str
    """The name of the space that the leader enters."""
    jumped: bool = False
    """Whether the leader got here through a tunnel."""


@frozen(repr=False, cache_hash=True)
class Board:
    """A board: a grid of spaces in four territories. `BOARD` is the default one.

    Make your own with `parse_board` or `load_board`. ``str(board)`` is text that they read.

    >>> pocket.BOARD.start, pocket.BOARD.spaces["c3"].far_mouth
    ('e5', 'g7')
    """

    _grid: tuple[tuple[str, ...], ...]
    spaces: Mapping[str, Space] = field(init=False, eq=False)
    """Every space by name, row by row."""
    _names: Mapping[str, tuple[str, ...]] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "spaces", spaces := _spaces(self._grid))
        names = {k: tuple(sorted(n for n in spaces if spaces[n].kind == k)) for k in get_args(Kind)}
        object.__setattr__(self, "_names", names)
        _check_connected(self)

    @property
    def start(self) -> str:
        """The name of the space on which all leaders begin."""
        return self.names("start")[0]

    def names(self, kind: Kind) -> tuple[str, ...]:
        """Return the sorted names of the spaces whose `Space.kind` is this.

        :raises MonsterRulesError: If there is no such kind.

        >>> pocket.BOARD.names("field")
        ('b6', 'd2', 'f8', 'h4')
        """
        return self._names[check_one_of(kind, self._names, "The kind", MonsterRulesError)]

    @implements("pocket.move.orthogonal")
    def neighbours(self, name: str) -> tuple[str, ...]:
        """Return the names of the spaces above, left of, right of and below a space.

        :raises MonsterRulesError: If the board has no such space.

        >>> pocket.BOARD.neighbours("a1")
        ('b1', 'a2')

        Rules:
            - pocket.move.orthogonal: No diagonal steps
        """
        if check_type(name, str, "A space's name", MonsterRulesError) not in self.spaces:
            raise MonsterRulesError(f"The board has no space {quote(name)}.")
        column, row = self.spaces[name].column, self.spaces[name].row
        beside = ((column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1))
        names = (space_name(*place) for place in beside)
        return tuple(name for name in names if name in self.spaces)

    def __str__(self) -> str:
        return "\n".join(" ".join(f"{cell:2}" for cell in row).rstrip() for row in self._grid)

    def __repr__(self) -> str:
        return f"<pocket.Board: {len(self._grid[0])} by {len(self._grid)}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (self._grid,)

    def _to_json(self) -> BoardJson:
        return BoardJson(tuple(str(self).split("\n")), self.spaces)

    @staticmethod
    def _from_json(data: object) -> "Board":
        grid = data.get("grid") if isinstance(data, dict) else data
        return from_rows(check_list(grid, "The board's grid", FormatError))


def from_rows(rows: Sequence[str]) -> Board:
    """Return the board whose ``str`` has these lines."""
    return Board(tuple(tuple(check_type(r, str, "A row", FormatError).split()) for r in rows))


def space_name(column: int, row: int) -> str:
    """Return the name of the space in this column and row, both counted from 0."""
    # Off the board this gives a name that no space has.
    return f"{chr(ord('a') + column)}{row + 1}"


@implements("pocket.board.territories", "pocket.board.tunnels")
def _spaces(grid: tuple[tuple[str, ...], ...]) -> Mapping[str, Space]:
    _check_cells(grid)
    cells = {
        space_name(column, row): (column, row, *CELLS[cell])
        for row, line in enumerate(grid)
        for column, cell in enumerate(line)
        if cell != NO_SPACE
    }
    _check_specials({name: (territory, kind) for name, (*_, territory, kind) in cells.items()})
    mouths = {str(where): name for name, (*_, where, kind) in cells.items() if kind == "mouth"}
    far = {name: mouths[_TUNNELS[territory]] for territory, name in mouths.items()}
    return FrozenMap({name: Space(name, *cell, far.get(name)) for name, cell in cells.items()})


def _check_cells(grid: tuple[tuple[str, ...], ...]) -> None:
    if len(grid) > MAX_SIDE or any(len(line) > MAX_SIDE for line in grid):
        raise FormatError(f"A board is at most {MAX_SIDE} by {MAX_SIDE} cells.")
    for row, line in enumerate(grid):
        if len(line) != len(grid[0]):
            raise FormatError(f"Row {row + 1} of the board is not as long as its first row.")
        for column, cell in enumerate(line):
            if cell not in CELLS and cell != NO_SPACE:
                raise FormatError(f"{quote(cell)} at {space_name(column, row)} is not a cell.")


@implements("pocket.board.specials")
def _check_specials(cells: Mapping[str, tuple[Territory | None, Kind]]) -> None:
    for cell, (territory, kind) in CELLS.items():
        found = [name for name in cells if cells[name] == (territory, kind)]
        if kind != "plain" and len(found) != 1:
            owner, clause = ("board", "territories") if cell == "*" else (territory, "specials")
            has = f"{counted(len(found), kind)}: {listed(found[:5])}" if found else "none"
            raise FormatError(
                f"The {owner} needs exactly one {kind} ({cell}), and has {has}. "
                f"[pocket.board.{clause}]"
            )


def _check_connected(board: Board) -> None:
    found = [board.start]
    for name in found:
        found += [beside for beside in board.neighbours(name) if beside not in found]
    if cut_off := [name for name in board.spaces if name not in found]:
        raise FormatError(
            f"The board is not connected: no steps lead from the start to {cut_off[0]}."
        )
