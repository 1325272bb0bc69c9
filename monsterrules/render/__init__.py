"""Pictures of a game, in text and in SVG.

A view's picture holds only what its viewer may know. A state's picture shows every secret.
"""

from monsterrules.render.pictures import svg, text

__all__ = ["svg", "text"]
