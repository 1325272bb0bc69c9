"""Writing SVG. All text and every attribute is escaped here."""

from collections.abc import Iterable
from html import escape
from textwrap import wrap

from monsterrules.core.words import printable

INK, PAPER, FAINT, MARK = "#23202b", "#fffdf7", "#8a8694", "#b3134f"


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. Its children are markup already, and ``data_card`` becomes ``data-card``."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{escape(printable(str(value)))}"'
        for key, value in attributes.items()
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def tooltip(text: str) -> str:
    return tag("title", escape(printable(text)))


def label(text: str, x: float, y: float, size: int, room: float = 9999, **style: object) -> str:
    """A line of text, squeezed and at last cut short to fit the room that it has."""
    most = int(room / (size * 0.42))
    text = printable(text)
    text = text if len(text) <= most else text[: most - 1] + "…"
    if len(text) * size * 0.6 > room:
        style |= {"textLength": room, "lengthAdjust": "spacingAndGlyphs"}
    return tag("text", escape(text), x=x, y=y, font_size=size, **style)


def centred_lines(text: str, x: float, y: float, size: int, room: float) -> str:
    """Text of up to three lines, centred on a point."""
    lines = wrap(text, int(room / (size * 0.6)), break_long_words=False)
    lines = [*lines[:2], " ".join(lines[2:])] if lines[2:] else lines
    top = y + size * 0.35 - (len(lines) - 1) * (size + 1) / 2
    return "".join(
        label(line, x, top + index * (size + 1), size, room, text_anchor="middle")
        for index, line in enumerate(lines)
    )


def box(x: float, y: float, width: float, height: float, fill: str, **style: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def picture(width: int, height: int, headline: str, parts: Iterable[str]) -> str:
    return tag(
        "svg",
        box(0, 0, width, height, PAPER, rx=8),
        label(headline, 16, 28, 16, width - 32, font_weight="bold"),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        role="img",
        aria_label=headline,
        font_family="Verdana, DejaVu Sans, sans-serif",
        fill=INK,
        style="max-width:100%;height:auto",
    )
