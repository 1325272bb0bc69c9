"""What the games' saved forms share. They do not follow how a state is stored."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Self, TypeAlias

from attrs import asdict, fields_dict

from monsterrules.core.options import option_values

Seats: TypeAlias = tuple[int, ...]
# The options of format version 1, each with the values that it had.
FirstOptions: TypeAlias = Mapping[str, Collection[object]]


class Saved:
    """A part of a save. A field with a default is not in format version 1, and is left out while it
    has that default. No field is ever taken away."""

    __slots__ = ()

    _omits_defaults: ClassVar = True


class SavedPosition(Saved):
    """A position as the keywords of its game's `edit`."""

    __slots__ = ()

    @classmethod
    def of(cls, state: Any) -> Self:
        return cls(**cls._facts(state))

    def keywords(self) -> dict[str, Any]:
        return asdict(self, recurse=False)  # type: ignore[arg-type]

    @classmethod
    def _facts(cls, state: Any) -> dict[str, Any]:
        outcome = state._rules.outcome(state._position)
        names = fields_dict(cls).keys() - {"reason"}  # type: ignore[arg-type]
        facts = {name: getattr(state, name) for name in names}
        return facts | {"reason": outcome and outcome.reason.value}


def saved_options(options: Any, first: FirstOptions) -> dict[str, Any]:
    """The options of version 1, and any later one that is not at its default."""
    return {
        name: getattr(options, name)
        for name, (default, *_) in option_values(type(options)).items()
        if name in first or getattr(options, name) != default
    }


def options_fit(options: Any, first: FirstOptions) -> bool:
    return all(v in first.get(name, ()) for name, v in saved_options(options, first).items())
