"""The card game as text."""

from textwrap import fill

from monsterrules import created
from monsterrules.core.actors import SPECTATOR
from monsterrules.created import titles
from monsterrules.render.created import captions
from monsterrules.render.lettering import centred, columns
from monsterrules.render.scene import CreatedScene


def draw_text(scene: CreatedScene) -> str:
    lines = [f"{captions.version(scene)} {captions.piles(scene)}"]
    for seat, table in enumerate(scene.view.tables):
        lines.append(f"{seat} {scene.player(seat)}: {captions.hand_size(scene, seat)}")
        bare = "    " + scene.formatter.gettext("(no parts yet)")
        lines += _monster(scene, table) if table else [bare]
    if scene.view.seat is not SPECTATOR:
        lines.append(captions.hand(scene))
    lines += [fill(line, 79, subsequent_indent="    ") for line in captions.secrets(scene)]
    return "\n".join([*lines, *captions.news(scene), captions.headline(scene)])


def _monster(scene: CreatedScene, table: tuple[str, ...]) -> list[str]:
    """The lines of a table, drawn as a figure with its slots in their places."""
    label = {slot: _slot(scene, table, slot) for slot in created.SLOTS}
    width = max(map(columns, label.values())) + 1
    rows = (
        label["head"],
        "".join(centred(label[slot], width) for slot in ("left-arm", "body", "right-arm")),
        "".join(centred(label[slot], width) for slot in ("left-leg", "right-leg")),
    )
    return [("  " + centred(row, 3 * width)).rstrip() for row in rows]


def _slot(scene: CreatedScene, table: tuple[str, ...], slot: str) -> str:
    """The monsters whose parts fill a slot or, if it is empty, its name between dots."""
    say = scene.formatter
    if monsters := captions.in_slot(table, slot):
        names = (titles.name(monster, scene.view.deck, say) for monster in monsters)
        return f"[{'+'.join(names)}]"
    return f"..{say.word(captions.SLOTS[slot]).replace(' ', '-')}.."
