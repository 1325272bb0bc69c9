"""Choosing the picture for a view."""

from collections.abc import Sequence
from typing import Any

from monsterrules import created, pocket
from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.rulebook import implements
from monsterrules.core.values import instance, several
from monsterrules.core.view import View, as_svg, as_text
from monsterrules.core.words import player_name, quote
from monsterrules.render.captions import Extras
from monsterrules.render.created import svg as created_svg
from monsterrules.render.created import text as created_text
from monsterrules.render.pocket import svg as pocket_svg
from monsterrules.render.pocket import text as pocket_text

as_text.register(pocket.View, pocket_text.draw)
as_text.register(created.View, created_text.draw)
as_svg.register(pocket.View, pocket_svg.draw)
as_svg.register(created.View, created_svg.draw)

_SHOWS = ("pocket.card.faces-public", "created.secret.hands")


@implements(*_SHOWS)
def text(
    view: View[Any, Any],
    *,
    names: Sequence[str] | None = None,
    destinations: bool = False,
    route: Sequence[pocket.Step] = (),
) -> str:
    """The view as plain text, for a terminal or a chat. The arguments are those of `svg`."""
    return as_text(view, _extras(view, names, destinations, route))


@implements(*_SHOWS)
def svg(
    view: View[Any, Any],
    *,
    names: Sequence[str] | None = None,
    destinations: bool = False,
    route: Sequence[pocket.Step] = (),
) -> str:
    """The view as an SVG element, safe to put in a page.

    Each space has a ``data-space`` attribute, and each card a ``data-card``, for a page to click.

    :param names: The players' names, by seat.
    :param destinations: In pocket, mark the spaces that the viewer may go to.
    :param route: In pocket, a route to draw for the player whose turn it is, from
        `~monsterrules.pocket.routes`.
    """
    return as_svg(view, _extras(view, names, destinations, route))


def _extras(view: Any, names: Sequence[str] | None, destinations: bool, route: object) -> Extras:
    instance(view, View, "view", MonsterRulesError)
    steps = several(route, "route", MonsterRulesError)
    spaces = view.board.spaces if isinstance(view, pocket.View) else ()
    for step in steps:
        if instance(step, pocket.Step, "A step of route", MonsterRulesError).space not in spaces:
            raise MonsterRulesError(f"The route has {quote(step.space)}, which is not a space.")
    player_name(names, view.players - 1)
    return Extras(names, destinations, steps)
