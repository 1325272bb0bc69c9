"""The bases of each game's saved forms, which stay the same however a state is stored."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from attrs import Attribute, asdict

from monsterrules.core.options import BaseOptions, option_values
from monsterrules.core.state import AnyState

S = TypeVar("S", bound=AnyState)

Seats: TypeAlias = tuple[int, ...]
# The options that one format version has, each with its values.
VersionOptions: TypeAlias = Mapping[str, Collection[int | str]]


class Saved:
    """A part of a save.

    A field with a default is not in format version 1, and is left out while it has that default.
    No field is ever taken away.
    """

    __slots__ = ()

    __attrs_attrs__: ClassVar[tuple["Attribute[object]", ...]]
    _omits_defaults: ClassVar = True


class SavedSetup(Protocol[S]):
    """What is fixed for a whole game: its options and its components."""

    @classmethod
    def of(cls, state: S) -> Self:
        """Return the saved form of the state's set-up."""

    def new_game(self) -> S:
        """Return a new game with this set-up."""


class SavedPosition(Saved, Generic[S]):
    """A position, as the keywords of its game's `edit`."""

    __slots__ = ()

    @classmethod
    def of(cls, state: S) -> Self:
        """Return the saved form of the state's position."""
        return cls(**cls._facts(state))

    def keywords(self) -> dict[str, object]:
        """Return the keywords with which `edit` makes this position."""
        return asdict(self, recurse=False)

    @classmethod
    def _facts(cls, state: S) -> dict[str, Any]:
        """Return the state's property for each field, and the reason why the game ended."""
        outcome = state._rules.outcome(state._position)
        names = {field.name for field in cls.__attrs_attrs__} - {"reason"}
        facts = {name: getattr(state, name) for name in names}
        return facts | {"reason": outcome and outcome.reason.value}


def saved_options(options: BaseOptions, version_1: VersionOptions) -> dict[str, int | str]:
    """Return the options of format version 1, and any later one that is not at its default."""
    return {
        name: getattr(options, name)
        for name, (default, *_) in option_values(type(options)).items()
        if name in version_1 or getattr(options, name) != default
    }


def options_version(options: BaseOptions, earlier: Sequence[VersionOptions]) -> int:
    """Return the lowest format version that has these readings.

    :param earlier: The options of every version but the newest, from version 1 up.
    """
    saved = saved_options(options, earlier[0]).items()
    for version, known in enumerate(earlier, 1):
        if all(value in known.get(name, ()) for name, value in saved):
            return version
    return len(earlier) + 1
