"""The kinds of setting. Each says how its value is checked, typed, written and saved."""

import os
from collections.abc import Callable
from typing import Any, ClassVar, Literal, TypeAlias, get_args

from attrs import field, frozen

from monsterrules.common import typed_values
from monsterrules.common.checks import check_int, check_list, check_one_of, check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_COMPONENT_BYTES
from monsterrules.common.text_input.decoding import clean_text

Kind: TypeAlias = Literal["number", "choice", "flag", "list", "file"]


@frozen
class Setting:
    """One thing that is chosen for a whole game, with all that a form or a flag needs to offer it.

    Get each from `Settings.fields`.

    >>> hand_size = created.Settings.fields()["hand_size"]
    >>> hand_size.label, hand_size.kind, hand_size.default, hand_size.parse(" 4 ")
    ('Hand size', 'number', 3, 4)
    """

    kind: ClassVar[Kind]
    """``"number"``, ``"choice"``, ``"flag"``, a ``"list"`` on one line, or a ``"file"``."""

    label: str
    """A few words to show beside it. For an option they are its topic."""
    help: str
    """A line that explains it to a player. For an option it is its question."""
    # A declaration leaves out the rest, and `Settings.fields` fills them in from the field.
    name: str = field(default="", kw_only=True)
    """Its keyword in `Settings.replace`."""
    group: str | None = field(default=None, kw_only=True)
    """``"options"`` or ``"deck"`` if it is a part of that field of the settings, and else None."""
    type: Any = field(default=None, kw_only=True)
    """The annotation of its value, such as ``int | None``."""
    default: Any = field(default=None, kw_only=True)
    """Its value unless another is chosen. None leaves the choice to the rules."""

    @property
    def choices(self) -> tuple[Any, ...]:
        """The values that it may have, if they can be listed. Otherwise it is empty."""
        return ()

    @property
    def json_type(self) -> Any:
        """The annotation of its value in `Settings.to_dict`."""
        return self.type

    def parse(self, text: str | bytes, players: int | None = None) -> Any:
        """Return the value that a person typed or, for a ``"file"``, that a file's contents hold.

        :param players: The number of players, which settles how a list with an entry for each
            seat is divided.
        :raises FormatError: If the text cannot be read.
        :raises InvalidSetupError: If it is a number that the setting does not allow.

        >>> pocket.Settings.fields()["leaders"].parse("Hydra and Roc", players=2)
        ('Hydra', 'Roc')
        """
        return self._parse(clean_text(text, "value", MAX_COMPONENT_BYTES).strip(), players)

    def format(self, value: Any) -> str:
        """Return a value as text that `parse` reads. None gives no text.

        >>> pocket.Settings.fields()["spinner"].format(pocket.SPINNER)
        '1 2 3 4 5 6 give take'
        """
        return "" if value is None else self._format(value)

    def _parse(self, text: str, players: int | None) -> Any:
        raise NotImplementedError

    def _format(self, value: Any) -> str:
        return str(value)

    def _check(self, value: Any) -> Any:
        """Return the value as it is kept, or raise `InvalidSetupError`."""
        return check_type(value, self.type, self.name, InvalidSetupError)

    def _value_in(self, owner: Any) -> Any:
        """Return the value in the settings or, if it has a group, in that part of them."""
        return getattr(owner, self.name)

    def _to_saved(self, value: Any) -> Any:
        """Return the value as a `json_type`."""
        return value

    def _from_saved(self, saved: Any) -> Any:
        return saved


@frozen
class Number(Setting):
    """A whole number within bounds."""

    kind = "number"

    low: int = 0
    high: int | None = None

    @property
    def choices(self) -> tuple[int, ...]:
        return () if self.high is None else tuple(range(self.low, self.high + 1))

    def _parse(self, text: str, players: int | None) -> int:
        return self._check(typed_values.read_number(text))

    def _check(self, value: object) -> int:
        return check_int(value, self.name, InvalidSetupError, self.low, self.high)


class Choice(Setting):
    """One of the values of the field's `Literal`."""

    kind = "choice"

    @property
    def choices(self) -> tuple[Any, ...]:
        return get_args(self.type)

    def _parse(self, text: str, players: int | None) -> Any:
        return typed_values.read_choice({str(c).lower(): c for c in self.choices})(text)

    def _check(self, value: object) -> Any:
        what = f"Option {self.name}" if self.group == "options" else self.name
        return check_one_of(value, self.choices, what, InvalidSetupError)


class Flag(Setting):
    """A `bool`, which is typed as "yes" or "no"."""

    kind = "flag"

    def _parse(self, text: str, players: int | None) -> bool:
        return typed_values.read_yes_or_no(text)

    def _format(self, value: bool) -> str:
        return "yes" if value else "no"


@frozen
class Titles(Setting):
    """A list of monsters, as they are printed or in notation."""

    kind = "list"

    by_seat: bool = False

    @property
    def json_type(self) -> Any:
        return tuple[str, ...] if self.default else tuple[str, ...] | None

    def _parse(self, text: str, players: int | None) -> tuple[str, ...]:
        return tuple(typed_values.read_titles(text, players if self.by_seat else None))

    def _format(self, value: tuple[str, ...]) -> str:
        return typed_values.write_names(value)

    def _check(self, value: object) -> tuple[str, ...]:
        return check_list(value, self.name, InvalidSetupError)


class File(Setting):
    """A component that its owner keeps in a file. In a record it has a line for each row."""

    kind = "file"

    row_key: ClassVar[str]  # the word that begins each of its lines in a record
    load: Callable[[str | os.PathLike[str]], Any]  # reads it from a file

    def rows(self, value: Any) -> list[str]:
        """Return the value's lines in a record."""
        return self.format(value).split("\n")

    def parse_rows(self, text: str) -> Any:
        """Return the value that `rows` wrote."""
        return self.parse(text)
