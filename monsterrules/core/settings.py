"""The settings of a set-up, as a record's header has them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from attrs import Factory, field, frozen

from monsterrules.core.errors import FormatError
from monsterrules.core.options import option_values
from monsterrules.core.values import one_of
from monsterrules.core.words import quote

T = TypeVar("T")


@frozen
class Setting:
    """One thing that is chosen when a game is set up."""

    name: str
    read: Callable[[str], Any]
    # A state's value, to be written with `str`: None for the default, and a list for several lines.
    of: Callable[[Any], object]
    # For a setting of several lines, the first row of the file that they are read as.
    first_row: str | None = None
    # The word that begins its lines, if that is not its name.
    key: str = field(default=Factory(lambda setting: setting.name, takes_self=True))


def option_settings(kind: Any) -> list[Setting]:
    """A setting for each of a game's options."""
    return [
        Setting(name, read_choice({str(v): v for v in values}), partial(_option, name, values[0]))
        for name, values in option_values(kind).items()
    ]


def _option(name: str, default: object, state: Any) -> object:
    return unless(default, getattr(state.options, name))


def unless(default: object, value: T) -> T | None:
    return None if value == default else value


def read_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise FormatError(f"{quote(text)} is not a whole number.")
    return int(text)


def read_choice(choices: Mapping[str, T]) -> Callable[[str], T]:
    def read(text: str) -> T:
        word = "_".join(text.lower().replace("-", " ").split())
        return choices[one_of(word, choices, "The value", FormatError)]

    return read


def read_names(text: str) -> list[str]:
    return text.split(",")
