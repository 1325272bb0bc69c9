"""The card game as text."""

from monsterrules import created
from monsterrules.core.actors import SPECTATOR
from monsterrules.core.words import spoken
from monsterrules.render import captions
from monsterrules.render.captions import Extras


def draw(view: created.View, extras: Extras | None) -> str:
    extras = extras or Extras()
    lines = [captions.piles(view)]
    for seat, table in enumerate(view.tables):
        lines.append(
            f"{seat} {captions.player(view, seat, extras)}: {captions.holding(view, seat)}"
        )
        lines += _monster(table) if table else ["    (no parts yet)"]
    if view.seat is not SPECTATOR:
        lines.append(f"Your hand: {', '.join(map(spoken, view.hand)) or 'empty'}")
    return "\n".join([*lines, captions.headline(view, extras)])


def _monster(table: tuple[str, ...]) -> list[str]:
    """A figure with its slots in their places. An empty one shows its name between dots."""
    filled = {slot: "+".join(map(spoken, captions.in_slot(table, slot))) for slot in created.SLOTS}
    label = {slot: f"[{name}]" if name else f"..{slot}.." for slot, name in filled.items()}
    width = max(map(len, label.values())) + 1
    rows = (
        label["head"],
        "".join(label[slot].center(width) for slot in ("left-arm", "body", "right-arm")),
        "".join(label[slot].center(width) for slot in ("left-leg", "right-leg")),
    )
    return [("  " + row.center(3 * width)).rstrip() for row in rows]
