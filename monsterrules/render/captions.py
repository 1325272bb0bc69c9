"""The words that the text and the SVG pictures share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from monsterrules import created, pocket
from monsterrules.core.actors import CHANCE
from monsterrules.core.view import View
from monsterrules.core.words import counted, listed, player_name, printable, spoken


class Extras(NamedTuple):
    """What a caller adds to a view."""

    names: Sequence[str] | None = None
    destinations: bool = False
    route: tuple[pocket.Step, ...] = ()


_TASKS = {
    "give": "give a card",
    "take": "take a card, or pass",
    "field": "choose a force field",
    "trim": "discard down to three cards",
}


def headline(view: View[Any, Any], extras: Extras) -> str:
    """Who is to do what, or how the game ended."""
    if view.outcome:
        return view.outcome.describe(extras.names)
    if view.phase == "setup":
        return "Setting up."
    seats = [view.turn if actor is CHANCE else actor for actor in view.to_act]
    return f"{listed(player_name(extras.names, seat) for seat in seats)} to {_task(view)}."


def _task(view: Any) -> str:
    if view.phase == "move":
        return f"move {view.spin}"
    if view.phase == "pick":
        return f"pick a warrior to fight in the {view.battle.territory}"
    if view.phase == "play" and view.plays_left > 1:
        return f"play ({counted(view.plays_left, 'play')} left)"
    return _TASKS.get(view.phase, str(view.phase))


def player(view: View[Any, Any], seat: int, extras: Extras) -> str:
    return player_name(extras.names, seat) + (" (you)" if seat == view.seat else "")


def standing(view: pocket.View, seat: int) -> str:
    """Where a leader is, and the seat's score."""
    space = view.positions[seat]
    where = f"on {space}" if space else "resigned" if seat in view.resigned else "out"
    shield = ", protected" if seat in view.protected else ""
    return f"{where}{shield}, score {len(view.victory_piles[seat])}"


def title(view: pocket.View, card: str) -> str:
    return printable(view.titles.get(card) or spoken(card))


def warrior(view: pocket.View, card: str) -> str:
    """A card in an army. Its owner sees which one they have picked."""
    return title(view, card) + (" (picked)" if view.battle and view.battle.pick == card else "")


def marked_spaces(view: pocket.View, extras: Extras) -> set[str]:
    actions = view.legal_actions if extras.destinations else ()
    moves = {action.to for action in actions if isinstance(action, pocket.Move)}
    return moves | {action.space for action in actions if isinstance(action, pocket.Field)}


def holding(view: created.View, seat: int) -> str:
    return "resigned" if seat in view.resigned else counted(view.hand_sizes[seat], "card")


def piles(view: created.View) -> str:
    return (
        f"Version {view.version}. Draw pile: {view.draw_pile_size}. Discards: {len(view.discards)}."
    )


def in_slot(table: Sequence[str], slot: str) -> list[str]:
    """The monsters whose parts fill a slot, the table's commonest first."""
    monsters = [created.monster_of(part) or "" for part in table]
    here = [m for m, part in zip(monsters, table, strict=True) if created.slot_of(part) == slot]
    return sorted(here, key=lambda monster: -monsters.count(monster))
