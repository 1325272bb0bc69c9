"""A game of which the command knows only its description."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from monsterrules import AnyView, Choice

SUMMARY = ""
RECOMMENDED = None
# For each setting that is not an option: what its flag takes, and its help.
FLAGS: dict[str, tuple[str, str]] = {}
# The settings whose flags name a file.
LOADERS: dict[str, Callable[[Path], Any]] = {}


def has_secrets(view: AnyView) -> bool:
    """Whether the others must look away while this view's player decides."""
    return True


def menu(view: AnyView, choices: list[Choice[Any]]) -> dict[Any, str]:
    """Each action with its words, in the order in which to list them."""
    return {choice.action: choice.label for choice in choices}
