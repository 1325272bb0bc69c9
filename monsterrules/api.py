"""The functions that are the same for every game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import takewhile
from random import Random
from typing import Any, Final, TypeVar, cast

from monsterrules.common.checks import check_list, check_type
from monsterrules.common.errors import (
    IllegalActionError,
    InvalidPositionError,
    MonsterRulesError,
    Refusal,
)
from monsterrules.common.limits import MAX_EVENTS
from monsterrules.common.words import quote
from monsterrules.core import notation, refusals
from monsterrules.core.actions import CHANCES_STEPS, PLAYERS_STEPS, Action, not_an_action
from monsterrules.core.actors import Actor, Viewer
from monsterrules.core.choices import Choice
from monsterrules.core.events import Event
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.core.state import (
    AnyState,
    BaseCorrection,
    Playable,
    State,
    chance_outcomes,
    check_view,
    check_viewer,
)
from monsterrules.core.view import AnyView, View
from monsterrules.games import GAMES, sample, state_with_view
from monsterrules.pocket.components.cards import Deck
from monsterrules.words.narrator import GameFormatter
from monsterrules.words.rulebook import implements

A = TypeVar("A")  # a game's action
V = TypeVar("V")  # its view
E = TypeVar("E")  # its event
S = TypeVar("S")  # its state

WHO_ACTS: Final = ("pocket.turn.actor", "created.turn.actor")
_GAME_OVER: Final = ("pocket.end.over", "created.win.at-once")
_SECRETS: Final = (
    "pocket.card.backs-secret",
    "pocket.battle.secret-picks",
    "created.secret.hands",
    "created.secret.draw-pile",
)


@implements(*PLAYERS_STEPS, *_GAME_OVER)
def legal_actions(state: State[A, AnyView, Event]) -> tuple[A, ...]:
    """Return every action that may come next, in a fixed order and without duplicates.

    When chance is to act, these are its possible results. The tuple is empty only when the game is
    over, and it never lists `Resign`. It can give away a hand, so send a client the
    ``legal_actions`` of its `view` instead.

    >>> state = pocket.edit(pocket.new_game(), board_cards={"a1": "ogre"}, spin=1)
    >>> [str(action) for action in mr.legal_actions(state)]
    ['0 move d5', '0 move e4', '0 move e6', '0 move f5']

    Rules:
        - pocket.move.exact: Move exactly the number spun
        - pocket.give.must: Giving a card
        - pocket.take.may: Taking a card
        - pocket.battle.by-landing: Landing on a rival starts a battle
        - pocket.battle.secret-picks: Warriors are picked in secret
        - pocket.field.victor: The winner goes to a force field
        - created.turn.one-play: One play a turn
        - created.hand.trim: The hand limit
        - pocket.end.over: When the game ends
        - created.win.at-once: The game ends at once
    """
    try:
        position = state._position
    except AttributeError:  # here and in apply, the check costs nothing until it fails
        position = checked(state)._position
    return state._rules.phases[position.phase].choices(position)


@implements(*WHO_ACTS, "host.action.well-formed")
def apply(state: Playable[A, S], action: A | BaseCorrection) -> S:
    """Return the state after an action. The state that you pass in does not change.

    :param action: One of the `legal_actions`, or a `Resign`. It can also be a `Correction` from a
        match's history, so that the history can be played through again. A correction is not
        checked for whose it is, so never pass on an object from a client unchecked.
    :raises IllegalActionError: If the action breaks a rule. The error names the clause.

    >>> state = pocket.edit(pocket.new_game(), board_cards={"a1": "ogre"}, spin=1)
    >>> mr.apply(state, pocket.Move(0, "e4")).positions
    ('e4', 'e5')

    Rules:
        - pocket.turn.actor: Acting out of turn
        - created.turn.actor: Acting out of turn
        - host.action.well-formed: What counts as an action
    """
    try:
        return state._after(action)
    except (AttributeError, TypeError):
        checked(state)
        raise


@implements(*WHO_ACTS, "host.action.well-formed", "host.match.own-seat")
def why_illegal(state: State[A, AnyView, Event] | View[A, AnyState], action: A) -> Refusal | None:
    """Return the `Refusal` that `apply` would raise for an action, or None if it is legal.

    Whose move it is gets checked first, and a refusal depends only on what the actor can see. So it
    is safe to show to that player.

    :param state: A state or, for an action of the viewer's own seat, a view.

    >>> state = created.edit(created.new_game(), hands={0: ["mummy-head"]})
    >>> refusal = mr.why_illegal(state, created.Discard(0, "wild"))
    >>> refusal.message, refusal.clause
    ('You do not hold Wild.', 'created.turn.discard')

    Rules:
        - pocket.turn.actor: Acting out of turn
        - created.turn.actor: Acting out of turn
        - host.action.well-formed: What counts as an action
        - host.match.own-seat: Acting for your own seat
    """
    try:
        (_as_seen(state, action) if isinstance(state, View) else checked(state))._after(action)
    except IllegalActionError as error:
        return error.refusal
    return None


@implements(*WHO_ACTS, "pocket.battle.secret-picks")
def to_act(state: AnyState) -> tuple[Actor, ...]:
    """Return who may act now: one seat, `CHANCE`, or the sides of a battle that have yet to pick.

    The tuple is empty when the game is over.

    >>> mr.to_act(created.new_game())
    (CHANCE,)

    Rules:
        - pocket.turn.actor: Acting out of turn
        - created.turn.actor: Acting out of turn
        - pocket.battle.secret-picks: Warriors are picked in secret
    """
    return checked(state)._actors()


@implements("pocket.end.winner", "created.win.mixed", "created.win.matching")
def outcome(state: AnyState) -> Outcome | None:
    """Return the result of the game, or None while it goes on.

    >>> state = created.edit(created.new_game(), hands={0: ["mummy-head"]})
    >>> mr.outcome(state) is None
    True
    >>> mr.outcome(mr.apply(state, mr.Resign(0))).winners
    (1,)

    Rules:
        - pocket.end.winner: Who wins the game
        - created.win.mixed: Winning Version A
        - created.win.matching: Winning Version B
    """
    return checked(state)._rules.outcome(state._position)


@implements(*CHANCES_STEPS)
def probabilities(state: State[A, AnyView, Event]) -> Mapping[A, Fraction]:
    """Return the exact probability of each of chance's actions. It is empty on a player's move.

    >>> state = pocket.edit(pocket.new_game(), board_cards={"a1": "ogre"})
    >>> mr.probabilities(state)[pocket.Spin(3)]
    Fraction(1, 8)

    Rules:
        - pocket.setup.placement: Where the cards are laid
        - pocket.turn.spin: A turn begins with a spin
        - pocket.card.unknown: Unknown ratings
        - created.setup.deal: The deal
        - created.turn.draw: A turn begins with a draw
        - created.hand.refill: Refilling the hand
    """
    outcomes = chance_outcomes(checked(state))
    return {action: Fraction(count, len(outcomes)) for action, count in Counter(outcomes).items()}


@implements(*CHANCES_STEPS)
def random_action(state: State[A, AnyView, Event], rng: Random) -> A:
    """Return a random legal action: chance's by its probability, and a player's with equal odds.

    :param rng: The generator to draw from. The library has none of its own.
    :raises MonsterRulesError: If the game is over.

    >>> from random import Random
    >>> state, rng = created.new_game(), Random(1)
    >>> while not mr.outcome(state):
    ...     state = mr.apply(state, mr.random_action(state, rng))
    >>> mr.outcome(state).reason
    <Reason.MONSTER_BUILT: 'monster_built'>

    Rules:
        - pocket.setup.placement: Where the cards are laid
        - pocket.turn.spin: A turn begins with a spin
        - pocket.card.unknown: Unknown ratings
        - created.setup.deal: The deal
        - created.turn.draw: A turn begins with a draw
        - created.hand.refill: Refilling the hand
    """
    actions = chance_outcomes(checked(state)) or legal_actions(state)
    if not actions:
        raise MonsterRulesError("The game is over, so there is no action to choose.")
    return check_type(rng, Random, "rng", MonsterRulesError).choice(actions)


@implements("host.action.well-formed")
def parse_action(state_or_view: State[A, AnyView, Event] | View[A, AnyState], text: str) -> A:
    """Return the action that is written in notation, as ``str(action)`` writes it.

    Case and spacing do not matter. The action need not be legal. For looser typing, use `suggest`.

    :param state_or_view: Any state or view of the game that the action belongs to.
    :raises FormatError: If the text is not an action of that game.

    >>> mr.parse_action(pocket.new_game(), "0 move e4")
    Move(seat=0, to='e4')

    Rules:
        - host.action.well-formed: What counts as an action
    """
    game = (state_or_view if isinstance(state_or_view, View) else checked(state_or_view)).game
    return cast(A, notation.parse(GAMES[game].actions, text))


@implements(*_SECRETS)
def view(state: State[Any, V, Event], viewer: Viewer | Actor) -> V:
    """Return what one viewer may know of a state. It is safe to send to them.

    :param viewer: A seat, or `SPECTATOR`.
    :raises MonsterRulesError: If the game has no such seat.

    >>> state = created.edit(created.new_game(), hands=[["mummy-head"], ["wild"]])
    >>> mr.view(state, 1).hand, mr.view(state, mr.SPECTATOR).hand
    (('wild',), ())

    Rules:
        - pocket.card.backs-secret: Ratings are hidden until a card fights
        - pocket.battle.secret-picks: Warriors are picked in secret
        - created.secret.hands: Hands are secret
        - created.secret.draw-pile: The draw pile is secret
    """
    viewer = check_viewer(checked(state), viewer)
    return state._view(viewer)


@implements(*_SECRETS)
def events(
    state: State[A, AnyView, E], action: A | BaseCorrection, viewer: Viewer | Actor
) -> tuple[E, ...]:
    """Return what an action makes happen, in order, as one viewer may know it.

    :param state: The state before the action.
    :param viewer: A seat, or `SPECTATOR`.
    :raises IllegalActionError: If the action breaks a rule, as `apply` does.

    >>> state = created.edit(created.new_game(), hands={0: ["mummy-head"]})
    >>> event = mr.events(state, created.Place(0, "mummy-head"), mr.SPECTATOR)[0]
    >>> str(event), event.clause
    ('Seat 0 places Mummy Head.', 'created.part.place')

    Rules:
        - pocket.card.backs-secret: Ratings are hidden until a card fights
        - pocket.battle.secret-picks: Warriors are picked in secret
        - created.secret.hands: Hands are secret
        - created.secret.draw-pile: The draw pile is secret
    """
    viewer = check_viewer(checked(state), viewer)
    emitted: list[Event] = []
    state._after(action, emitted.append)
    return cast(tuple[E, ...], tuple([event._seen_by(viewer) for event in emitted]))


@implements(*WHO_ACTS)
def choices(view: View[A, AnyState], names: Sequence[str] | None = None) -> tuple[Choice[A], ...]:
    """Return the view's legal actions in order, each as a `Choice` with a label for a button.

    :param names: The players' names by seat, for the labels.

    >>> state = pocket.edit(pocket.new_game(), board_cards={"d5": "ogre"}, spin=1)
    >>> choice = mr.choices(mr.view(state, 0))[0]
    >>> choice.label, choice.space, choice.target
    ('Move to d5', 'd5', 'ogre')

    Rules:
        - pocket.turn.actor: Acting out of turn
        - created.turn.actor: Acting out of turn
    """
    formatter, details = GameFormatter(view, names), GAMES[view.game]._choice_details
    actions: tuple[Any, ...] = view.legal_actions
    return tuple([Choice(a, a.verb, formatter.say(a), **details(view, a)) for a in actions])


@implements(*_SECRETS, "host.match.own-seat")
def preview(view: View[A, State[Any, AnyView, E]], action: A) -> tuple[E, ...]:
    """Return what the viewer's own action will make happen, as far as the viewer can foresee.

    These are the action's `events`, up to the first that depends on a secret, such as a battle.

    :raises IllegalActionError: If the action is another seat's, or breaks a rule.

    >>> state = pocket.edit(pocket.new_game(), board_cards={"d5": "ogre", "a1": "tengu"}, spin=1)
    >>> [type(event).__name__ for event in mr.preview(mr.view(state, 0), pocket.Move(0, "d5"))]
    ['Moved', 'Collected', 'TurnBegan']

    Rules:
        - pocket.card.backs-secret: Ratings are hidden until a card fights
        - pocket.battle.secret-picks: Warriors are picked in secret
        - created.secret.hands: Hands are secret
        - created.secret.draw-pile: The draw pile is secret
        - host.match.own-seat: Acting for your own seat
    """
    state = _as_seen(check_view(view), action)
    foreseen = takewhile(lambda e: not e._depends_on_a_secret, events(state, action, view.seat))
    return cast(tuple[E, ...], tuple(foreseen))


@implements(*_SECRETS)
def sample_state(
    view: View[object, S],
    rng: Random,
    *,
    deck: Deck | None = None,
    events: Iterable[Event] = (),
) -> S:
    """Return a random state that has exactly this view. A bot can search from it without cheating.

    :param rng: The generator that decides whatever the view hides.
    :param deck: In pocket, the cards whose ratings the player remembers. Ratings that are neither
        revealed nor in it are drawn uniformly. Given the game's own deck, the state has that deck.
    :param events: What the viewer has seen, from any point up to this view. In created, a part that
        was stolen into a hand is then still there, and so is a card that a reshuffle left out.
    :raises InvalidPositionError: If no state has this view, as when a match has been stopped,
        or if the events put a card where the view has no room for it.

    >>> from random import Random
    >>> view = mr.Match.start(created.new_game(), seed=1).view(0)
    >>> mr.view(mr.sample_state(view, Random(7)), 0) == view
    True

    Rules:
        - pocket.card.backs-secret: Ratings are hidden until a card fights
        - pocket.battle.secret-picks: Warriors are picked in secret
        - created.secret.hands: Hands are secret
        - created.secret.draw-pile: The draw pile is secret
    """
    check_view(view)
    check_type(rng, Random, "rng", MonsterRulesError)
    if view.outcome and view.outcome.reason is Reason.LIMIT:
        raise InvalidPositionError("No state has this view: its match has been stopped.")
    seen = [
        check_type(event, Event, "Each of events", MonsterRulesError)
        for event in check_list(events, "events", MonsterRulesError, MAX_EVENTS)
    ]
    state: S = sample(view, rng, deck, seen)
    return state


def checked(state: object) -> AnyState:
    """Return the argument if it is a state, and raise an error if not."""
    if not isinstance(state, State):
        raise MonsterRulesError(
            f"Expected a state, such as new_game() or match.state gives, not {quote(state)}."
        ) from None
    return state


@implements("host.match.own-seat")
def check_own(game: str, action: object, seat: Actor | Viewer) -> Action:
    """Return the argument if it is an action by that seat, and refuse it if not."""
    if not isinstance(action, Action):
        raise not_an_action(action, game)
    if action.seat != seat:
        raise refusals.not_own_seat("host.match.own-seat")
    return action


@implements("host.match.limit")
def at_limit() -> IllegalActionError:
    """Return the error for an action in a match that has reached its limit, or was stopped."""
    return refusals.at_limit("host.match.limit")


def _as_seen(view: AnyView, action: object) -> AnyState:
    """Return a state in which to try the viewer's action. Any with this view gives one answer."""
    check_own(view.game, action, view.seat)
    if view.outcome and view.outcome.reason is Reason.LIMIT:
        raise at_limit()
    return state_with_view(view)
