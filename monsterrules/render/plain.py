"""The pictures of a game that has none of its own: its view, field by field."""

from monsterrules.common.words import printable
from monsterrules.core.view import AnyView
from monsterrules.render.scene import Scene
from monsterrules.render.shapes import MARGIN, paragraphs, picture

WIDTH = 640

# The headline says these.
_SAID = ("game", "seat", "to_act", "legal_actions", "outcome")


def draw_text(scene: Scene[AnyView]) -> str:
    return "\n".join([*_lines(scene), scene.headline()])


def draw_svg(scene: Scene[AnyView]) -> str:
    lines = _lines(scene)
    body, bottom = paragraphs(lines, MARGIN, 44, 13, WIDTH - 2 * MARGIN)
    return picture(WIDTH, bottom + MARGIN, scene.headline(), lines, [body])


def _lines(scene: Scene[AnyView]) -> list[str]:
    seats = [f"{seat} {scene.player(seat)}" for seat in range(scene.view.players)]
    facts = [f"{name}: {fact}" for name, fact in scene.view.to_dict().items() if name not in _SAID]
    return [*seats, *map(printable, facts), *scene.tell(*scene.after[-1:])]
