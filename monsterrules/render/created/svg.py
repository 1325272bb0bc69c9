"""The card game as SVG: each table is a monster taking shape, with every part named."""

import math
from collections.abc import Iterator

from monsterrules import created
from monsterrules.created import titles
from monsterrules.created.components.cards import WILD
from monsterrules.render.created import captions
from monsterrules.render.scene import CreatedScene
from monsterrules.render.shapes import (
    FAINT,
    INK,
    MARGIN,
    MARK,
    WHITE,
    Point,
    arrowhead,
    box,
    centred_lines,
    group,
    label,
    paragraphs,
    picture,
    tag,
    tooltip,
    toward,
)

TABLE, TABLE_HEIGHT, CARD, CARD_HEIGHT, TOP = 250, 290, 100, 124, 64
FIGURE_LEFT, FIGURE_TOP, DISCARDS = 15, 56, 150

_COLOURS = ("#dcb48c", "#efe6c4", "#e6b8d0", "#b9d8a0", "#9fd8d3", "#c5c1f0", "#f7c873")
# Each slot's outline, and the point for its label, on a figure 220 wide and 220 high.
_FIGURE = {
    "left-arm": ("M74 72H22l-8-16l-5 12l-9-4l4 16l-4 14l16 12h58z", 42, 89),
    "right-arm": ("M146 72h52l8-16l5 12l9-4l-4 16l4 14l-16 12h-58z", 178, 89),
    "left-leg": ("M56 152h51v66H34l6-12l16-6z", 81, 182),
    "right-leg": ("M164 152h-51v66h73l-6-12l-16-6z", 139, 182),
    "body": ("M76 68h68l10 82H66z", 110, 112),
    "head": ("M74 18L68 0l22 8h40l22-8l-6 18v32q0 16-16 16h-40q-16 0-16-16z", 110, 48),
}
_EYES = "M90 22a6 6 0 1 0 12 0zM118 22a6 6 0 1 0 12 0z"


def draw_svg(scene: CreatedScene) -> str:
    view = scene.view
    width = _piles_left(view) + CARD + MARGIN
    room = width - 2 * MARGIN
    parts = [
        label(captions.version(scene), MARGIN, 50, 13),
        *(group(_table(scene, seat), *_corner(view, seat)) for seat in range(view.players)),
        group(_piles(scene), _piles_left(view), TOP),
        tag("g", *_placing(scene), *_steal(scene), pointer_events="none"),
    ]
    top = _corner(view, view.players - 1)[1] + TABLE_HEIGHT + 10
    caption, bottom = paragraphs(captions.news(scene), MARGIN, top, 13, room)
    parts.append(caption)
    for heading, hand in _hands(scene):
        parts.append(label(heading, MARGIN, bottom + 16, 14, room, font_weight="bold"))
        top, per_row = bottom + 26, (width - MARGIN) // (CARD + 6)
        for index, card in enumerate(hand):
            x, y = MARGIN + index % per_row * (CARD + 6), top + index // per_row * (CARD_HEIGHT + 6)
            parts.append(group(_card(scene, card), x, y, data_card=card))
        bottom = y + CARD_HEIGHT + 6
    pile, bottom = paragraphs(captions.draw_pile(scene), MARGIN, bottom, 12, room)
    parts.append(pile)
    return picture(width, bottom + 10, captions.headline(scene), captions.description(scene), parts)


def _hands(scene: CreatedScene) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The hands that are drawn face up, each with its heading."""
    if scene.view.hand:
        yield scene.formatter.gettext("Your hand"), scene.view.hand
    for seat, hand in enumerate(scene.state.hands if scene.state else ()):
        if hand:
            yield scene.formatter.gettext("{seat}'s hand", seat=seat), hand


def _tables_per_row(view: created.View) -> int:
    return 2 if view.players in (2, 4) else 3


def _corner(view: created.View, seat: int) -> tuple[int, int]:
    """The top left of a seat's table."""
    row, column = divmod(seat, _tables_per_row(view))
    return MARGIN + column * (TABLE + MARGIN), TOP + row * (TABLE_HEIGHT + MARGIN)


def _piles_left(view: created.View) -> int:
    return MARGIN + _tables_per_row(view) * (TABLE + MARGIN)


def _colour(view: created.View, monster: str | None) -> str:
    monsters = view.deck.monsters
    return _COLOURS[monsters.index(monster) % len(_COLOURS)] if monster in monsters else WHITE


def _table(scene: CreatedScene, seat: int) -> Iterator[str]:
    edge = 3 if seat == scene.view.turn else 1
    yield box(0, 0, TABLE, TABLE_HEIGHT, "#f1efe9", stroke=INK, stroke_width=edge, rx=10)
    yield label(scene.player(seat), 12, 22, 14, TABLE - 24, font_weight="bold")
    yield label(captions.hand_size(scene, seat), 12, 40, 12, TABLE - 24)
    slots = (_slot(scene, slot, scene.view.tables[seat]) for slot in _FIGURE)
    yield group(slots, FIGURE_LEFT, FIGURE_TOP)


def _slot(scene: CreatedScene, slot: str, table: tuple[str, ...]) -> str:
    say, (outline, x, y) = scene.formatter, _FIGURE[slot]
    monsters, room = captions.in_slot(table, slot), 47 if "leg" in slot else 62
    if not monsters:
        gap = tag("path", d=outline, fill="none", stroke=FAINT, stroke_dasharray="4 3")
        name = centred_lines(say.word(captions.SLOTS[slot]), x, y, 10, room)
        return tag("g", gap, name, fill=FAINT)
    others = f" +{len(monsters) - 1}" if monsters[1:] else ""
    name = titles.name(monsters[0], scene.view.deck, say) + others
    return tag(
        "g",
        tooltip(say.series(say.title(f"{monster}-{slot}") for monster in monsters)),
        tag("path", d=outline, fill=_colour(scene.view, monsters[0]), stroke=INK, stroke_width=2),
        tag("path", d=_EYES) if slot == "head" else "",
        centred_lines(name, x, y, 10, room),
        data_card=f"{monsters[0]}-{slot}",
    )


def _card(scene: CreatedScene, card: str) -> Iterator[str]:
    """A card's face. A small figure shows its slot, or a sign says what it does."""
    fill, title = _colour(scene.view, created.monster_of(card)), scene.formatter.title(card)
    yield tooltip(title)
    yield box(0, 0, CARD, CARD_HEIGHT, fill, stroke=INK, rx=7)
    yield centred_lines(title, CARD / 2, 100, 11, CARD - 8)
    if slot := created.slot_of(card):
        figure = (
            tag("path", d=outline, fill=INK if name == slot else "none", stroke=INK, stroke_width=3)
            for name, (outline, _, _) in _FIGURE.items()
        )
        yield tag("g", *figure, transform="translate(17 10) scale(.3)")
    else:
        yield label("?" if card == WILD else "+2", CARD / 2, 58, 40, text_anchor="middle")


def _piles(scene: CreatedScene) -> Iterator[str]:
    """The draw pile, face down, over the discards, whose top card is face up."""
    view, say = scene.view, scene.formatter
    empty = box(0, 0, CARD, CARD_HEIGHT, "none", stroke=FAINT, stroke_dasharray="4 3", rx=7)
    back = [
        box(0, 0, CARD, CARD_HEIGHT, "#4a4360", stroke=INK, rx=7),
        tag("path", d=_EYES, fill="#f7c873", transform="translate(-170 10) scale(2)"),
    ]
    yield label(say.gettext("Draw pile: {size}", size=view.draw_pile_size), 0, 10, 12, CARD)
    yield group(back if view.draw_pile_size else [empty], 0, 16)
    discards = say.gettext("Discards: {size}", size=len(view.discards))
    yield label(discards, 0, DISCARDS + 10, 12, CARD)
    top = view.top_discard
    yield group(_card(scene, top) if top else [empty], 0, DISCARDS + 16, data_shows="discards")


def _outline(view: created.View, seat: int, slot: str, **style: object) -> str:
    left, top = _corner(view, seat)
    line = tag("path", d=_FIGURE[slot][0], fill="none", stroke=MARK, stroke_width=4, **style)
    return group([line], left + FIGURE_LEFT, top + FIGURE_TOP)


def _middle(view: created.View, seat: int, slot: str) -> Point:
    (left, top), (_, x, y) = _corner(view, seat), _FIGURE[slot]
    return left + FIGURE_LEFT + x, top + FIGURE_TOP + y


def _placing(scene: CreatedScene) -> Iterator[str]:
    view, placed = scene.view, scene.last(created.Placed)
    slot = placed and created.slot_of(placed.part)
    if placed and slot and placed.part in view.tables[placed.seat]:
        yield tag("g", _outline(view, placed.seat, slot), data_shows="move")


def _steal(scene: CreatedScene) -> Iterator[str]:
    """An arrow from where the part was to where it went."""
    view, stole = scene.view, scene.last(created.Stole)
    if not stole or not (slot := created.slot_of(stole.part)):
        return
    parts = [_outline(view, stole.victim, slot, stroke_dasharray="7 5")]
    left, top = _corner(view, stole.seat)
    end = {
        "table": _middle(view, stole.seat, slot),
        "hand": (left + 60, top + 40),
        "discards": (_piles_left(view) + 10, TOP + DISCARDS + 40),
    }[stole.to]
    if stole.to == "table":
        parts.append(_outline(view, stole.seat, slot))
    yield tag("g", *parts, *_arrow(_middle(view, stole.victim, slot), end), data_shows="steal")


def _arrow(start: Point, end: Point) -> Iterator[str]:
    """A curved line that keeps clear of the labels at both of its ends."""
    across, down = end[0] - start[0], end[1] - start[1]
    bend = math.copysign(80 / (math.hypot(across, down) or 1), across)
    bow = start[0] + across / 2 + down * bend, start[1] + down / 2 - across * bend
    tail, neck, tip = toward(start, bow, 28), toward(end, bow, 38), toward(end, bow, 28)
    line = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*tail, *bow, *neck)
    for colour, width in (WHITE, 7), (MARK, 4):
        yield tag("path", d=line, fill="none", stroke=colour, stroke_width=width)
    yield arrowhead(bow, tip, MARK)
