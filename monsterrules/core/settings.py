"""The base of each game's ``Settings``, and all that follows from the fields that it declares."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Generic, Self, TypeVar

import attrs

from monsterrules.common.checks import check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.words import listed, quote
from monsterrules.core.options import BaseOptions
from monsterrules.core.saved import Saved
from monsterrules.core.setting import Choice, Setting

S_co = TypeVar("S_co", covariant=True)


@attrs.frozen
class Settings(Generic[S_co]):
    """The base class of ``pocket.Settings`` and ``created.Settings``: all that is fixed for a game.

    Settings are frozen, hashable and picklable. They may hold a deck's secret ratings, so keep them
    on the host. A frontend can offer every setting of either game with `fields` and `replace`:

    >>> game, typed = mr.GAMES["created"], {"version": "b", "wilds": "0"}
    >>> fields = game.settings.fields()
    >>> values = {name: fields[name].parse(text) for name, text in typed.items()}
    >>> state = game.settings().replace(**values).new_game()
    >>> state.version, state.deck.wilds
    ('B', 0)
    """

    # A game declares each field with metadata={"setting": Number(...)}, or another kind of
    # `Setting`. A field without that is a group, whose own fields are the settings.
    players: int = 2
    """The number of players."""

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(type(self)):
            value = getattr(self, field.name)
            if value is field.default:
                continue
            if setting := self.fields().get(field.name):
                object.__setattr__(self, field.name, _checked(setting, value))
            else:
                check_type(value, field.type, field.name, InvalidSetupError)

    def new_game(self, first: int = 0) -> S_co:
        """Return the first state of a game with these settings, before set-up.

        :param first: The seat that takes the first turn.
        :raises InvalidSetupError: If the settings do not fit together, or there is no such seat.

        >>> state = pocket.new_game(3, card_count=8)
        >>> rematch = state.settings.new_game(first=1)
        >>> rematch.turn, rematch.cards_to_lay
        (1, 8)
        """
        return self._new_game(first)

    def _new_game(self, first: int) -> S_co:
        raise NotImplementedError

    @classmethod
    @cache
    def fields(cls) -> Mapping[str, Setting]:
        """Return every setting by name. Each option is one, and so is each part of created's deck.

        >>> [name for name, setting in created.Settings.fields().items() if not setting.group]
        ['players', 'version', 'hand_size']
        """
        return FrozenMap({setting.name: setting for setting in _declared(cls, None)})

    def values(self) -> dict[str, Any]:
        """Return the value of each of the `fields`, by name.

        >>> created.Settings().values()["wilds"]
        2
        """
        return {
            name: setting._value_in(getattr(self, setting.group) if setting.group else self)
            for name, setting in self.fields().items()
        }

    def replace(self, /, **values: Any) -> Self:
        """Return a copy with new values for some of the `fields`.

        A whole ``options`` or ``deck`` may be given too. Any of its parts then change that.

        :raises InvalidSetupError: If a name or a value is wrong. Its ``setting`` says which.

        >>> pocket.Settings().replace(players=3, ties="last_victor").options.ties
        'last_victor'
        """
        fields, own = self.fields(), attrs.fields_dict(type(self))
        if unknown := [name for name in values if name not in fields and name not in own]:
            raise InvalidSetupError(
                f"There is no setting {quote(unknown[0])}. The settings are {listed(fields)}."
            )
        new = attrs.evolve(self, **{name: values[name] for name in own if name in values})
        for group in own:
            parts = [s for s in fields.values() if s.group == group and s.name in values]
            changes = {part.name: _checked(part, values[part.name]) for part in parts}
            if changes:
                with blamed_on(parts[0].name):
                    new = attrs.evolve(new, **{group: attrs.evolve(getattr(new, group), **changes)})
        return new

    def to_dict(self) -> dict[str, Any]:
        """Return the settings as a dict that `json.dumps` accepts, as a save has them.

        >>> data = created.Settings(version="B").to_dict()
        >>> data["version"], data["options"]["stolen_part"]
        ('B', 'table')
        """
        from monsterrules.core import json_data

        values = self.values()
        saved = {s.name: s._to_saved(values[s.name]) for s in _besides_options(type(self))}
        options = {n: values[n] for n, s in self.fields().items() if s.group == "options"}
        return json_data.to_dict(self._saved_form()(**saved, options=options))

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Return the settings that `to_dict` turned into a dict. What is left out has its default.

        :raises FormatError: If a key is unknown, or a value is of the wrong type.
        :raises InvalidSetupError: If a value is not allowed.

        >>> created.Settings.from_dict({"hand_size": 4}) == created.Settings(hand_size=4)
        True
        """
        from monsterrules.core import json_data

        saved = json_data.read(data, cls._saved_form())
        values = {s.name: s._from_saved(getattr(saved, s.name)) for s in _besides_options(cls)}
        options: Any = attrs.fields_dict(cls)["options"].type
        return cls().replace(**values, options=options(**saved.options))

    @classmethod
    @cache
    def _saved_form(cls) -> Any:
        """Return the attrs class that describes the settings' JSON."""
        fields = {
            s.name: attrs.field(type=s.json_type, default=s._to_saved(s.default))
            for s in _besides_options(cls)
        }
        fields["options"] = attrs.field(type=Mapping[str, int | str], default=FrozenMap())
        form = attrs.make_class("Setup", fields, (Saved,), frozen=True)
        form.__module__, form.__doc__ = cls.__module__, "A game's settings, as a save has them."
        return form


def saved_settings(kind: type[Settings[Any]]) -> Any:
    """Return the attrs class that describes a save's ``setup``."""
    return kind._saved_form()


class blamed_on:
    """A context in which any `InvalidSetupError` comes to say that this setting is at fault."""

    # Every new game enters several, and contextlib's decorator costs three times as much.
    def __init__(self, setting: str) -> None:
        self.setting = setting

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, InvalidSetupError):
            error.setting = self.setting


def _checked(setting: Setting, value: object) -> Any:
    if value is None and setting.default is None:
        return None
    with blamed_on(setting.name):
        return setting._check(value)


def _besides_options(kind: type[Settings[Any]]) -> list[Setting]:
    return [setting for setting in kind.fields().values() if setting.group != "options"]


def _declared(kind: Any, group: str | None) -> Iterator[Setting]:
    """Yield the settings that a class's fields declare, and those of its groups."""
    for field in attrs.fields(kind):
        about = field.metadata
        is_option = issubclass(kind, BaseOptions)
        setting = Choice(about["topic"], about["question"]) if is_option else about.get("setting")
        if setting:
            yield attrs.evolve(
                setting, name=field.name, group=group, type=field.type, default=field.default
            )
        elif group is None:
            yield from _declared(field.type, field.name)
