"""The board game as SVG. Each territory has a sign as well as a colour."""

from collections.abc import Iterator

from monsterrules import pocket
from monsterrules.pocket.components.board import space_name
from monsterrules.render import captions
from monsterrules.render.captions import Extras
from monsterrules.render.shapes import (
    FAINT,
    INK,
    MARK,
    PAPER,
    box,
    centred_lines,
    label,
    picture,
    tag,
    tooltip,
)

CELL, LEFT, TOP, PANEL = 64, 32, 60, 240

_GROUND = {"volcano": "#f6bfa4", "swamp": "#c3dba2", "ice": "#d9f0fb", "city": "#d5cde6"}
_SIGNS = {
    "volcano": "M0 10L4 1h3l4 9z",
    "swamp": "M0 4q3-4 5.5 0t5.5 0M0 9q3-4 5.5 0t5.5 0",
    "ice": "M5.5 0v11M1 3l9 5M1 8l9-5",
    "city": "M0 10V4h4V0h4v6h3v4z",
}
_SPECIALS = {  # drawn round the origin
    "mouth": (
        "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0M-12 0a12 12 0 1 1 24 0a12 12 0 1 1-24 0",
        INK,
    ),
    "field": ("M0-21l17 6v13q0 15-17 23q-17-8-17-23v-13z", "#fff3b0"),
    "transporter": ("M0-22L22 0L0 22L-22 0zM3-12L-6 2h6l-3 10l9-14h-6z", "#ffffff"),
    "start": ("M0-22l6 15h16l-13 10l5 16l-14-10l-14 10l5-16l-13-10h16z", "#ffe28a"),
}
_KINDS = {"mouth": "tunnel", "field": "force field", "transporter": "transporter", "start": "start"}
_SEATS = ("#1f4fb8", "#a3281c", "#17663a", "#6a2c91")


def draw(view: pocket.View, extras: Extras | None) -> str:
    extras = extras or Extras()
    spaces = view.board.spaces.values()
    columns, rows = max(s.column for s in spaces) + 1, max(s.row for s in spaces) + 1
    marked = captions.marked_spaces(view, extras)
    panel, bottom = _panel(view, extras, LEFT + columns * CELL + 20)
    parts = [
        *_coordinates(columns, rows),
        *(_space(view, space, space.name in marked) for space in spaces),
        tag("g", *_borders(view), *_route(view, extras), *_leaders(view), pointer_events="none"),
        *panel,
        *_key(TOP + rows * CELL + 22),
    ]
    width, height = LEFT + columns * CELL + PANEL, max(TOP + rows * CELL + 64, bottom)
    return picture(max(width, 520), height, captions.headline(view, extras), parts)


def _centre(space: pocket.Space) -> tuple[int, int]:
    return LEFT + space.column * CELL + CELL // 2, TOP + space.row * CELL + CELL // 2


def _coordinates(columns: int, rows: int) -> Iterator[str]:
    for column in range(columns):
        x = LEFT + (column + 0.5) * CELL
        yield label(space_name(column, 0)[0], x, TOP - 7, 13, text_anchor="middle")
    for row in range(rows):
        yield label(str(row + 1), LEFT - 8, TOP + (row + 0.58) * CELL, 13, text_anchor="end")


def _sign(territory: str, x: float, y: float) -> str:
    move = f"translate({x} {y})"
    return tag("path", d=_SIGNS[territory], transform=move, fill="none", stroke=INK, opacity=0.6)


def _special(kind: str, transform: str) -> str:
    outline, fill = _SPECIALS[kind]
    return tag("path", d=outline, transform=transform, fill=fill, stroke=INK, stroke_width=2)


def _space(view: pocket.View, space: pocket.Space, marked: bool) -> str:
    x, y = _centre(space)
    left, top = x - CELL // 2, y - CELL // 2
    about = [space.name, space.territory, _KINDS.get(space.kind)]
    about.append(space.far_mouth and f"to {space.far_mouth}")
    parts = [box(left, top, CELL, CELL, _GROUND.get(str(space.territory), PAPER), stroke=FAINT)]
    if space.territory:
        parts.append(_sign(space.territory, left + 4, top + 4))
    if space.kind != "plain":
        parts.append(_special(space.kind, f"translate({x} {y})"))
    if space.far_mouth:
        parts.append(label(space.far_mouth, x, y + 4, 11, text_anchor="middle"))
    if card := view.board_cards.get(space.name):
        about.append(title := captions.title(view, card))
        parts.append(box(x - 28, y - 15, 56, 42, "#ffffff", stroke=INK, rx=4))
        parts.append(centred_lines(title, x, y + 6, 9, 52))
    if marked:
        ring = {"stroke": MARK, "stroke_width": 4, "stroke_dasharray": "9 4", "rx": 6}
        parts.append(box(left + 3, top + 3, CELL - 6, CELL - 6, "none", **ring))
    return tag("g", tooltip(", ".join(filter(None, about))), *parts, data_space=space.name)


def _borders(view: pocket.View) -> Iterator[str]:
    """A heavy line wherever two territories meet."""
    for space in view.board.spaces.values():
        x, y = _centre(space)
        for name in view.board.neighbours(space.name):
            other = view.board.spaces[name]
            if other.territory != space.territory and _centre(other) > (x, y):
                side = f"v-{CELL}" if other.row == space.row else f"h-{CELL}"
                line = f"M{x + CELL // 2} {y + CELL // 2}{side}"
                yield tag("path", d=line, stroke=INK, stroke_width=3, stroke_linecap="round")


def _route(view: pocket.View, extras: Extras) -> Iterator[str]:
    if not extras.route or not (origin := view.positions[view.turn]):
        return
    x, y = _centre(view.board.spaces[origin])
    for step in extras.route:
        to_x, to_y = _centre(view.board.spaces[step.space])
        dashes = "1 9" if step.jumped else "none"
        style = {"stroke_width": 5, "stroke_linecap": "round", "stroke_dasharray": dashes}
        yield tag("path", d=f"M{x} {y}L{to_x} {to_y}", stroke=MARK, **style)
        x, y = to_x, to_y
    yield tag("circle", cx=x, cy=y, r=9, fill=MARK)


def _token(view: pocket.View, seat: int, x: float, y: float) -> str:
    disc = tag("circle", cx=x, cy=y, r=13, fill=_SEATS[seat], stroke="#ffffff", stroke_width=2)
    halo = tag("circle", cx=x, cy=y, r=16, fill="#ffd400", stroke=INK, stroke_width=2)
    number = label(str(seat), x, y + 5, 15, text_anchor="middle", fill="#fff", font_weight="bold")
    return (halo if seat in view.protected else "") + disc + number


def _leaders(view: pocket.View) -> Iterator[str]:
    for seat, name in enumerate(view.positions):
        if name:
            x, y = _centre(view.board.spaces[name])
            spread = 14 if view.positions.count(name) > 1 else 0
            across, down = (-1, 1, 1, -1)[seat], (-1, 1, -1, 1)[seat]
            yield _token(view, seat, x + across * spread, y + down * spread)


def _panel(view: pocket.View, extras: Extras, x: int) -> tuple[list[str], int]:
    """The players, and the height that they take."""
    parts, y, room = [], TOP + 14, PANEL - 66
    for seat, army in enumerate(view.armies):
        parts.append(_token(view, seat, x + 13, y))
        parts.append(
            label(captions.player(view, seat, extras), x + 36, y, 14, room, font_weight="bold")
        )
        parts.append(label(captions.standing(view, seat), x + 36, y + 16, 11, room))
        y += 24
        for card in army:
            face = box(x + 36, y, room, 20, "#ffffff", stroke=INK, rx=3)
            name = label(captions.warrior(view, card), x + 42, y + 14, 11, room - 12)
            parts.append(tag("g", face, name, data_card=card))
            y += 23
        y += 28
    return parts, y


def _key(y: int) -> Iterator[str]:
    for index, territory in enumerate(pocket.TERRITORIES):
        x = LEFT + index * 115
        yield box(x, y - 12, 19, 19, _GROUND[territory], stroke=FAINT) + _sign(
            territory, x + 4, y - 8
        )
        yield label(territory, x + 25, y + 2, 12)
    for index, (kind, word) in enumerate(_KINDS.items()):
        x = LEFT + index * 115
        yield _special(kind, f"translate({x + 9} {y + 22}) scale(.45)") + label(
            word, x + 25, y + 27, 12
        )
