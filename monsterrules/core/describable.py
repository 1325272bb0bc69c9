"""The base of actions, events and outcomes: values that can be put into words."""

from typing import ClassVar

from attrs import Attribute

from monsterrules.common.sentences.formatter import MessageFormatter


class Describable:
    """An attrs class with a phrase, whose placeholders are filled in from its fields."""

    __slots__ = ()

    __attrs_attrs__: ClassVar[tuple["Attribute[object]", ...]]
    _phrase: ClassVar[str]

    def _describe(self, formatter: MessageFormatter) -> str:
        return formatter.gettext(self._phrase, **field_values(self))


def describe(subject: Describable, formatter: MessageFormatter) -> str:
    """Return an action, event or outcome in the formatter's words."""
    return subject._describe(formatter)


def field_values(subject: Describable) -> dict[str, object]:
    """Return the fields of an action, event or outcome by name, in their order."""
    return {field.name: getattr(subject, field.name) for field in subject.__attrs_attrs__}
