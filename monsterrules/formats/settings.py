"""The settings of a set-up, as a record's header has them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from attrs import Factory, field, frozen

from monsterrules.common import typed_values
from monsterrules.common.typed_values import read_choice as read_choice
from monsterrules.common.typed_values import read_names as read_names
from monsterrules.common.typed_values import read_number as read_number
from monsterrules.common.typed_values import read_titles as read_titles
from monsterrules.core.options import option_values

T = TypeVar("T")


@frozen
class Setting:
    """One thing that is chosen when a game is set up."""

    name: str
    read: Callable[..., Any]
    # A state's value, to be written with `str`: None for the default, and a list for several lines.
    value_in: Callable[[Any], object]
    rows: bool = False  # it has several lines, which are read together
    by_seat: bool = False  # it lists a value for each seat, and `read` is told their `count`
    # The word that begins its lines, if that is not its name.
    key: str = field(default=Factory(lambda setting: setting.name, takes_self=True))


def option_settings(kind: Any) -> list[Setting]:
    """A setting for each of a game's options."""
    return [
        Setting(name, read_choice({str(v): v for v in values}), partial(_option, name, values[0]))
        for name, values in option_values(kind).items()
    ]


def _option(name: str, default: object, state: Any) -> object:
    return unless_default(default, getattr(state.options, name))


def unless_default(default: object, value: T) -> T | None:
    """Return the value, or None if it is the default and so need not be written."""
    return None if value == default else value


def write_titles(names: Sequence[str], titles: Mapping[str, str]) -> str:
    return typed_values.write_names([titles.get(name, name) for name in names])
