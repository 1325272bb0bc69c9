"""Drawing a view or a state of either game."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Protocol

from monsterrules import api
from monsterrules.common.checks import check_list, check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.limits import MAX_EVENTS
from monsterrules.common.sentences.catalogue import Translations
from monsterrules.common.words import quote
from monsterrules.core.actors import SPECTATOR
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState, S, State
from monsterrules.core.view import AnyView, View
from monsterrules.pocket import Step
from monsterrules.render import created, pocket
from monsterrules.render.scene import Scene, V
from monsterrules.words.narrator import GameFormatter
from monsterrules.words.rulebook import implements


class GamePictures(Protocol[V, S]):
    """How one game is drawn."""

    def draw_text(self, scene: Scene[V, S]) -> str: ...
    def draw_svg(self, scene: Scene[V, S]) -> str: ...


# Typed as a dict: under Mapping, mypy does not check the modules against the protocol.
PICTURES: Final[dict[str, GamePictures[Any, Any]]] = {"pocket": pocket, "created": created}


@implements("pocket.card.faces-public", "created.secret.hands")
def text(
    view: AnyView | AnyState,
    *,
    names: Sequence[str] | None = None,
    destinations: bool = False,
    route: Sequence[Step] = (),
    after: Iterable[Event] = (),
    translations: Translations | None = None,
) -> str:
    """Draw a view, or a state with every secret shown, as plain text for a terminal or a chat.

    The arguments and the errors are those of `svg`.

    :returns: Several lines, with no line break after the last.

    >>> state = created.edit(created.new_game(), hands=[["wild"], ["mummy-head"]])
    >>> print(mr.render.text(mr.view(state, 0), names=["Ann", "Bob"]))
    Version A. Draw pile: 52. Discards: 0.
    0 Ann (you): 1 card
        (no parts yet)
    1 Bob: 1 card
        (no parts yet)
    Your hand: Wild
    Ann to play.
    >>> "Bob's hand: Mummy Head" in mr.render.text(state, names=["Ann", "Bob"])
    True

    Rules:
        - pocket.card.faces-public: Everyone sees the cards' faces
        - created.secret.hands: Hands are secret
    """
    scene = _scene(view, names, destinations, route, after, translations)
    return PICTURES[view.game].draw_text(scene)


@implements("pocket.card.faces-public", "created.secret.hands")
def svg(
    view: AnyView | AnyState,
    *,
    names: Sequence[str] | None = None,
    destinations: bool = False,
    route: Sequence[Step] = (),
    after: Iterable[Event] = (),
    translations: Translations | None = None,
) -> str:
    """Draw a view, or a state with every secret shown, as an SVG element.

    Each space has a ``data-space`` attribute, and each card of an army, a hand or a table has a
    ``data-card``, for a page to click.

    :param view: A view, whose picture holds only what its viewer may know. Or a state, for a
        replay or for debugging: its picture also shows the cards' ratings and a secret pick in
        pocket, and every hand and the draw pile in created, so do not send it to a player.
    :param names: The players' names, by seat.
    :param destinations: In pocket, mark the spaces that the viewer may go to. For a state, mark
        those of the player who is to act.
    :param route: In pocket, a route to draw for the player whose turn it is, from
        `~monsterrules.pocket.routes`.
    :param after: The events that led here. The last move, the last battle and the last card that
        was given, taken, placed or stolen among them are drawn and captioned.
    :param translations: A `gettext` catalogue, as for `~monsterrules.Narrator`.
    :returns: Markup that is safe to put in a page, with a ``<desc>`` for screen readers.
    :raises MonsterRulesError: If there are too few names, or a route or an event does not fit the
        board.

    >>> picture = mr.render.svg(mr.view(pocket.new_game(), 0), names=["Ann", "Bob"])
    >>> picture.startswith("<svg"), 'data-space="a1"' in picture
    (True, True)

    Rules:
        - pocket.card.faces-public: Everyone sees the cards' faces
        - created.secret.hands: Hands are secret
    """
    scene = _scene(view, names, destinations, route, after, translations)
    return PICTURES[view.game].draw_svg(scene)


def _scene(
    subject: AnyView | AnyState,
    names: Sequence[str] | None,
    destinations: bool,
    route: Sequence[Step],
    after: Iterable[Event],
    translations: Translations | None,
) -> Scene[AnyView, AnyState]:
    if isinstance(subject, State):
        view, state = api.view(subject, SPECTATOR), subject
    elif isinstance(subject, View):
        view, state = subject, None
    else:
        raise MonsterRulesError(f"view must be a View or a State, not {quote(subject)}.")
    events = check_list(after, "after", MonsterRulesError, MAX_EVENTS)
    for event in events:
        check_type(event, Event, "An item of after", MonsterRulesError)
    steps = check_list(route, "route", MonsterRulesError)
    return Scene(view, state, GameFormatter(view, names, translations), destinations, steps, events)
