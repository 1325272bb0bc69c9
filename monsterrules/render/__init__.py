"""Pictures of a game, in text and in SVG. They are drawn from views, so they hold no secret."""

from monsterrules.render.pictures import svg, text

__all__ = ["svg", "text"]
