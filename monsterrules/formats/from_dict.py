"""Reading views and events back from the dicts that `to_dict` gives."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar, get_args

from attrs import evolve, fields, fields_dict

from monsterrules import api
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.words import quote
from monsterrules.core import json_data
from monsterrules.core.events import Event
from monsterrules.core.outcome import Reason
from monsterrules.core.view import AnyView
from monsterrules.games import GAMES, state_with_view
from monsterrules.hosting.limit import view_at_limit

E = TypeVar("E", bound=Event)
V = TypeVar("V", bound=AnyView)


def read_event(base: type[E], data: Mapping[str, object]) -> E:
    """Return the event that the dict describes, which must be of that class or a subclass."""
    tag, rest = _untag(data, "type")
    known = [kind for game in GAMES.values() for kind in game.events if issubclass(kind, base)]
    kinds = {kind.__name__: kind for kind in known or [base]}  # or else a user's subclass
    return json_data.read(rest, kinds[check_one_of(tag, kinds, "type", FormatError)])


def read_view(base: type[V], data: Mapping[str, object]) -> V:
    """Return the view that the dict describes, if a game can have that view."""
    tag, rest = _untag(data, "game")
    known = {name: game.view for name, game in GAMES.items() if issubclass(game.view, base)}
    kinds: dict[str, type[V]] = known or {base.game: base}  # or else a user's subclass
    view = json_data.read(rest, kinds[check_one_of(tag, kinds, "game", FormatError)])
    try:
        _check_possible(view)
    except MonsterRulesError as error:
        raise FormatError(f"No game can have this view. {error}") from None
    return view


def _untag(data: object, key: str) -> tuple[object, dict[str, object]]:
    """Return the value that says what an object is, and the rest of the object."""
    if not isinstance(data, Mapping):
        raise FormatError(f"The data must be an object, not {quote(data)}.")
    rest = dict(data)
    return rest.pop(key, None), rest


def _check_possible(view: AnyView) -> None:
    """Refuse a view unless a state that is made from it shows just that view."""
    if not (view.outcome and view.outcome.reason is Reason.LIMIT):
        return _check_same(view, api.view(state_with_view(view), view.seat))
    # The limit hides the phase at which it came. The last one tried gives the message.
    phases = get_args(fields_dict(GAMES[view.game].view)["phase"].type)
    *others, last = (phase for phase in phases if phase != "over")
    for phase in others:
        with suppress(MonsterRulesError):
            return _check_stopped_in(phase, view)
    return _check_stopped_in(last, view)


def _check_stopped_in(phase: str, view: AnyView) -> None:
    """Refuse a view unless a match that reached its limit in this phase can have it."""
    running = evolve(view, phase=phase, outcome=None)  # type: ignore[call-arg]
    _check_same(view, view_at_limit(state_with_view(running), view.seat))


def _check_same(view: AnyView, true: AnyView) -> None:
    for field in fields(GAMES[view.game].view):
        if getattr(view, field.name) != getattr(true, field.name):
            raise FormatError(f"Its {field.name} does not follow from the rest.")
