"""The board and the cards."""

import csv
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from tests.harness.tracing import clause

TERRITORIES = {"V": "volcano", "S": "swamp", "I": "ice", "N": "city"}
KINDS = {"": "plain", "o": "mouth", "f": "field", "t": "transporter"}
RATINGS = ("weak", "normal", "strong", "superpower")
DIRECTIONS = {"up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}


@dataclass(frozen=True)
class Board:
    """Each field but the text maps the name of a space, such as "c4", to a fact about it."""

    text: str
    territory: dict
    kind: dict
    neighbours: dict  # by direction
    far_mouth: dict  # for mouths alone

    def all(self, kind):
        return [space for space in self.kind if self.kind[space] == kind]

    def __hash__(self):
        return hash(self.text)


@lru_cache(maxsize=256)
@clause("pocket.board.territories", "pocket.board.specials")
def read_board(text):
    """In a grid, "*" is the start, "." is no space, and "Vf" is the volcano's force field."""
    cells = {
        f"{column}{row}": cell
        for row, line in enumerate(text.strip().splitlines(), start=1)
        for column, cell in zip(ascii_lowercase, line.split(), strict=False)
        if cell != "."
    }
    drawn = list(cells.values())
    if drawn.count("*") != 1:
        raise ValueError("pocket.board.territories")
    if any(drawn.count(letter + mark) != 1 for letter in TERRITORIES for mark in "oft"):
        raise ValueError("pocket.board.specials")
    return Board(
        text=" / ".join(" ".join(line.split()) for line in text.strip().splitlines()),
        territory={space: TERRITORIES.get(cell[0]) for space, cell in cells.items()},
        kind={space: "start" if cell == "*" else KINDS[cell[1:]] for space, cell in cells.items()},
        neighbours={space: neighbours(space, cells) for space in cells},
        far_mouth=tunnels(cells),
    )


@clause("pocket.move.orthogonal")
def neighbours(space, cells):
    """The spaces beside, above and below one: never diagonally, and never round an edge."""
    column, row = ord(space[0]), int(space[1:])
    beside = {way: f"{chr(column + x)}{row + y}" for way, (x, y) in DIRECTIONS.items()}
    return {way: other for way, other in beside.items() if other in cells}


@clause("pocket.board.tunnels")
def tunnels(cells):
    """One tunnel joins ice and volcano, the other swamp and city. Both run both ways."""
    space_of = {cell: space for space, cell in cells.items()}
    ice, volcano, swamp, city = (space_of[mouth] for mouth in ("Io", "Vo", "So", "No"))
    return {ice: volcano, volcano: ice, swamp: city, city: swamp}


def name_of(title):
    return title.lower().replace(" ", "-")


@clause("pocket.card.ratings")
def read_deck(text):
    """Each card by its name: its title, and its rating in each territory, or None if unknown."""
    return {
        name_of(row["name"]): {"title": row["name"]}
        | {land: row[land] if row.get(land) in RATINGS else None for land in TERRITORIES.values()}
        for row in csv.DictReader(text.splitlines())
    }
