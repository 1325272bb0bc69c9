"""A game being hosted."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, TypeVar

from attrs import evolve, frozen

from monsterrules import api
from monsterrules.common.checks import as_integer, check_int, check_type
from monsterrules.common.errors import (
    InvalidPositionError,
    InvalidSetupError,
    MonsterRulesError,
    StaleActionError,
)
from monsterrules.common.limits import MAX_CORRECTIONS
from monsterrules.common.seeds import digest, to_seed
from monsterrules.common.words import quote
from monsterrules.core import refusals
from monsterrules.core.actions import ill_formed
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor, Viewer
from monsterrules.core.events import GameOver
from monsterrules.core.host_clauses import implements
from monsterrules.core.outcome import Outcome, Reason
from monsterrules.core.possible_views import stopped
from monsterrules.core.state import AnyState, Playable, State, chance_outcomes, check_viewer
from monsterrules.hosting.corrections import Correction, correction_between
from monsterrules.hosting.history import HistoryNode
from monsterrules.hosting.player_names import to_names
from monsterrules.hosting.updates import Cursor, Update

A = TypeVar("A")
V = TypeVar("V")
E = TypeVar("E")
S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)

MAX_CHANCE_RUN: Final = 10_000
_TICKETS_A_REVISION: Final = 2**32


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
    _names: tuple[str, ...] | None
    # For each take-back or correction, the first step at which a client's account is now wrong.
    _revisions: tuple[int, ...]
    _now: HistoryNode

    @staticmethod
    @implements("host.match.chance", "host.match.limit", "host.match.names")
    def start(
        state: S,
        *,
        seed: int | None = None,
        max_actions: int | None = None,
        manual_chance: bool = False,
        names: Sequence[str] | None = None,
    ) -> "Match[S]":
        """Host a game from any state, and play chance up to the first decision.

        :param seed: Decides all chance. By default it is 128 random bits from the system.
        :param max_actions: How many players' actions the match may take.
        :param manual_chance: Leave chance to a referee, who plays it with ``seat=CHANCE``.
        :param names: The players', by seat: none blank, no two alike, and 80 characters at most.
        """
        return replayed(state, seed, max_actions, manual_chance, (), names)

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
    def names(self) -> tuple[str, ...] | None:
        """The players' names, if it was started with them."""
        return self._names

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
        """Every action so far, chance's too, and any `Correction`. It holds secrets."""
        return tuple([node.action for node in self._now.back() if node.before][::-1])

    @implements("host.match.own-seat", "host.match.ticket", "host.match.limit")
    def play(
        self: "Match[Playable[A, S]]", action: A, *, seat: Actor | Viewer, ticket: int | None = None
    ) -> "Match[S]":
        """The match after an action, and after all the chance that follows it.

        :param seat: Who the host knows is asking. Never take it from the request.
        :param ticket: The `ticket` that the client was given with its view.
        :raises IllegalActionError: If the action is another actor's, or breaks a rule.
        :raises StaleActionError: If the ticket is not the seat's present one.
        """
        actor = self._actor(seat)
        api.check_own(self._first._rules, action, actor)
        if ticket is not None and as_integer(ticket) is None:
            raise refusals.bad_ticket("host.match.ticket", value=quote(ticket))
        if ticket is not None and ticket != self.ticket(actor):
            raise StaleActionError(refusals.stale_ticket("host.match.ticket").refusal)
        return self._at(self._settled(self._after(self._now, action)))

    @implements("host.match.ticket")
    def ticket(self, seat: Actor | Viewer) -> int:
        """A number for the seat's present, or next, decision. A rival's pick does not change it."""
        actor, now = self._actor(seat), self._now
        count = now.step if actor is CHANCE else now.tickets[actor]
        return count + len(self._revisions) * _TICKETS_A_REVISION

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
        viewer = check_viewer(now.state, viewer)
        since = check_int(since, "since", MonsterRulesError, 0, now.step)
        told: list[tuple[Any, ...]] = []
        if (outcome := self.outcome) and self._at_limit(now) and since < max(now.step, 1):
            told.append((GameOver(outcome, clause="host.match.limit"),))
        for node in now.back():
            if not node.before or node.step == since:
                break
            told.append(api.events(node.before.state, node.action, viewer))
        return tuple([event for events in reversed(told) for event in events])

    @implements("host.match.update")
    def update(
        self: "Match[State[A, V, E]]", viewer: Viewer | Actor, since: str | None = None
    ) -> Update[A, V, E]:
        """All that a client needs, in one message.

        :param since: The ``cursor`` of the client's last update. Without one it gets every event.
        """
        now, viewer = self._now, check_viewer(self._first, viewer)
        view: Any = self.view(viewer)
        cursor = Cursor.at(len(self._revisions), now.step, view)
        last = None if since is None else Cursor.read(since)
        restart = last is not None and last != cursor and not self._stands(last, viewer)
        told = 0 if last is None or restart else last.step
        return Update(
            view=view,
            choices=api.choices(view, self._names),
            events=() if last == cursor else self.events(viewer, since=told),
            names=self._names,
            ticket=None if viewer is SPECTATOR else self.ticket(viewer),
            cursor=str(cursor),
            restart=restart,
        )

    @implements("host.match.take-back", "host.match.ticket")
    def take_back(self, seat: Actor | Viewer) -> "Match[S_co]":
        """The match before that seat's last decision. Every ticket given before it is stale.

        Players remember what they saw, and the same chance will come again. With ``manual_chance``,
        `CHANCE` takes back the referee's last entry.

        :raises IllegalActionError: If the seat has made no decision.
        """
        actor = self._actor(seat)
        for node in self._now.back() if actor is not CHANCE or self._manual_chance else ():
            if node.before and node.action.seat == actor:
                return self._revised(node.before, wrong_from=node.step)
        raise refusals.nothing_to_take_back("host.match.take-back")

    @implements("host.match.correction", "host.match.ticket")
    def correct(self, **changes: Any) -> "Match[S_co]":
        """The match after a referee's correction, in the keywords of the game's ``edit``.

        The game so far is kept, with a `Correction` at its end if anything changes. Every ticket
        given before it is stale.

        :raises InvalidPositionError: As ``edit`` does.
        """
        state = self._now.state
        correction = correction_between(state, state._game.edit(state, **changes))
        if not correction:
            return self
        return self._revised(self._after(self._now, correction), wrong_from=0)

    @implements("host.match.chance")
    def rewind(self, step: int) -> "Match[S_co]":
        """The match as it was after ``history[:step]``, and any chance that came next by itself.

        Playing the same actions again brings the same chance, and the same tickets. So a host with
        clients should undo with `take_back`.
        """
        step = check_int(step, "step", MonsterRulesError, 0, self._now.step)
        found = self._now
        for node in self._now.back():
            if node.step < step:
                break
            if not self._runs_on(node):
                found = node
        return self._at(found)

    def _at(self, node: HistoryNode) -> "Match[Any]":
        terms = self._first, self._seed, self._max_actions, self._manual_chance, self._names
        return Match(*terms, self._revisions, node)

    def _revised(self, node: HistoryNode, wrong_from: int) -> "Match[Any]":
        return evolve(self, revisions=(*self._revisions, wrong_from), now=self._settled(node))

    @implements("host.match.update")
    def _stands(self, cursor: Cursor, viewer: Viewer) -> bool:
        """Whether all that a client has been told is still so."""
        if cursor.revision > len(self._revisions):
            return False
        if cursor.step >= min((self._now.step + 1, *self._revisions[cursor.revision :])):
            return False
        then = next(node for node in self._now.back() if node.step == cursor.step)
        return cursor == Cursor.at(cursor.revision, cursor.step, self._at(then).view(viewer))

    def _actor(self, seat: object) -> Actor:
        if seat is CHANCE:
            return CHANCE
        number, last = as_integer(seat), self._first.players - 1
        if number is None or not 0 <= number <= last:
            raise ill_formed(refusals.no_such_seat, seat, last=last)
        return number

    @implements("host.match.limit")
    def _at_limit(self, node: HistoryNode) -> bool:
        if node.chance_run >= MAX_CHANCE_RUN:
            return bool(node.actors)
        if self._max_actions is None or node.decisions < self._max_actions:
            return False
        # The chance that follows the last action still happens, unless it needs a referee.
        return bool(node.actors) and (self._manual_chance or CHANCE not in node.actors)

    def _after(self, node: HistoryNode, action: Any) -> HistoryNode:
        if isinstance(action, Correction):
            if node.corrections >= MAX_CORRECTIONS:
                raise InvalidPositionError(f"A match has a limit of {MAX_CORRECTIONS} corrections.")
        elif self._at_limit(node):
            raise api.at_limit()
        return node.after(action)

    def _runs_on(self, node: HistoryNode) -> bool:
        return CHANCE in node.actors and not self._manual_chance and not self._at_limit(node)

    @implements("host.match.chance")
    def _settled(self, node: HistoryNode) -> HistoryNode:
        while self._runs_on(node):
            outcomes = chance_outcomes(node.state)
            number = digest(f"{self._seed}:{node.step - node.decisions}")
            node = node.after(outcomes[number % len(outcomes)])
        return node

    def _arguments(self) -> tuple[Any, ...]:
        history: tuple[Any, ...] = self.history  # type: ignore[misc]
        return self._first, self._seed, self._max_actions, self._manual_chance, history, self._names

    def __eq__(self, other: object) -> bool:
        return self._arguments() == other._arguments() if isinstance(other, Match) else False

    def __hash__(self) -> int:
        return hash((self._now.step, self._now.state))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickling the chain of moments would recurse once for each.
        return replayed, (*self._arguments(), self._revisions)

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


def first_state(match: Match[S]) -> S:
    """Return the state that the match was started from."""
    return match._first  # type: ignore[return-value]


def seed_of(match: Match[Any]) -> int:
    return match._seed


def count_decisions_and_turns(match: Match[Any]) -> tuple[int, int]:
    """Return how many decisions and turns the match has had, without making its events."""
    passed = [m.state.turn != m.before.state.turn for m in match._now.back() if m.before]
    return match._now.decisions, 1 + sum(passed)


def replayed(
    state: object,
    seed: object,
    max_actions: object,
    manual_chance: object,
    history: Iterable[Any],
    names: object = None,
    revisions: tuple[int, ...] = (),
) -> Match[Any]:
    """A match that has played a history, chance's results included, and then settled."""
    first = api.checked(state)
    limit = (
        None if max_actions is None else check_int(max_actions, "max_actions", InvalidSetupError)
    )
    manual = check_type(manual_chance, bool, "manual_chance", InvalidSetupError)
    node = HistoryNode(None, None, first, first._actors(), 0, 0, 0, (0,) * first.players)
    players = to_names(names, first.players)
    match: Match[Any] = Match(first, to_seed(seed), limit, manual, players, revisions, node)
    for action in history:
        node = match._after(node, action)
    return match._at(match._settled(node))
