"""A position as a save has it, which stays the same however a state is stored."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

import attrs

from monsterrules.core.outcome import Reason

if TYPE_CHECKING:
    from monsterrules.core.state import AnyState

S = TypeVar("S", bound="AnyState")


class Saved:
    """A part of a save. A field that has a default may be missing: earlier versions lack it."""

    __slots__ = ()


class SavedPosition(Saved, Generic[S]):
    """A position, as the keywords of its game's `edit`. `saved_form` gives it their fields."""

    __slots__ = ()

    _keywords: ClassVar[tuple[str, ...]]

    @classmethod
    def of(cls, state: S) -> Self:
        """Return the saved form of the state's position."""
        return cls(**cls._facts(state))

    def keywords(self) -> dict[str, object]:
        """Return the keywords with which `edit` makes this position."""
        return {name: getattr(self, name) for name in self._keywords}

    def to_edit(self, state: S) -> S:
        """Return the state on which to call `edit`, given one that has the right settings."""
        return state

    @classmethod
    def _facts(cls, state: S) -> dict[str, Any]:
        facts = {name: getattr(state, name) for name in cls._keywords if name != "reason"}
        return facts | {"reason": state._position.reason}


def saved_form(
    base: type[SavedPosition[S]], state: type[S], keywords: Iterable[str], **added_later: Any
) -> type[SavedPosition[S]]:
    """Return a subclass with a field for each keyword of `edit`, typed as the state's property is.

    :param added_later: An `attrs.field`, with a default, for each key that version 1 lacks.
    """
    types: dict[str, Any] = {
        name: Reason | None if name == "reason" else _type_of(getattr(state, name))
        for name in keywords
    }
    fields = {name: attrs.field(type=kind) for name, kind in types.items()} | added_later
    form: Any = attrs.make_class("Position", fields, (base,), frozen=True, kw_only=True)
    form.__module__, form.__doc__, form._keywords = base.__module__, base.__doc__, tuple(types)
    return cast(type[SavedPosition[S]], form)


def _type_of(fact: property) -> Any:
    return fact.fget.__annotations__["return"]
