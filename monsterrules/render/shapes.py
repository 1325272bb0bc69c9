"""Writing SVG. All text and every attribute is escaped here."""

import math
from collections.abc import Iterable
from html import escape
from textwrap import wrap

from monsterrules.common.words import printable
from monsterrules.render.lettering import ems

INK, PAPER, FAINT, MARK, WHITE = "#23202b", "#fffdf7", "#75717f", "#b3134f", "#ffffff"
MARGIN = 16
_BOLD = 1.14  # how much wider bold text is

Point = tuple[float, float]


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. Its children are markup already, and ``data_card`` becomes ``data-card``."""
    pairs = "".join(f' {key.replace("_", "-")}="{_text(v)}"' for key, v in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def _text(value: object) -> str:
    if isinstance(value, int | float):
        return f"{round(value, 1):g}"
    return escape(printable(str(value)))


def group(parts: Iterable[str], x: float, y: float, **attributes: object) -> str:
    return tag("g", *parts, transform=f"translate({x:g} {y:g})", **attributes)


def tooltip(text: str) -> str:
    return tag("title", _text(text))


def label(text: str, x: float, y: float, size: float, room: float = 9999, **style: object) -> str:
    """A line of text, made smaller and at last cut short to fit the room that it has."""
    text, room = printable(text), room / (_BOLD if "font_weight" in style else 1)
    size = max(min(size, room / (ems(text) or 1)), size * 0.65)
    if ems(text) * size > room + 0.1:
        text = text[: max(int(len(text) * room / (ems(text) * size)) - 2, 1)] + "…"
    return tag("text", _text(text), x=x, y=y, font_size=size, **style)


def _wrapped(text: str, size: float, room: float, split_words: bool) -> list[str]:
    letters = int(room * len(text) / (size * ems(text) or 1))
    return wrap(text, max(letters, 1), break_long_words=split_words)


def centred_lines(text: str, x: float, y: float, size: int, room: float) -> str:
    """Text of up to three lines, centred on a point."""
    lines = _wrapped(text, size, room, split_words=ems(text) > 0.9 * len(text))
    lines = [*lines[:2], " ".join(lines[2:])] if lines[2:] else lines
    top = y + size * 0.35 - (len(lines) - 1) * (size + 1) / 2
    return "".join(
        label(line, x, top + index * (size + 1), size, room, text_anchor="middle")
        for index, line in enumerate(lines)
    )


def paragraphs(texts: Iterable[str], x: int, top: int, size: int, room: int) -> tuple[str, int]:
    """Sentences wrapped to a width, and the y at which they end."""
    lines = [line for text in texts for line in _wrapped(text, size, room, split_words=True)]
    leading = size + 6
    drawn = (label(line, x, top + size + n * leading, size, room) for n, line in enumerate(lines))
    return "".join(drawn), top + len(lines) * leading


def box(x: float, y: float, width: float, height: float, fill: str, **style: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def toward(point: Point, goal: Point, distance: float) -> Point:
    share = distance / (math.dist(point, goal) or 1)
    return point[0] + (goal[0] - point[0]) * share, point[1] + (goal[1] - point[1]) * share


def arrowhead(origin: Point, tip: Point, fill: str) -> str:
    """The head of an arrow that comes from a point."""
    angle = math.degrees(math.atan2(tip[1] - origin[1], tip[0] - origin[0]))
    place = f"translate({tip[0]:.0f} {tip[1]:.0f}) rotate({angle:.0f})"
    return tag("path", d="M2 0l-15-8v16z", transform=place, fill=fill, stroke=WHITE)


def picture(
    width: int, height: int, headline: str, description: Iterable[str], parts: Iterable[str]
) -> str:
    """The whole picture. A headline of several lines moves the parts down."""
    room = width - 2 * MARGIN
    lines = _wrapped(headline, 16, room / _BOLD, split_words=True)
    drop = 20 * (len(lines) - 1)
    height += drop
    return tag(
        "svg",
        tag("desc", _text(" ".join([headline, *description]))),
        box(0, 0, width, height, PAPER, rx=8),
        *(
            label(line, MARGIN, 28 + 20 * index, 16, room, font_weight="bold")
            for index, line in enumerate(lines)
        ),
        *([group(parts, 0, drop)] if drop else parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        # With no height, a page keeps the shape as it narrows. CairoSVG takes "height:auto" as 0.
        width=width,
        style="max-width:100%",
        role="img",
        aria_label=headline,
        font_family="Verdana, DejaVu Sans, sans-serif",
        fill=INK,
    )
