"""A game being hosted."""

from collections.abc import Iterable
from typing import Any, Final, Generic, TypeVar

from attrs import frozen

from monsterrules import api
from monsterrules.core.actions import Action, malformed
from monsterrules.core.actors import CHANCE, Actor, Viewer
from monsterrules.core.errors import (
    InvalidSetupError,
    MonsterRulesError,
    Refusal,
    StaleActionError,
    illegal,
)
from monsterrules.core.events import GameOver
from monsterrules.core.moment import Moment
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.core.possible_views import stopped
from monsterrules.core.rulebook import implements
from monsterrules.core.seeds import digest, to_seed
from monsterrules.core.state import AnyState, Playable, State
from monsterrules.core.values import as_integer, instance, whole
from monsterrules.core.words import quote

A = TypeVar("A")
V = TypeVar("V")
E = TypeVar("E")
S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)

MAX_CHANCE_RUN: Final = 10_000


@frozen(eq=False, repr=False)
class Match(Generic[S_co]):
    """A game being hosted: a first state, a seed, and what was played. Begin with `start`.

    A match resolves chance, so a frontend sees only players' decisions. Like a state, it is frozen
    and holds every secret. It is generic in its state: ``Match[pocket.State]``.
    """

    _first: AnyState
    _seed: int
    _max_actions: int | None
    _manual_chance: bool
    _now: Moment

    @staticmethod
    @implements("host.match.chance", "host.match.limit")
    def start(
        state: S,
        *,
        seed: int | None = None,
        max_actions: int | None = None,
        manual_chance: bool = False,
    ) -> "Match[S]":
        """Host a game from any state, and play chance up to the first decision.

        :param seed: Decides all chance. By default it is 128 random bits from the system.
        :param max_actions: How many players' actions the match may take.
        :param manual_chance: Leave chance to a referee, who plays it with ``seat=CHANCE``.
        """
        return replayed(state, seed, max_actions, manual_chance, ())

    @property
    def state(self) -> S_co:
        """The present state. It knows nothing of the match's limit."""
        return self._now.state  # type: ignore[return-value]

    @property
    def max_actions(self) -> int | None:
        """The limit that it was started with."""
        return self._max_actions

    @property
    def manual_chance(self) -> bool:
        """Whether a referee plays chance."""
        return self._manual_chance

    @property
    def step(self) -> int:
        """The length of `history`, at constant cost."""
        return self._now.step

    @property
    def to_act(self) -> tuple[Actor, ...]:
        """Who may act now: `CHANCE` only with ``manual_chance``, and nobody at the end."""
        return () if self._at_limit(self._now) else self._now.actors

    @property
    def outcome(self) -> Outcome | None:
        """The result, or None while the match goes on. At its limit nobody wins."""
        state = self._now.state
        if self._at_limit(self._now):
            return Outcome((), state._rules.scores(state._position), Reason.LIMIT)
        return api.outcome(state)

    @property
    def history(self: "Match[State[A, Any, Any]]") -> tuple[A, ...]:
        """Every action so far, chance's too. It holds secrets: send `events` instead."""
        return tuple([moment.action for moment in self._now.back() if moment.before][::-1])

    @implements("host.match.own-seat", "host.match.ticket", "host.match.limit")
    def play(
        self: "Match[Playable[A, S]]", action: A, *, seat: Actor, ticket: int | None = None
    ) -> "Match[S]":
        """The match after an action, and after all the chance that follows it.

        :param seat: Who the host knows is asking. Never take it from the request.
        :param ticket: The `ticket` that the client was given with its view.
        :raises IllegalActionError: If the action is another actor's, or breaks a rule.
        :raises StaleActionError: If the ticket is not the seat's present one.
        """
        actor = self._actor(seat)
        if not isinstance(action, Action):
            self._now.state._rules.check_kind(action)
        elif action.seat != actor:
            raise illegal("host.match.own-seat", "You can act only for your own seat.")
        if ticket is not None and as_integer(ticket) is None:
            raise illegal("host.match.ticket", f"A ticket is an int, not {quote(ticket)}.")
        if ticket is not None and ticket != self.ticket(actor):
            raise StaleActionError(
                Refusal("host.match.ticket", "That decision has already been made, or called off.")
            )
        return self._at(self._settled(self._after(self._now, action)))

    @implements("host.match.ticket")
    def ticket(self, seat: Actor) -> int:
        """A number for the seat's present, or next, decision. A rival's pick does not change it."""
        actor, now = self._actor(seat), self._now
        return now.step if actor is CHANCE else now.tickets[actor]

    def view(self: "Match[State[Any, V, Any]]", viewer: Viewer | Actor) -> V:
        """What a seat, or `SPECTATOR`, may know now."""
        view: Any = api.view(self._now.state, viewer)
        if self._at_limit(self._now):
            view = stopped(view, self._now.state._rules.scores(self._now.state._position))
        return view  # type: ignore[no-any-return]

    def events(
        self: "Match[State[Any, Any, E]]", viewer: Viewer | Actor, *, since: int = 0
    ) -> tuple[E, ...]:
        """What a viewer may know of the actions from ``history[since]`` on, in order."""
        now = self._now
        viewer = now.state._viewer(viewer)
        since = whole(since, "since", MonsterRulesError, 0, now.step)
        told: list[tuple[Any, ...]] = []
        if (outcome := self.outcome) and self._at_limit(now) and since < max(now.step, 1):
            told.append((GameOver(outcome, clause="host.match.limit"),))
        for moment in now.back():
            if not moment.before or moment.step == since:
                break
            told.append(api.events(moment.before.state, moment.action, viewer))
        return tuple([event for events in reversed(told) for event in events])

    @implements("host.match.chance")
    def rewind(self, step: int) -> "Match[S_co]":
        """The match as it was after ``history[:step]``, and any chance that came next by itself.

        To take back an action, give its index in `history`. Playing the same actions again brings
        the same chance.
        """
        step = whole(step, "step", MonsterRulesError, 0, self._now.step)
        found = self._now
        for moment in self._now.back():
            if moment.step < step:
                break
            if not self._runs_on(moment):
                found = moment
        return self._at(found)

    def _at(self, moment: Moment) -> "Match[Any]":
        return Match(self._first, self._seed, self._max_actions, self._manual_chance, moment)

    def _actor(self, seat: object) -> Actor:
        if seat is CHANCE:
            return CHANCE
        return whole(seat, "The seat", malformed, 0, self._first.players - 1)

    @implements("host.match.limit")
    def _at_limit(self, moment: Moment) -> bool:
        used_up = self._max_actions is not None and moment.decisions >= self._max_actions
        # The chance that follows the last action still happens, unless it needs a referee.
        waits = self._manual_chance or CHANCE not in moment.actors
        return bool(moment.actors) and ((used_up and waits) or moment.chance_run >= MAX_CHANCE_RUN)

    def _after(self, moment: Moment, action: Any) -> Moment:
        if self._at_limit(moment):
            raise illegal("host.match.limit", "The match has reached its limit.")
        return moment.after(action)

    def _runs_on(self, moment: Moment) -> bool:
        return CHANCE in moment.actors and not self._manual_chance and not self._at_limit(moment)

    @implements("host.match.chance")
    def _settled(self, moment: Moment) -> Moment:
        while self._runs_on(moment):
            lots = moment.state._lots()
            number = digest(f"{self._seed}:{moment.step - moment.decisions}")
            moment = moment.after(lots[number % len(lots)])
        return moment

    def _arguments(self) -> tuple[Any, ...]:
        history: tuple[Any, ...] = self.history  # type: ignore[misc]
        return self._first, self._seed, self._max_actions, self._manual_chance, history

    def __eq__(self, other: object) -> bool:
        return self._arguments() == other._arguments() if isinstance(other, Match) else False

    def __hash__(self) -> int:
        return hash((self._now.step, self._now.state))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickling the chain of moments would recurse once for each.
        return replayed, self._arguments()

    def __deepcopy__(self, memo: object) -> "Match[S_co]":
        return self

    def __copy__(self) -> "Match[S_co]":
        return self

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        # Hypothesis and IPython would otherwise print every private field.
        printer.text(repr(self))

    def __repr__(self) -> str:
        state = self._now.state
        return f"<Match of {state.game}: {state.players} players, {self._now.step} actions>"


def replayed(
    state: object, seed: object, max_actions: object, manual_chance: object, history: Iterable[Any]
) -> Match[Any]:
    """A match that has played a history, chance's results included, and then settled."""
    first = api.checked(state)
    limit = None if max_actions is None else whole(max_actions, "max_actions", InvalidSetupError)
    manual = instance(manual_chance, bool, "manual_chance", InvalidSetupError)
    moment = Moment(None, None, first, first._actors(), 0, 0, 0, (0,) * first.players)
    match: Match[Any] = Match(first, to_seed(seed), limit, manual, moment)
    for action in history:
        moment = match._after(moment, action)
    return match._at(match._settled(moment))
