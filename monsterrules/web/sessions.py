"""One page's conversation with the hall, as JSON text, whatever carries it."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Final

import monsterrules as mr
from monsterrules.web import jobs, lobby
from monsterrules.web.games import Touch
from monsterrules.web.messages import (
    MAX_MESSAGE,
    Data,
    NoSuchLinkError,
    TableError,
    optional,
    required,
)
from monsterrules.web.registry import Hall
from monsterrules.web.seats import Seat
from monsterrules.web.table import Table

MAX_LISTED: Final = 50

log = logging.getLogger(__name__)


class Visit:
    """Each request gets one reply. Once the page sits at a table, it is pushed every change.

    :param send: Takes a message for the page, and must not wait.
    :param may_open: Raises if this visitor may not open another table.
    :param origin: Where other devices find the host, if they can.
    """

    def __init__(
        self,
        hall: Hall,
        send: Callable[[str], object],
        may_open: Callable[[], None] = lambda: None,
        origin: str | None = None,
    ) -> None:
        self._hall, self._send, self._may_open, self._origin = hall, send, may_open, origin
        self._seat: Seat | None = None
        self._cursor: str | None = None
        self._hinting = False

    async def receive(self, text: str) -> None:
        reply: Data = {"id": None}
        try:
            request = _read(text)
            reply["id"] = required(request, "id", int)
            if (answer := _ANSWERS.get(required(request, "ask", str))) is None:
                raise TableError(f"A request asks for one of: {', '.join(_ANSWERS)}.")
            reply["answer"] = await answer(self, request)
        except mr.MonsterRulesError as error:
            reply["problem"] = self._problem(error)
        except Exception:
            log.exception("A request failed.")  # the cause may hold a secret
            reply["problem"] = {"text": "Something went wrong at the host. Try again."}
        self._send(json.dumps(reply))

    def leave(self) -> None:
        if self._seat:
            self._seat.table.watchers.remove(self._push)
        self._seat = None

    @property
    def seat(self) -> Seat:
        if self._seat is None:
            raise TableError("Sit at a table first.")
        return self._seat

    def _problem(self, error: mr.MonsterRulesError) -> Data:
        if isinstance(error, mr.IllegalActionError) and self._seat:
            return self._seat.refused(error.refusal)
        return {"text": str(error), "no_such_link": isinstance(error, NoSuchLinkError)}

    def _page(self) -> Data:
        page = self.seat.page(self._cursor)
        self._cursor = page["update"]["cursor"]
        return page

    def _push(self) -> None:
        self._send(json.dumps({"table": self.seat.table.id, "page": self._page()}))

    async def _lobby(self, request: Data) -> Data:
        self.leave()
        games = {}
        for token in required(request, "tokens", list)[:MAX_LISTED]:
            with suppress(TableError):
                games[token] = Seat(*self._hall.seated(str(token))).summary()
        return {"offer": lobby.offer(), "games": games}

    async def _open(self, request: Data) -> Data:
        self._may_open()
        names, bots = lobby.read_seats(request)
        table = self._hall.open(await self._hall.think(lobby.read_game, request), names, bots)
        return _links(table, [*(bot is None for bot in bots), True])  # a bot's would show its hand

    async def _sit(self, request: Data) -> Data:
        self.leave()
        seat = Seat(*self._hall.seated(required(request, "token", str)))
        about = seat.about() | {"origin": self._origin}
        self._seat, self._cursor = seat, None
        seat.table.watchers.append(self._push)
        self._hall.wake(seat.table)
        return {"about": about, "page": self._page()}

    async def _play(self, request: Data) -> None:
        seat = self.seat
        action = mr.parse_action(seat.table.match.state, required(request, "action", str))
        self._hall.play(seat.table, seat.player, action, required(request, "ticket", int))

    async def _resign(self, request: Data) -> None:
        self._hall.play(self.seat.table, self.seat.player, mr.Resign(self.seat.player), None)

    async def _why_not(self, request: Data) -> Data | None:
        card, target, space = (optional(request, key, str) for key in ("card", "target", "space"))
        return self.seat.why_not(Touch(card, target, optional(request, "rival", int), space))

    async def _hint(self, request: Data) -> Data:
        seat = self.seat
        view, events = seat.view, seat.table.match.events(seat.viewer)
        if not view.legal_actions:
            raise TableError("There is nothing for you to decide now.")
        if self._hinting:
            raise TableError("A hint is on its way.")
        self._hinting = True
        try:
            # Seeded by the decision, so that asking again does not change the advice.
            action = await self._hall.think(jobs.advice, view, events, len(events))
        finally:
            self._hinting = False
        return {"action": str(action)}

    async def _record(self, request: Data) -> str:
        return self.seat.record()

    async def _rematch(self, request: Data) -> Data:
        """Each link to this table that the page can show buys the same seat's at the next."""
        seat = self.seat
        shown = [*required(request, "tokens", list), seat.table.token(seat.viewer)]
        if not seat.table.match.outcome:
            raise TableError("A rematch waits until this game is over.")
        if seat.table.rematch not in self._hall.tables:
            if seat.viewer is mr.SPECTATOR and not all(seat.table.bots):
                raise TableError("Only a player can ask for a rematch.")
            self._may_open()
        following = self._hall.rematch(seat.table)
        return _links(following, [token in shown for token in seat.table.tokens])


def _links(table: Table, given: list[bool]) -> Data:
    *tokens, spectator = (t if give else None for t, give in zip(table.tokens, given, strict=True))
    return {"tokens": tokens, "spectator": spectator}


def _read(text: str) -> Any:
    if len(text) > MAX_MESSAGE:
        raise TableError("The request is too large.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise TableError("The request is not JSON.") from None


_ANSWERS: Final[dict[str, Callable[[Visit, Data], Awaitable[object]]]] = {
    "lobby": Visit._lobby,
    "open": Visit._open,
    "sit": Visit._sit,
    "play": Visit._play,
    "resign": Visit._resign,
    "why_not": Visit._why_not,
    "hint": Visit._hint,
    "record": Visit._record,
    "rematch": Visit._rematch,
}
