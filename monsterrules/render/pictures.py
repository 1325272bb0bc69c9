"""Choosing the picture for a view.

A game's file here has `draw_text` and `draw_svg`, which take a `Scene`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from monsterrules.common.checks import check_list, check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.events import Event
from monsterrules.core.game_files import game_file
from monsterrules.core.view import AnyView, View, as_svg, as_text
from monsterrules.narration.catalogue import Translations
from monsterrules.narrator import GameFormatter
from monsterrules.pocket import Step
from monsterrules.render import plain
from monsterrules.render.scene import Scene
from monsterrules.rulebook import implements

_SHOWS = ("pocket.card.faces-public", "created.secret.hands")


@implements(*_SHOWS)
def text(
    view: View[Any, Any],
    *,
    names: Sequence[str] | None = None,
    destinations: bool = False,
    route: Sequence[Step] = (),
    after: Iterable[Event] = (),
    translations: Translations | None = None,
) -> str:
    """The view as plain text, for a terminal or a chat. The arguments are those of `svg`."""
    scene = _scene(view, names, destinations, route, after, translations)
    return str(_artist(view).draw_text(scene))


@implements(*_SHOWS)
def svg(
    view: View[Any, Any],
    *,
    names: Sequence[str] | None = None,
    destinations: bool = False,
    route: Sequence[Step] = (),
    after: Iterable[Event] = (),
    translations: Translations | None = None,
) -> str:
    """The view as an SVG element, safe to put in a page, with a ``<desc>`` for screen readers.

    Each space has a ``data-space`` attribute, and each card of an army, a hand or a table has a
    ``data-card``, for a page to click.

    :param names: The players' names, by seat.
    :param destinations: In pocket, mark the spaces that the viewer may go to.
    :param route: In pocket, a route to draw for the player whose turn it is, from
        `~monsterrules.pocket.routes`.
    :param after: The events that led to the view. The last move, the last battle and the last
        card that was given, taken, placed or stolen among them are drawn and captioned.
    :param translations: A `gettext` catalogue, as for `~monsterrules.Narrator`.
    """
    scene = _scene(view, names, destinations, route, after, translations)
    return str(_artist(view).draw_svg(scene))


def _artist(view: AnyView) -> Any:
    return game_file(__package__, view.game) or plain


def _scene(
    view: AnyView,
    names: Sequence[str] | None,
    destinations: bool,
    route: object,
    after: object,
    translations: Translations | None,
) -> Scene[Any]:
    narrator = GameFormatter(view, names, translations)
    events = check_list(after, "after", MonsterRulesError)
    for event in events:
        check_type(event, Event, "An item of after", MonsterRulesError)
    return Scene(
        view, narrator, destinations, check_list(route, "route", MonsterRulesError), events
    )


as_text.register(View, text)
as_svg.register(View, svg)
