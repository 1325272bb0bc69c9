"""The board game as SVG."""

from collections.abc import Iterator, Sequence

from monsterrules import pocket
from monsterrules.pocket.components.board import space_name
from monsterrules.render.pocket import battle, captions, marks, ratings, signs
from monsterrules.render.scene import PocketScene
from monsterrules.render.shapes import (
    INK,
    MARGIN,
    MARK,
    WHITE,
    arrowhead,
    box,
    centred_lines,
    label,
    paragraphs,
    picture,
    tag,
    tooltip,
    toward,
)

CELL, LEFT, TOP, PANEL, KEY = 64, 32, 60, 240, 120


def draw_svg(scene: PocketScene) -> str:
    view, news, marked = scene.view, marks.news(scene), marks.destinations(scene)
    spaces = view.board.spaces.values()
    columns, rows = max(s.column for s in spaces) + 1, max(s.row for s in spaces) + 1
    across = max(columns * CELL, 4 * KEY)
    panel, panel_bottom = _panel(scene, news, LEFT + across + 20)
    dealt = captions.cards_shown(scene) if view.phase == "setup" else ()
    notes = [*ratings.key(scene), *dealt, *scene.sentences(*news)]
    caption, bottom = paragraphs(notes, LEFT, TOP + rows * CELL + 64, 13, across)
    fight = battle.draw(scene, news.battle, LEFT, bottom + 8)
    bottom += battle.HEIGHT + 8 if fight else 0
    pieces = [*_borders(view), *_trails(scene, news), *_leaders(view)]
    parts = [
        *_coordinates(columns, rows),
        *(_space(scene, space, space.name in marked) for space in spaces),
        tag("g", *pieces, pointer_events="none"),
        *panel,
        *_key(scene, TOP + rows * CELL + 22),
        caption,
        fight,
    ]
    width, height = LEFT + across + PANEL, max(bottom + MARGIN // 2, panel_bottom)
    return picture(width, height, captions.headline(scene), captions.description(scene), parts)


def _centre(space: pocket.Space) -> tuple[int, int]:
    return LEFT + space.column * CELL + CELL // 2, TOP + space.row * CELL + CELL // 2


def _coordinates(columns: int, rows: int) -> Iterator[str]:
    for column in range(columns):
        x = LEFT + (column + 0.5) * CELL
        yield label(space_name(column, 0)[0], x, TOP - 7, 13, text_anchor="middle")
    for row in range(rows):
        yield label(str(row + 1), LEFT - 8, TOP + (row + 0.58) * CELL, 13, text_anchor="end")


def _space(scene: PocketScene, space: pocket.Space, marked: bool) -> str:
    say, (x, y) = scene.formatter, _centre(space)
    left, top = x - CELL // 2, y - CELL // 2
    about = [space.name, say.word(space.territory, "label")] if space.territory else [space.name]
    parts = [signs.ground(space.territory, left, top, CELL, CELL)]
    if space.kind != "plain":
        parts.append(signs.special(space.kind, x, y))
    if space.far_mouth:
        about.append(say.gettext("tunnel to {space}", space=space.far_mouth))
        parts.append(label(space.far_mouth, x, y + 4, 11, text_anchor="middle"))
    elif space.kind != "plain":
        about.append(say.word(captions.KINDS[space.kind]))
    if card := scene.view.board_cards.get(space.name):
        about.append(title := say.title(card))
        parts.append(box(x - 28, y - 15, 56, 42, WHITE, stroke=INK, rx=4))
        parts.append(centred_lines(title, x, y + 6, 9, 52))
        parts.append(ratings.strip(scene, card, x - 28, y - 29))
    if marked:
        ring = {"stroke": MARK, "stroke_width": 4, "stroke_dasharray": "9 4", "rx": 6}
        parts.append(box(left + 3, top + 3, CELL - 6, CELL - 6, "none", **ring))
    return tag("g", tooltip(say.series(about)), *parts, data_space=space.name)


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


def _trails(scene: PocketScene, news: marks.News) -> Iterator[str]:
    view = scene.view
    if move := news.move:
        trail = _trail(view, move.origin, move.route, signs.colour(move.seat))
        yield tag("g", *trail, data_shows="move")
    if summons := news.summons:
        flight = [pocket.Step(summons.to, jumped=True)]
        trail = _trail(view, summons.origin, flight, signs.colour(summons.rival))
        yield tag("g", *trail, data_shows="summons")
    if (route := marks.route(scene)) and (origin := view.positions[view.turn]):
        yield tag("g", *_trail(view, origin, route, MARK), data_shows="route")


def _trail(
    view: pocket.View, origin: str, route: Sequence[pocket.Step], colour: str
) -> Iterator[str]:
    """A route as a see-through line from a ring at its origin, dotted where it jumps."""
    start = here = _centre(view.board.spaces[origin])
    heads = []
    for step in route:
        there = _centre(view.board.spaces[step.space])
        dots = {"stroke_dasharray": "1 9", "stroke_linecap": "round"} if step.jumped else {}
        line = "M{} {}L{} {}".format(*here, *there)
        yield tag("path", d=line, stroke=colour, stroke_width=5, opacity=".6", **dots)
        # The head stops short of the middle, where a leader may stand.
        heads.append(arrowhead(here, toward(there, here, 22), colour))
        here = there
    yield tag("circle", cx=start[0], cy=start[1], r=8, fill=WHITE, stroke=colour, stroke_width=4)
    yield from heads


def _leaders(view: pocket.View) -> Iterator[str]:
    for seat, name in enumerate(view.positions):
        if name:
            x, y = _centre(view.board.spaces[name])
            spread = 14 if view.positions.count(name) > 1 else 0
            across, down = (-1, 1, 1, -1)[seat], (-1, 1, -1, 1)[seat]
            yield signs.token(seat, x + across * spread, y + down * spread, seat in view.protected)


def _panel(scene: PocketScene, news: marks.News, x: int) -> tuple[list[str], int]:
    """The list of players and their armies beside the board, and the y at which it ends."""
    view, parts, y, room = scene.view, [], TOP + 14, PANEL - 66
    gained = [event.card for event in (news.collected, news.trade) if event]
    for seat, army in enumerate(view.armies):
        parts.append(signs.token(seat, x + 13, y, seat in view.protected))
        parts.append(label(scene.player(seat), x + 36, y, 14, room, font_weight="bold"))
        parts.append(label(captions.standing(scene, seat), x + 36, y + 16, 11, room))
        y += 24
        for card in army:
            edge = {"stroke": MARK, "stroke_width": 3} if card in gained else {"stroke": INK}
            face = box(x + 36, y, room, 20, WHITE, rx=3, **edge)
            back = ratings.strip(scene, card, x + 33 + room - ratings.STRIP, y + 3)
            space = room - 12 - (ratings.STRIP if back else 0)
            name = label(captions.warrior(scene, card), x + 42, y + 14, 11, space)
            parts.append(tag("g", face, name, back, data_card=card))
            y += 23
        y += 28
    return parts, y


def _key(scene: PocketScene, y: int) -> Iterator[str]:
    word = scene.formatter.word
    for index, (territory, kind) in enumerate(zip(pocket.TERRITORIES, captions.KINDS, strict=True)):
        x = LEFT + index * KEY
        yield signs.ground(territory, x, y - 12, 19, 19)
        yield label(word(territory, "label"), x + 25, y + 2, 12, KEY - 30)
        yield signs.special(kind, x + 9, y + 22, scale=0.45)
        yield label(word(captions.KINDS[kind]), x + 25, y + 27, 12, KEY - 30)
