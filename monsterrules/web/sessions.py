"""One page's requests and their replies, as JSON text over any transport."""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import monsterrules as mr
from monsterrules.web import lobby, messages
from monsterrules.web.games import Selection
from monsterrules.web.messages import MAX_MESSAGE, Data, NoSuchLinkError, TableError, read
from monsterrules.web.registry import TableRegistry
from monsterrules.web.seats import Participant
from monsterrules.web.table import Table

MAX_LISTED: Final = 50

log = logging.getLogger(__name__)


class ClientSession:
    """Each request gets one reply. Once the page sits at a table, it is pushed every change.

    :param send: Takes a message for the page, and must not wait.
    :param may_open: Raises if this client may not open another table.
    :param origin: Where other devices find the host, if they can.
    """

    def __init__(
        self,
        registry: TableRegistry,
        send: Callable[[str], object],
        may_open: Callable[[], None] = lambda: None,
        origin: str | None = None,
    ) -> None:
        self._registry, self._send, self._may_open, self._origin = registry, send, may_open, origin
        self._seat: Participant | None = None
        self._cursor: str | None = None
        self._hinting = False

    async def receive(self, text: str) -> None:
        reply: Data = {"id": None}
        try:
            data = _parse(text)
            envelope = {key: data.pop(key) for key in ("id", "ask") if key in data}
            request = read(envelope, messages.Request)
            reply["id"] = request.id
            reply["answer"] = await self._answer(request.ask, data)
        except mr.MonsterRulesError as error:
            reply["problem"] = self._problem(error)
        except Exception:
            log.exception("A request failed.")  # the cause may hold a secret
            reply["problem"] = {"text": "Something went wrong at the host. Try again."}
        self._send(json.dumps(reply))

    async def _answer(self, ask: str, data: object) -> object:
        match ask:
            case "lobby":
                return self._lobby(read(data, messages.Tokens).tokens)
            case "open":
                return await self._open(read(data, messages.NewGame))
            case "sit":
                return self._sit(read(data, messages.Sit).token)
            case "play":
                self._play(read(data, messages.Play))
            case "resign":
                seat = self.seat
                self._registry.play(seat.table, seat.player, mr.Resign(seat.player), None)
            case "why_not":
                return self.seat.why_not(read(data, Selection))
            case "hint":
                return await self._hint()
            case "record":
                return self.seat.record()
            case "rematch":
                return self._rematch(read(data, messages.Tokens).tokens)
            case "delete":
                self._delete(read(data, messages.Tokens).tokens)
            case _:
                raise TableError(f"A request cannot ask for {ask[:40]!r}.")
        return None

    def leave(self) -> None:
        if self._seat:
            self._seat.table.watchers.remove(self._push)
        self._seat = None

    @property
    def seat(self) -> Participant:
        if self._seat is None:
            raise TableError("Sit at a table first.")
        if self._seat.table.id not in self._registry.tables:
            raise NoSuchLinkError
        return self._seat

    def _problem(self, error: mr.MonsterRulesError) -> Data:
        if isinstance(error, mr.IllegalActionError) and self._seat:
            return self._seat.refused(error.refusal)
        return {
            "text": str(error),
            "no_such_link": isinstance(error, NoSuchLinkError),
            "field": error.field if isinstance(error, TableError) else None,
        }

    def _page(self) -> Data:
        page = self.seat.page(self._cursor)
        self._cursor = page["update"]["cursor"]
        return page

    def _push(self) -> None:
        self._send(json.dumps({"table": self.seat.table.id, "page": self._page()}))

    def _lobby(self, tokens: list[str | None]) -> Data:
        self.leave()
        games = {}
        for token in filter(None, tokens[:MAX_LISTED]):
            with suppress(TableError):
                games[token] = Participant(*self._registry.find(token)).summary()
        return {"offer": lobby.offer(), "games": games}

    async def _open(self, request: messages.NewGame) -> Data:
        self._may_open()
        names, bots = lobby.read_seats(request)
        table = self._registry.open(await self._registry.run(lobby.read_game, request), names, bots)
        return _links(table, [*(bot is None for bot in bots), True])  # a bot's would show its hand

    def _sit(self, token: str) -> Data:
        self.leave()
        seat = Participant(*self._registry.find(token))
        self._registry.refresh(seat.table)
        about = seat.about() | {"origin": self._origin}
        self._seat, self._cursor = seat, None
        seat.table.watchers.append(self._push)
        self._registry.start_bots(seat.table)
        return {"about": about, "page": self._page()}

    def _play(self, request: messages.Play) -> None:
        seat = self.seat
        action = mr.parse_action(seat.table.match.state, request.action)
        self._registry.play(seat.table, seat.player, action, request.ticket)

    async def _hint(self) -> Data:
        seat = self.seat
        view = seat.view
        if not view.legal_actions:
            raise TableError("There is nothing for you to decide now.")
        if self._hinting:
            raise TableError("A hint is on its way.")
        self._hinting = True
        try:
            hint = await self._registry.run(mr.bots.hint, view)
        finally:
            self._hinting = False
        return {"actions": [] if hint.is_guess else [*map(str, hint.actions)], "reason": str(hint)}

    def _rematch(self, tokens: list[str | None]) -> Data:
        """Return rematch links for the seats whose links the client holds."""
        seat = self.seat
        shown = [*tokens, seat.table.token(seat.viewer)]
        if not seat.table.match.outcome:
            raise TableError("A rematch waits until this game is over.")
        if seat.table.rematch not in self._registry.tables:
            if seat.viewer is mr.SPECTATOR and not all(seat.table.bots):
                raise TableError("Only a player can ask for a rematch.")
            self._may_open()
        following = self._registry.rematch(seat.table)
        return _links(following, [token in shown for token in seat.table.tokens])

    def _delete(self, tokens: list[str | None]) -> None:
        """Delete the game that these links open, unless it is somebody else's too."""
        table, _ = self._registry.find(next(filter(None, tokens), ""))
        if any(not bot and table.token(seat) not in tokens for seat, bot in enumerate(table.bots)):
            raise TableError("To delete a game, you need the link of every person in it.")
        self._registry.delete(table)


def _links(table: Table, given: list[bool]) -> Data:
    *tokens, spectator = (t if give else None for t, give in zip(table.tokens, given, strict=True))
    return {"tokens": tokens, "spectator": spectator}


def _parse(text: str) -> Data:
    if len(text.encode(errors="replace")) > MAX_MESSAGE:
        raise TableError(f"The request is over the limit of {MAX_MESSAGE:,} bytes.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise TableError("The request is not JSON.") from None
    return read(data, Data)
