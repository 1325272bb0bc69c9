"""The board game as text."""

from textwrap import fill

from monsterrules import pocket
from monsterrules.core.words import spoken
from monsterrules.pocket.components.board import CELLS, space_name
from monsterrules.render import captions
from monsterrules.render.captions import Extras

_CODES = {meaning: cell for cell, meaning in CELLS.items()}
_KEY = (
    "V volcano, S swamp, I ice, N city, * start, o tunnel, f force field,\n"
    "t transporter, # card, 0-3 leaders"
)


def draw(view: pocket.View, extras: Extras | None) -> str:
    extras = extras or Extras()
    marked = captions.marked_spaces(view, extras)
    key = _KEY + (", [ ] you can go here" if marked else "") + (", + route" if extras.route else "")
    cards = [f"{space} {captions.title(view, card)}" for space, card in view.board_cards.items()]
    lines = [*_grid(view, marked, extras), key, _list("Cards", cards)]
    for seat, leader in enumerate(view.leaders):
        name, standing = captions.player(view, seat, extras), captions.standing(view, seat)
        army = [captions.warrior(view, card) for card in view.armies[seat]]
        lines += [f"{seat} {name}, as {spoken(leader)}: {standing}", _list("  Army", army)]
    return "\n".join([*lines, captions.headline(view, extras)])


def _grid(view: pocket.View, marked: set[str], extras: Extras) -> list[str]:
    on_route = {step.space for step in extras.route}
    cells = {}
    for name, space in view.board.spaces.items():
        leaders = "".join(str(seat) for seat, at in enumerate(view.positions) if at == name)
        pieces = "#" * (name in view.board_cards) + leaders + "+" * (name in on_route)
        cell = _CODES[space.territory, space.kind] + pieces
        cells[name] = f"[{cell}]" if name in marked else f" {cell}"
    width = max(6, *map(len, cells.values()))
    columns = range(max(space.column for space in view.board.spaces.values()) + 1)
    rows = range(max(space.row for space in view.board.spaces.values()) + 1)
    lines = ["   " + "".join(f" {space_name(column, 0)[0]}".ljust(width) for column in columns)]
    for row in rows:
        drawn = (cells.get(space_name(column, row), "").ljust(width) for column in columns)
        lines.append(f"{row + 1:2} {''.join(drawn)}")
    return [line.rstrip() for line in lines]


def _list(label: str, items: list[str]) -> str:
    # No-break spaces keep each item on one line.
    joined = ", ".join(item.replace(" ", "\xa0") for item in items) or "none"
    lines = fill(f"{label}: {joined}", 79, subsequent_indent="    ", break_on_hyphens=False)
    return lines.replace("\xa0", " ")
