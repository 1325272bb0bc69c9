"""The functions that are the same for every game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import takewhile
from random import Random
from typing import Any, TypeVar, cast

from monsterrules.common.checks import check_list, check_type
from monsterrules.common.errors import (
    IllegalActionError,
    InvalidPositionError,
    MonsterRulesError,
    Refusal,
    WrongKindError,
)
from monsterrules.common.limits import MAX_EVENTS
from monsterrules.common.words import quote
from monsterrules.core import notation, refusals
from monsterrules.core.actions import Action
from monsterrules.core.actors import Actor, Viewer
from monsterrules.core.choices import Choice
from monsterrules.core.events import Event
from monsterrules.core.game import cited
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.core.phases import Rules
from monsterrules.core.state import AnyState, Playable, State, chance_outcomes, check_viewer
from monsterrules.core.view import View
from monsterrules.games import GAMES
from monsterrules.narrator import GameFormatter
from monsterrules.rulebook import implements

A = TypeVar("A")
V = TypeVar("V")
E = TypeVar("E")
S = TypeVar("S")

_ACTORS, _CHANCE, _SECRETS = cited("actors"), cited("chance"), cited("secrets")


def checked(state: object) -> AnyState:
    if not isinstance(state, State):
        raise WrongKindError(
            f"Expected a state, such as new_game() or match.state gives, not {quote(state)}."
        ) from None
    return state


@implements(*_ACTORS)
def legal_actions(state: State[A, Any, Any]) -> tuple[A, ...]:
    """Every action that may come next, without duplicates and in a fixed order.

    It is empty only when the game is over, and never lists `Resign`. It can give away a hand, so
    send a client its view's ``legal_actions`` instead.
    """
    try:
        position = state._position
    except AttributeError:  # here and in apply, the check costs nothing until it fails
        position = checked(state)._position
    return state._rules.phases[position.phase].choices(position)


@implements(*_ACTORS, "host.action.well-formed")
def apply(state: Playable[A, S], action: A) -> S:
    """The state after an action: one that `legal_actions` lists, or a `Resign`.

    :raises IllegalActionError: For anything else, with the clause that it breaks.
    """
    try:
        return state._after(action)
    except (AttributeError, TypeError):
        checked(state)
        raise


@implements(*_ACTORS, "host.action.well-formed", "host.match.own-seat")
def why_illegal(state: State[A, Any, Any] | View[A, Any], action: A) -> Refusal | None:
    """None if `apply` accepts the action, or else its refusal.

    The actor is checked first, and the refusal depends only on what the actor can see. So a client
    can ask with its view in place of the state, about its own seat's actions.
    """
    try:
        (_as_seen(state, action) if isinstance(state, View) else checked(state))._after(action)
    except IllegalActionError as error:
        return error.refusal
    return None


@implements(*_ACTORS)
def choices(view: View[A, Any], names: Sequence[str] | None = None) -> tuple[Choice[A], ...]:
    """A `Choice` for each of the view's ``legal_actions``, in their order.

    :param names: The players' names, for the labels.
    """
    narrator, parts = GameFormatter(view, names), GAMES[view.game].parts
    actions: tuple[Any, ...] = view.legal_actions
    return tuple([Choice(a, a.verb, narrator.say(a), **parts(view, a)) for a in actions])


@implements(*_SECRETS, "host.match.own-seat")
def preview(view: View[A, State[Any, Any, E]], action: A) -> tuple[E, ...]:
    """What the viewer's own action will make happen, as far as the viewer can foresee.

    These are the first of its `events`, up to any that hangs on a secret, as a battle does.

    :raises IllegalActionError: As `Match.play` would.
    """
    state = _as_seen(check_type(view, View, "view", MonsterRulesError), action)
    told = events(state, action, view.seat)
    return cast(tuple[E, ...], tuple(takewhile(lambda e: not e._depends_on_a_secret, told)))


def _as_seen(view: View[Any, Any], action: object) -> AnyState:
    """A state in which to try the viewer's action. Which one makes no difference to the viewer."""
    game = GAMES[view.game]
    check_own(game.rules, action, view.seat)
    if view.outcome and view.outcome.reason is Reason.LIMIT:
        raise at_limit()
    state: AnyState = game.state(game.public(view))
    return state


@implements("host.match.own-seat")
def check_own(rules: Rules[Any, Any], action: object, seat: Actor | Viewer) -> None:
    if not isinstance(action, Action):
        rules.check_kind(action)
    elif action.seat != seat:
        raise refusals.not_own_seat("host.match.own-seat")


@implements("host.match.limit")
def at_limit() -> IllegalActionError:
    return refusals.at_limit("host.match.limit")


@implements(*_ACTORS)
def to_act(state: AnyState) -> tuple[Actor, ...]:
    """``(CHANCE,)``, one seat, the sides of a battle yet to pick, or ``()`` at the end."""
    return checked(state)._actors()


@implements(*_CHANCE)
def probabilities(state: State[A, Any, Any]) -> Mapping[A, Fraction]:
    """The exact probability of each chance action. It is empty unless chance is to act."""
    outcomes = chance_outcomes(checked(state))
    return {action: Fraction(count, len(outcomes)) for action, count in Counter(outcomes).items()}


@implements(*_CHANCE)
def random_action(state: State[A, Any, Any], rng: Random) -> A:
    """A chance action by its probability, or else any legal action with equal odds."""
    actions = chance_outcomes(checked(state)) or legal_actions(state)
    if not actions:
        raise MonsterRulesError("The game is over, so there is no action to choose.")
    return check_type(rng, Random, "rng", MonsterRulesError).choice(actions)


@implements(*cited("winning"))
def outcome(state: AnyState) -> Outcome | None:
    """The result, or None while the game goes on."""
    return checked(state)._rules.outcome(state._position)


@implements("host.action.well-formed")
def parse_action(state_or_view: State[A, Any, Any] | View[A, Any], text: str) -> A:
    """The inverse of ``str(action)``. It forgives case and spacing, and does not check legality.

    :raises FormatError: If the text is not an action of that game.
    """
    game = (state_or_view if isinstance(state_or_view, View) else checked(state_or_view)).game
    action: A = notation.parse(GAMES[game].actions, text)
    return action


@implements(*_SECRETS)
def view(state: State[Any, V, Any], viewer: Viewer | Actor) -> V:
    """What a seat, or `SPECTATOR`, may know."""
    viewer = check_viewer(checked(state), viewer)
    return state._view(viewer)


@implements(*_SECRETS)
def events(state: State[A, Any, E], action: A, viewer: Viewer | Actor) -> tuple[E, ...]:
    """What an action makes happen, in order, as that viewer may know it.

    :raises IllegalActionError: As `apply` does.
    """
    viewer = check_viewer(checked(state), viewer)
    told: list[Event] = []
    state._after(action, told.append)
    return cast(tuple[E, ...], tuple([event._seen_by(viewer) for event in told]))


@implements(*_SECRETS)
def sample_state(
    view: View[Any, S],
    rng: Random,
    *,
    deck: Iterable[Any] | None = None,
    events: Iterable[Event] = (),
) -> S:
    """A random state that has exactly this view, for search.

    :param deck: In pocket, the cards that a veteran remembers. Ratings that are neither revealed
        nor in it are drawn uniformly. Given the game's own deck, the state has just that deck.
    :param events: What the viewer has seen, from any moment up to the view's. In created, a part
        that was stolen into a hand is then still there, and so is a card that a reshuffle left out.
    :raises InvalidPositionError: If no state has this view, as when a match has hit its limit, or
        if the events put a card where the view has no room for it.
    """
    check_type(view, View, "view", MonsterRulesError)
    check_type(rng, Random, "rng", MonsterRulesError)
    if view.outcome and view.outcome.reason is Reason.LIMIT:
        raise InvalidPositionError("No state has this view: its match has reached its limit.")
    game, seen = GAMES[view.game], check_list(events, "events", MonsterRulesError, MAX_EVENTS)
    for event in seen:
        check_type(event, Event, "Each of events", MonsterRulesError)
    return cast(S, game.state(game.sample(view, rng, deck, seen)))
