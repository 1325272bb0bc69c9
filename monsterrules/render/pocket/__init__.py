"""The pictures of Monster in My Pocket."""

from monsterrules.render.pocket.svg import draw_svg
from monsterrules.render.pocket.text import draw_text

__all__ = ["draw_svg", "draw_text"]
