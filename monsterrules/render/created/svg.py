"""The card game as SVG: each table is a monster taking shape, with every part named."""

from collections.abc import Iterator

from monsterrules import created
from monsterrules.core.words import spoken
from monsterrules.render import captions
from monsterrules.render.captions import Extras
from monsterrules.render.shapes import FAINT, INK, box, centred_lines, label, picture, tag, tooltip

TABLE, TABLE_HEIGHT, CARD, CARD_HEIGHT, TOP, MARGIN = 250, 290, 100, 124, 64, 16

_SKINS = ("#dcb48c", "#efe6c4", "#e6b8d0", "#b9d8a0", "#9fd8d3", "#c5c1f0", "#f7c873")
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


def draw(view: created.View, extras: Extras | None) -> str:
    extras = extras or Extras()
    across = 2 if view.players in (2, 4) else 3
    width = across * (TABLE + MARGIN) + MARGIN
    parts = [label(captions.piles(view), MARGIN, 50, 13)]
    for seat in range(view.players):
        x = MARGIN + seat % across * (TABLE + MARGIN)
        y = TOP + seat // across * (TABLE_HEIGHT + MARGIN)
        parts.append(tag("g", *_table(view, seat, extras), transform=f"translate({x} {y})"))
    bottom = y + TABLE_HEIGHT + MARGIN
    if view.hand:
        parts.append(label("Your hand", MARGIN, bottom + 10, 14, font_weight="bold"))
        top, per_row = bottom + 20, (width - MARGIN) // (CARD + 3)
        for index, card in enumerate(view.hand):
            x, y = MARGIN + index % per_row * (CARD + 3), top + index // per_row * (CARD_HEIGHT + 6)
            parts.append(
                tag("g", *_card(view, card), transform=f"translate({x} {y})", data_card=card)
            )
        bottom = y + CARD_HEIGHT + MARGIN
    return picture(width, bottom, captions.headline(view, extras), parts)


def _skin(view: created.View, monster: str | None) -> str:
    monsters = view.deck.monsters
    return _SKINS[monsters.index(monster) % len(_SKINS)] if monster in monsters else "#ffffff"


def _table(view: created.View, seat: int, extras: Extras) -> Iterator[str]:
    edge = 3 if seat == view.turn else 1
    yield box(0, 0, TABLE, TABLE_HEIGHT, "#f1efe9", stroke=INK, stroke_width=edge, rx=10)
    yield label(captions.player(view, seat, extras), 12, 22, 14, TABLE - 24, font_weight="bold")
    yield label(captions.holding(view, seat), 12, 40, 12)
    slots = (_slot(view, slot, view.tables[seat]) for slot in _FIGURE)
    yield tag("g", *slots, transform="translate(15 56)")


def _slot(view: created.View, slot: str, table: tuple[str, ...]) -> str:
    outline, x, y = _FIGURE[slot]
    monsters = captions.in_slot(table, slot)
    if not monsters:
        gap = tag("path", d=outline, fill="none", stroke=FAINT, stroke_dasharray="4 3")
        return tag("g", gap, centred_lines(slot.replace("-", " "), x, y, 10, 48), fill=FAINT)
    name = spoken(monsters[0]) + (f" +{len(monsters) - 1}" if monsters[1:] else "")
    return tag(
        "g",
        tooltip(", ".join(spoken(f"{monster}-{slot}") for monster in monsters)),
        tag("path", d=outline, fill=_skin(view, monsters[0]), stroke=INK, stroke_width=2),
        tag("path", d=_EYES) if slot == "head" else "",
        centred_lines(name, x, y, 10, 48 if "leg" in slot else 62),
        data_card=f"{monsters[0]}-{slot}",
    )


def _card(view: created.View, card: str) -> Iterator[str]:
    """A card of the hand. A small figure shows its slot, or a sign says what it does."""
    yield box(0, 0, CARD, CARD_HEIGHT, _skin(view, created.monster_of(card)), stroke=INK, rx=7)
    yield centred_lines(spoken(card), CARD / 2, 100, 11, CARD - 8)
    if slot := created.slot_of(card):
        figure = (
            tag("path", d=outline, fill=INK if name == slot else "none", stroke=INK, stroke_width=3)
            for name, (outline, _, _) in _FIGURE.items()
        )
        yield tag("g", *figure, transform="translate(17 10) scale(.3)")
    else:
        yield label("?" if card == "wild" else "+2", CARD / 2, 58, 40, text_anchor="middle")
