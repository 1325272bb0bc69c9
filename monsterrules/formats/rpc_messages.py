"""The parameters and results of the RPC protocol's methods. The schema is made from these."""

from typing import Any, Final, Literal, NamedTuple, TypeVar

import attrs
from attrs import frozen

from monsterrules.common.errors import Refusal
from monsterrules.core.clauses import Clause
from monsterrules.core.events import Event
from monsterrules.core.setting import Setting
from monsterrules.core.view import AnyView
from monsterrules.games import GAMES
from monsterrules.hosting.updates import Update

A_co = TypeVar("A_co", covariant=True)
V_co = TypeVar("V_co", bound=AnyView, covariant=True)
E_co = TypeVar("E_co", bound=Event, covariant=True)


@frozen
class Params:
    """No parameters."""


def _params_for(name: str, about: str, fields: dict[str, tuple[Any, str]]) -> type[Params]:
    """Make a class of optional parameters, from the type and the description of each."""
    made = {
        key: attrs.field(type=kind | None, default=None, metadata={"doc": doc})
        for key, (kind, doc) in fields.items()
    }
    body = {"__module__": __name__, "__doc__": f"{about} What is left out has its default."}
    return attrs.make_class(name, made, (Params,), body, frozen=True, slots=True)


def _field(setting: Setting) -> tuple[Any, str]:
    if setting.kind == "file":
        return str, f"{setting.label}, as the text of its file."
    return setting.json_type, f"{setting.label}. {setting.help}"


def _settings_params(game: str, who_begins: str, meaning: str) -> type[Params]:
    """Make the ``settings`` of ``start``: all but the players and the options, in their groups."""
    groups: dict[str | None, dict[str, tuple[Any, str]]] = {None: {who_begins: (int, meaning)}}
    for name, setting in GAMES[game].settings.fields().items():
        if name != "players" and setting.group != "options":
            groups.setdefault(setting.group, {})[name] = _field(setting)
    fields = groups.pop(None)
    for group, parts in groups.items():
        name, about = f"{game} {group} Settings", f"The {group} of a game of {game}."
        fields[str(group)] = _params_for(name.title().replace(" ", ""), about, parts), about
    return _params_for(f"{game.title()}Settings", f"The set-up of a game of {game}.", fields)


SETTINGS: Final = {
    "pocket": _settings_params("pocket", "first", "The seat that takes the first turn."),
    "created": _settings_params("created", "dealer", "The seat that deals."),
}


@frozen(kw_only=True)
class StartParams(Params):
    """A new match. Each game has a subclass, with the types of its `game` and `settings`."""

    game: str
    settings: Params | None = None
    players: int | None = None
    """The number of players. By default it is the number of names, or else 2."""
    options: dict[str, int | str] | None = None
    """The reading of each option that is not to have its default."""
    names: list[str] | None = None
    """The players' names, by seat."""
    seed: int | str | None = None
    """The integer that decides all chance. Give a large one as decimal text."""
    max_actions: int | None = None
    """How many actions the players may take in all, before the match ends with no winner."""
    manual_chance: bool | None = None
    """Whether the client plays chance's actions itself, with the seat "chance"."""


def _start_params(game: str) -> type[StartParams]:
    settings: Any = SETTINGS[game]
    fields = {
        "game": attrs.field(type=Literal[game]),  # type: ignore[call-overload]
        "settings": attrs.field(type=settings | None, default=None),
    }
    body = {"__module__": __name__, "__doc__": f"A new match of {GAMES[game].title}."}
    name = f"{game.title()}StartParams"
    return attrs.make_class(
        name, fields, (StartParams,), body, frozen=True, slots=True, kw_only=True
    )


@frozen
class LoadParams(Params):
    """A stored game."""

    text: str
    """A save or a record."""


@frozen
class MatchParams(Params):
    """One open match."""

    match: str
    """The id that `start` or `load` gave."""


@frozen
class RenameParams(MatchParams):
    """A match, and its players' new names."""

    names: list[str] | None
    """A name for every seat, or None for no names."""


@frozen
class CorrectParams(MatchParams):
    """A match, and what a referee changes in its position."""

    changes: dict[str, object]
    """The keywords of the game's `edit`. An object by seat has keys such as "0"."""


@frozen
class ViewerParams(MatchParams):
    """A match, and who looks at it."""

    viewer: int | Literal["spectator"]


@frozen
class UpdateParams(ViewerParams):
    """A match, who looks at it, and how much they have been told."""

    since: str | None = None
    """The `cursor` of this viewer's last update."""


@frozen
class SeatParams(MatchParams):
    """A match, and who acts in it."""

    seat: int | Literal["chance"]


@frozen
class ActionParams(SeatParams):
    """An action to ask about."""

    action: str
    """The action in notation, as a choice has it."""


@frozen
class PlayParams(ActionParams):
    """An action to play."""

    ticket: int | None = None
    """The `ticket` of the update in which the player chose it."""


@frozen
class PlayerParams(MatchParams):
    """A match, and one of its players."""

    seat: int


@frozen
class PreviewParams(PlayerParams):
    """A player's action to look ahead from."""

    action: str
    """The action in notation, as a choice has it."""


@frozen
class SuggestParams(PlayerParams):
    """A player's loose typing."""

    text: str


@frozen
class BotParams(PlayerParams):
    """A bot to ask for a seat's action."""

    name: str
    """The name of the bot: "random", "heuristic", "search" or "expert"."""


@frozen
class Reading:
    """One value of an option."""

    value: int | str
    text: str
    """What the value means, in whole sentences."""


@frozen
class Option:
    """One question that a rulebook leaves open."""

    topic: str
    question: str
    readings: list[Reading]
    """The answers. The first is the default."""


@frozen
class GameInfo:
    """All that a form for starting one game needs."""

    title: str
    players: list[int]
    """The numbers of players that the game allows."""
    settings: list[str]
    """The keys that `start` takes in `settings`."""
    options: dict[str, Option]
    """The keys that `start` takes in `options`."""
    recommended: dict[str, int | str]
    """The readings that we recommend, to pass to `start` as `options`."""


@frozen
class Opened:
    """A match that is now open."""

    match: str
    """Its id. No other match of the session ever has it."""


@frozen(kw_only=True)
class RpcUpdate(Update[A_co, V_co, E_co]):
    """All that one client needs, with its events in words."""

    said: list[str]
    """A sentence for each event."""


class Signature(NamedTuple):
    """The types of a method's parameters and of its result."""

    params: type[Params] | dict[str, type[StartParams]]  # a dict if they depend on `game`
    result: object


METHODS: Final = {
    "games": Signature(Params, dict[str, GameInfo]),
    "start": Signature({game: _start_params(game) for game in GAMES}, Opened),
    "load": Signature(LoadParams, Opened),
    "save": Signature(MatchParams, str),
    "record": Signature(MatchParams, str),
    "close": Signature(MatchParams, None),
    "update": Signature(UpdateParams, RpcUpdate),
    "play": Signature(PlayParams, None),
    "take_back": Signature(SeatParams, None),
    "stop": Signature(MatchParams, None),
    "rename": Signature(RenameParams, None),
    "correct": Signature(CorrectParams, None),
    "why_illegal": Signature(ActionParams, Refusal | None),
    "preview": Signature(PreviewParams, list[Event]),
    "suggest": Signature(SuggestParams, list[str]),
    "bot": Signature(BotParams, str),
    "picture": Signature(ViewerParams, str),
    "rules": Signature(ViewerParams, list[Clause]),
}
