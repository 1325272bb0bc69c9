"""The pictures of I've Created a Monster."""

from monsterrules.render.created.svg import draw_svg
from monsterrules.render.created.text import draw_text

__all__ = ["draw_svg", "draw_text"]
