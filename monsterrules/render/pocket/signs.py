"""The board game's colours and signs. Each territory has a sign as well as a colour."""

from monsterrules.render.shapes import FAINT, INK, PAPER, WHITE, box, label, tag

GOLD = "#ffd400"

TERRITORY_COLOURS = {"volcano": "#f6bfa4", "swamp": "#c3dba2", "ice": "#d9f0fb", "city": "#d5cde6"}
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
    "transporter": ("M0-22L22 0L0 22L-22 0zM3-12L-6 2h6l-3 10l9-14h-6z", WHITE),
    "start": ("M0-22l6 15h16l-13 10l5 16l-14-10l-14 10l5-16l-13-10h16z", "#ffe28a"),
}
_SEATS = ("#1f4fb8", "#a3281c", "#17663a", "#6a2c91")


def colour(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)]


def ground(territory: str | None, x: float, y: float, width: float, height: float) -> str:
    """A patch of a territory, with its sign in the corner."""
    if not territory:
        return box(x, y, width, height, PAPER, stroke=FAINT)
    corner = f"translate({x + 4:g} {y + 4:g})"
    sign = tag("path", d=_SIGNS[territory], transform=corner, fill="none", stroke=INK, opacity=".6")
    return box(x, y, width, height, TERRITORY_COLOURS[territory], stroke=FAINT) + sign


def special(kind: str, x: float, y: float, scale: float = 1) -> str:
    outline, fill = _SPECIALS[kind]
    place = f"translate({x:g} {y:g}) scale({scale})"
    return tag("path", d=outline, transform=place, fill=fill, stroke=INK, stroke_width=2)


def token(seat: int, x: float, y: float, protected: bool = False) -> str:
    disc = tag("circle", cx=x, cy=y, r=13, fill=colour(seat), stroke=WHITE, stroke_width=2)
    halo = tag("circle", cx=x, cy=y, r=16, fill=GOLD, stroke=INK, stroke_width=2)
    number = label(str(seat), x, y + 5, 15, text_anchor="middle", fill=WHITE, font_weight="bold")
    return (halo if protected else "") + disc + number
