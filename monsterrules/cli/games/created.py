"""I've Created a Monster at the terminal."""

from collections.abc import Callable
from pathlib import Path

from monsterrules import Action, Choice, created

SUMMARY = "I've Created a Monster, the card game, for 2 to 6."
RECOMMENDED = created.RECOMMENDED
FLAGS = {
    "version": ("A|B", "A, the default: any six parts win. B: they must match."),
    "dealer": ("SEAT", "Who deals. By default the last seat, so that the first begins."),
    "hand_size": ("NUMBER", "A house rule: from 1 to 10 cards, in place of three."),
    "monsters": ("NAMES", "The monsters in your box, with commas between."),
    "igors_per_slot": ("NUMBER", "The Igors in your box for each slot."),
    "wilds": ("NUMBER", "The Wilds in your box."),
    "scientists": ("NUMBER", "The Mad Scientists in your box."),
}
LOADERS: dict[str, Callable[[Path], object]] = {}


def has_secrets(view: created.View) -> bool:
    return True


def seats_in_game(view: created.View) -> list[int]:
    return [seat for seat in range(view.players) if seat not in view.resigned]


def menu(choices: list[Choice[Action]]) -> dict[Action, str]:
    return {c.action: c.label for c in sorted(choices, key=lambda c: c.verb == "discard")}
