"""A game being hosted."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Generic, NamedTuple, TypeVar, cast

from attrs import evolve, frozen

from monsterrules import api
from monsterrules.common.checks import as_integer, check_int
from monsterrules.common.errors import MonsterRulesError, StaleActionError
from monsterrules.common.seeds import digest
from monsterrules.common.words import quote
from monsterrules.core import refusals
from monsterrules.core.actions import Action, ill_formed
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor, Viewer
from monsterrules.core.events import Event
from monsterrules.core.host_clauses import implements
from monsterrules.core.outcome import Outcome
from monsterrules.core.state import Immutable, Playable, State, check_viewer
from monsterrules.core.view import AnyView
from monsterrules.games import GAMES
from monsterrules.hosting.config import MatchConfig
from monsterrules.hosting.corrections import Correction, correction_between
from monsterrules.hosting.history import HistoryNode
from monsterrules.hosting.limit import event_at_limit, outcome_at_limit, view_at_limit
from monsterrules.hosting.player_names import to_names
from monsterrules.hosting.updates import Cursor, Update

A = TypeVar("A")
V = TypeVar("V", bound=AnyView)
E = TypeVar("E", bound=Event)
S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)

# A ticket is three counts in one number. Corrections are counted apart from revisions, because a
# record keeps them and drops take-backs.
_TICKETS_PER_CORRECTION: Final = 2**24
_TICKETS_PER_REVISION: Final = 2**32


@frozen(eq=False, repr=False)
class Match(Immutable, Generic[S_co]):
    """A game being hosted: a first state, a seed, and what was played. Begin with `start`.

    A match plays chance itself, so a frontend deals only with players' decisions. It never changes:
    each method that plays or undoes something returns a new match. It holds every secret, so keep
    it on the host, and send each client its `update`. Its type names the game's state:
    ``Match[pocket.State]``.

    Two matches are equal if they have the same first state, seed, limit, names and history, and
    both or neither were stopped. A take-back leaves no trace in the history, so equal matches can
    give different tickets and cursors.
    """

    _config: MatchConfig
    _now: HistoryNode
    # For each take-back or correction, the first step at which a client's log is now wrong.
    _revisions: tuple[int, ...] = ()
    _stopped: bool = False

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
        """Return a match that begins in a state, with chance played up to the first decision.

        :param state: Any state, such as a game's ``new_game`` or ``edit`` gives.
        :param seed: The integer that decides all chance. By default it is 128 random bits.
        :param max_actions: How many actions the players may take in all, before the match ends
            with no winner. By default there is no limit.
        :param manual_chance: Whether to leave chance to a referee, who plays it with
            ``seat=CHANCE``.
        :param names: The players' names, by seat: none blank, no two alike, and 80 characters at
            most.
        :raises InvalidSetupError: If the seed, the limit or the names are not as described.

        >>> match = mr.Match.start(created.new_game(), seed=1, names=["Ann", "Bob"])
        >>> match.to_act
        (0,)

        Rules:
            - host.match.chance: Who resolves chance
            - host.match.limit: When a match is stopped
            - host.match.names: The players' names
        """
        return replayed(MatchConfig.checked(state, seed, max_actions, manual_chance, names), ())

    @property
    def state(self) -> S_co:
        """The present state, with every secret. It knows nothing of a limit or of `stop`."""
        return cast(S_co, self._now.state)

    @property
    def max_actions(self) -> int | None:
        """The limit on players' actions that the match was started with, or None."""
        return self._config.max_actions

    @property
    def manual_chance(self) -> bool:
        """Whether a referee enters chance's results, in place of the seed."""
        return self._config.manual_chance

    @property
    def names(self) -> tuple[str, ...] | None:
        """The players' names by seat, or None if the match has none."""
        return self._config.names

    @property
    def step(self) -> int:
        """The length of `history`, without the cost of building it."""
        return self._now.step

    @property
    def to_act(self) -> tuple[Actor, ...]:
        """Who may act now. It has `CHANCE` only with ``manual_chance``, and nobody at the end."""
        return () if self._cut_short() else self._now.actors

    @property
    def outcome(self) -> Outcome | None:
        """The result, or None while the match goes on. At a limit or a `stop`, nobody wins."""
        state = self._now.state
        return outcome_at_limit(state) if self._cut_short() else api.outcome(state)

    @property
    def history(self: "Match[State[A, AnyView, Event]]") -> tuple[A | Correction, ...]:
        """Every action so far in order, chance's too, and any `Correction`. It holds secrets."""
        return cast(tuple[A | Correction, ...], self._now.actions())

    def states(self) -> tuple[S_co, ...]:
        """Return every state so far, for a replay. They hold every secret.

        ``states()[i]`` is the state before ``history[i]``, and the last one is `state`.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> match.states()[0] == created.new_game(), len(match.states()) - len(match.history)
        (True, 1)
        """
        return cast(tuple[S_co, ...], tuple([node.state for node in self._now.back()][::-1]))

    @implements("host.match.own-seat", "host.match.ticket", "host.match.limit")
    def play(
        self: "Match[Playable[A, S]]", action: A, *, seat: Actor | Viewer, ticket: int | None = None
    ) -> "Match[S]":
        """Return the match after an action, and after all the chance that follows it.

        :param action: One of the seat's legal actions, or a `Resign`.
        :param seat: The seat that the host knows is asking. Never take it from the request.
        :param ticket: The `ticket` that the client was given with its view. With it, a double
            click or a late request is refused, and not played in some later position.
        :raises IllegalActionError: If the action is another actor's, or breaks a rule.
        :raises StaleActionError: If the ticket is not the seat's present one.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> match = match.play(created.Place(0, "zombie-head"), seat=0)
        >>> match.view(0).tables, match.to_act
        ((('zombie-head',), ()), (1,))

        Rules:
            - host.match.own-seat: Acting for your own seat
            - host.match.ticket: A ticket is good for one decision
            - host.match.limit: When a match is stopped
        """
        actor, config = self._actor(seat), self._config
        own = api.check_own(self._now.state.game, action, actor)
        if ticket is not None and as_integer(ticket) is None:
            raise refusals.bad_ticket("host.match.ticket", value=quote(ticket))
        if ticket is not None and ticket != self.ticket(actor):
            raise StaleActionError(refusals.stale_ticket("host.match.ticket").refusal)
        if self._cut_short():
            raise api.at_limit()
        return Match(config, config.play_chance(config.play(self._now, own)), self._revisions)

    @implements("host.match.ticket")
    def ticket(self, seat: Actor | Viewer) -> int:
        """Return the number of the seat's present, or next, decision, to pass to `play`.

        It changes once that decision is made or called off. A rival's pick does not change it.

        :raises IllegalActionError: If the game has no such seat.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> after = match.play(created.Place(0, "zombie-head"), seat=0, ticket=match.ticket(0))
        >>> after.ticket(0) == match.ticket(0)
        False

        Rules:
            - host.match.ticket: A ticket is good for one decision
        """
        actor, now = self._actor(seat), self._now
        return (
            (now.step if actor is CHANCE else now.closed_decisions[actor])
            + now.corrections * _TICKETS_PER_CORRECTION
            + len(self._revisions) * _TICKETS_PER_REVISION
        )

    @implements("host.match.limit")
    def view(self: "Match[State[Any, V, Event]]", viewer: Viewer | Actor) -> V:
        """Return what a seat, or `SPECTATOR`, may know now. At a limit it shows the game as over.

        :raises MonsterRulesError: If the game has no such seat.

        >>> view = mr.Match.start(created.new_game(), seed=1).view(1)
        >>> len(view.hand), view.hand_sizes
        (3, (4, 3))

        Rules:
            - host.match.limit: When a match is stopped
        """
        show = view_at_limit if self._cut_short() else api.view
        return cast(V, show(self._now.state, viewer))

    @implements("host.match.limit")
    def events(
        self: "Match[State[Any, AnyView, E]]",
        viewer: Viewer | Actor,
        *,
        since: int = 0,
        until: int | None = None,
    ) -> tuple[E, ...]:
        """Return the events of ``history[since:until]`` in order, as the viewer may know them.

        If the match has reached its limit or was stopped, a `GameOver` follows the events of its
        last action. If there was no action, it comes only when ``until`` is left out.

        :param viewer: A seat, or `SPECTATOR`.
        :param since: The index of the first action, from 0 to `step`.
        :param until: The index after the last action, from 0 to `step`, which is the default.
        :raises MonsterRulesError: If the game has no such seat, or an index is out of range.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> [str(event) for event in match.events(mr.SPECTATOR, since=0, until=2)]
        ['Seat 0 is dealt a card.', 'Seat 1 is dealt a card.']

        Rules:
            - host.match.limit: When a match is stopped
        """
        now = self._now
        viewer = check_viewer(now.state, viewer)
        first = check_int(since, "since", MonsterRulesError, 0, now.step)
        last = now.step if until is None else until
        end = check_int(last, "until", MonsterRulesError, 0, now.step)
        events = now.at_step(end).events_since(first, viewer)
        reaches_the_end = first < end == now.step if now.step else until is None
        if self._cut_short() and reaches_the_end:
            events += (event_at_limit(now.state),)
        return cast(tuple[E, ...], events)

    @implements("host.match.update")
    def update(
        self: "Match[State[A, V, E]]", viewer: Viewer | Actor, since: str | None = None
    ) -> Update[A, V, E]:
        """Return all that one client needs, in one message that is safe to send to it.

        :param viewer: A seat, or `SPECTATOR`.
        :param since: The ``cursor`` of the client's last update. Without one it gets every event.
        :raises MonsterRulesError: If the game has no such seat, or ``since`` is not a cursor.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> cursor = match.update(1).cursor
        >>> match = match.play(created.Place(0, "zombie-head"), seat=0)
        >>> print(match.update(1, since=cursor).events[0])
        Seat 0 places Zombie Head.

        Rules:
            - host.match.update: What an update holds
        """
        now, viewer = self._now, check_viewer(self._now.state, viewer)
        last = None if since is None else Cursor.parse(since)
        view = self.view(viewer)
        cursor = self._cursor(now, view)
        restart = last is not None and last != cursor and not self._can_go_on_from(last, viewer)
        events: tuple[Event, ...] = ()
        if last != cursor:
            events = now.events_since(0 if last is None or restart else last.step, viewer)
            events += (event_at_limit(now.state),) if self._cut_short() else ()
        return Update(
            view=view,
            choices=api.choices(view, self.names),
            events=cast(tuple[E, ...], events),
            names=self.names,
            ticket=None if viewer is SPECTATOR else self.ticket(viewer),
            cursor=str(cursor),
            restart=restart,
        )

    @implements("host.match.take-back", "host.match.ticket")
    def take_back(self, seat: Actor | Viewer) -> "Match[S_co]":
        """Return the match as it was before a seat's last decision. All earlier tickets are stale.

        It undoes all that came after that decision, a `stop` included. Players remember what they
        saw, and the same chance will come again.

        :param seat: A seat. With ``manual_chance``, `CHANCE` takes back the referee's last entry.
        :raises IllegalActionError: If the seat has made no decision.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> match.play(created.Place(0, "zombie-head"), seat=0).take_back(0).state == match.state
        True

        Rules:
            - host.match.take-back: Taking back a decision
            - host.match.ticket: A ticket is good for one decision
        """
        actor = self._actor(seat)
        for node in self._now.back() if actor is not CHANCE or self.manual_chance else ():
            if node.before and node.action and node.action.seat == actor:
                before = self._config.play_chance(node.before)
                return Match(self._config, before, (*self._revisions, node.step))
        raise refusals.nothing_to_take_back("host.match.take-back")

    @implements("host.match.correction", "host.match.ticket")
    def correct(self, /, **changes: object) -> "Match[S_co]":
        """Return the match after a referee has put the position right.

        The game so far is kept. If anything changes, a `Correction` is added to the history, and
        all earlier tickets are stale.

        :param changes: The keywords of the game's ``edit``.
        :raises InvalidPositionError: If the position is impossible, as ``edit`` does.

        >>> match = mr.Match.start(pocket.new_game(), seed=1)
        >>> match.correct(positions={1: "e4"}).state.positions
        ('e5', 'e4')

        Rules:
            - host.match.correction: Correcting the position
            - host.match.ticket: A ticket is good for one decision
        """
        state, config = self._now.state, self._config
        correction = correction_between(state, GAMES[state.game].edit(state, changes))
        if not correction:
            return self
        now = config.play_chance(config.play(self._now, correction))
        return Match(config, now, (*self._revisions, 0), self._stopped)

    @implements("host.match.chance")
    def rewind(self, step: int) -> "Match[S_co]":
        """Return the match as it was after ``history[:step]`` and any chance that came next.

        Playing the same actions again brings the same chance, and the same tickets. So a host with
        clients should undo with `take_back`. To step through a game, use `states`, which also has
        the states between one decision and the next. Rewinding to any step undoes a `stop`.

        :raises MonsterRulesError: If the step is not from 0 to `step`.

        >>> match = mr.Match.start(created.new_game(), seed=1)
        >>> match.play(created.Place(0, "zombie-head"), seat=0).rewind(match.step) == match
        True

        Rules:
            - host.match.chance: Who resolves chance
        """
        step = check_int(step, "step", MonsterRulesError, 0, self._now.step)
        found = self._now
        for node in self._now.back():
            if node.step < step:
                break
            if not self._config.chance_is_due(node):
                found = node
        return Match(self._config, found, self._revisions)

    @implements("host.match.names", "host.match.update")
    def rename(self, names: Sequence[str] | None) -> "Match[S_co]":
        """Return the match with other names, as when a bot takes over a seat.

        Each client's next update starts its log again. Tickets stay good.

        :param names: A name for every seat, as for `start`, or None for no names.
        :raises InvalidSetupError: If a name is missing, blank, too long, or the same as another.

        >>> match = mr.Match.start(created.new_game(), names=["Ann", "Bob"])
        >>> match.rename(["Ann", "Robot"]).names
        ('Ann', 'Robot')

        Rules:
            - host.match.names: The players' names
            - host.match.update: What an update holds
        """
        config = evolve(self._config, names=to_names(names, self._now.state.players))
        return evolve(self, config=config)

    @implements("host.match.limit")
    def stop(self) -> "Match[S_co]":
        """Return the match ended now with no winner, as at its limit, with `Reason.LIMIT`.

        It stays ended through a save, a record and any corrections. `take_back` and `rewind` give
        a match that can be played again. A match that is over already is returned as it is.

        >>> mr.Match.start(created.new_game(), seed=1).stop().outcome
        Outcome(winners=(), scores=(0, 0), reason=<Reason.LIMIT: 'limit'>)

        Rules:
            - host.match.limit: When a match is stopped
        """
        return evolve(self, stopped=True) if self.to_act else self

    def _cut_short(self) -> bool:
        """Return whether the match has ended although its game has not."""
        return bool(self._now.actors) if self._stopped else self._config.at_limit(self._now)

    def _cursor(self, node: HistoryNode, view: AnyView) -> Cursor:
        """Return the cursor of a client that has been told everything up to that node and view."""
        checksum = digest(ascii((node.log_hash(view.seat), view, self.names))) % 2**48
        return Cursor(len(self._revisions), node.step, checksum)

    @implements("host.match.update")
    def _can_go_on_from(self, cursor: Cursor, viewer: Viewer) -> bool:
        """Return whether all that the client with this cursor has been told is still true."""
        if cursor.revision > len(self._revisions) or cursor.step > self._now.step:
            return False  # the client is ahead of this match
        revisions_since = self._revisions[cursor.revision :]
        if any(first_wrong_step <= cursor.step for first_wrong_step in revisions_since):
            return False  # a take-back or a correction has undone a step that it was told of
        # What it was told may still be of another match, of a rewound line, or with other names.
        then = self._now.at_step(cursor.step)
        return cursor.checksum == self._cursor(then, api.view(then.state, viewer)).checksum

    def _actor(self, seat: object) -> Actor:
        if seat is CHANCE:
            return CHANCE
        number, last = as_integer(seat), self._now.state.players - 1
        if number is None or not 0 <= number <= last:
            raise ill_formed(refusals.no_such_seat, seat, last=last)
        return number

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return False
        ours, theirs = contents_of(self), contents_of(other)
        return ours._replace(revisions=()) == theirs._replace(revisions=())

    def __hash__(self) -> int:
        return hash((self._now.step, self._now.state))

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        # Flat, since pickling the linked list would recurse once for each action.
        return replayed, tuple(contents_of(self))

    def __repr__(self) -> str:
        state = self._now.state
        return f"<Match of {state.game}: {state.players} players, {self._now.step} actions>"


class MatchContents(NamedTuple):
    """All that must be stored in order to resume a match: the arguments of `replayed`."""

    config: MatchConfig
    history: tuple[Action | Correction, ...]
    revisions: tuple[int, ...]
    stopped: bool


def contents_of(match: Match[object]) -> MatchContents:
    """Return what the library's own tools need to know of a match, beyond its public names."""
    return MatchContents(match._config, match._now.actions(), match._revisions, match._stopped)  # noqa: SLF001


def seed_of(match: Match[object]) -> int:
    """Return the match's seed, without the cost of building its history."""
    return match._config.seed  # noqa: SLF001


def replayed(
    config: MatchConfig,
    history: Iterable[Action | Correction],
    revisions: tuple[int, ...] | None = None,
    stopped: bool = False,
) -> Match[Any]:
    """Return a match that has played a history, chance's results included, and any chance due.

    :param revisions: As `contents_of` gives them. By default there is one for each correction.
    """
    node = HistoryNode.first(config.first_state)
    for action in history:
        node = config.play(node, action)
    revisions = (0,) * node.corrections if revisions is None else revisions
    return Match(config, config.play_chance(node), revisions, stopped)
