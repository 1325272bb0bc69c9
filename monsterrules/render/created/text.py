"""The card game as text."""

from monsterrules import created
from monsterrules.core.actors import SPECTATOR
from monsterrules.created import titles
from monsterrules.render.created import captions
from monsterrules.render.lettering import centred, columns
from monsterrules.render.scene import Scene


def draw_text(scene: Scene[created.View]) -> str:
    lines = [f"{captions.version(scene)} {captions.piles(scene)}"]
    for seat, table in enumerate(scene.view.tables):
        lines.append(f"{seat} {scene.player(seat)}: {captions.holding(scene, seat)}")
        bare = "    " + scene.narrator.gettext("(no parts yet)")
        lines += _monster(scene, table) if table else [bare]
    if scene.view.seat is not SPECTATOR:
        lines.append(captions.hand(scene))
    return "\n".join([*lines, *captions.news(scene), captions.headline(scene)])


def _monster(scene: Scene[created.View], table: tuple[str, ...]) -> list[str]:
    """A figure with its slots in their places."""
    label = {slot: _slot(scene, table, slot) for slot in created.SLOTS}
    width = max(map(columns, label.values())) + 1
    rows = (
        label["head"],
        "".join(centred(label[slot], width) for slot in ("left-arm", "body", "right-arm")),
        "".join(centred(label[slot], width) for slot in ("left-leg", "right-leg")),
    )
    return [("  " + centred(row, 3 * width)).rstrip() for row in rows]


def _slot(scene: Scene[created.View], table: tuple[str, ...], slot: str) -> str:
    """An empty one shows its name between dots."""
    say = scene.narrator
    if monsters := captions.in_slot(table, slot):
        return f"[{'+'.join(titles.name(monster, say) for monster in monsters)}]"
    return f"..{say.word(captions.SLOTS[slot]).replace(' ', '-')}.."
