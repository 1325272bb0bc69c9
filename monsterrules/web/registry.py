"""All the tables of one host. It knows nothing of sockets or files."""

import asyncio
import logging
import secrets
import time
from collections.abc import MutableMapping
from typing import Final

import monsterrules as mr
from monsterrules import bots
from monsterrules.web import jobs
from monsterrules.web.messages import NoSuchLinkError, TableError
from monsterrules.web.table import DAMAGED, Table

MAX_TABLES: Final = 1_000
NO_ROOM: Final = (
    "The server has no room for another game. To make room, delete one of yours. Whoever runs it "
    "can also move games' files out of its folder, or raise --max-tables."
)
RETRY_SECONDS: Final = 2
QUEUE_SECONDS: Final = 3  # how long one bot's thinking may hold up the other tables' bots

log = logging.getLogger(__name__)


class TableRegistry:
    """The tables of one host. Call it from one event loop.

    A change is written to the store before any client is told of it.

    :param store: Where each table's text is kept, by its id.
    :param run: Runs slow work, such as a bot's search.
    :param bots_at_once: How many bots' jobs `run` is given at once.
    :param no_room: Why a new table is refused when there are `max_tables`, and what to do.
    """

    def __init__(
        self,
        store: MutableMapping[str, str],
        run: jobs.Runner = jobs.run_here,
        *,
        bots_at_once: int = 1,
        max_tables: int = MAX_TABLES,
        no_room: str = NO_ROOM,
    ) -> None:
        self.run = run
        self.tables: dict[str, Table] = {}
        self._store = store
        self._max_tables, self._no_room = max_tables, no_room
        self.links: dict[str, tuple[Table, mr.Viewer]] = {}
        self._bots_playing: dict[Table, asyncio.Task[None]] = {}
        # Bots queue here rather than in `run`, so that no person's request waits behind them.
        self._bots_turn = asyncio.Semaphore(bots_at_once)
        for id in list(store):
            try:
                self._add(Table.loads(id, store[id]))
            except (ValueError, KeyError, OSError, RecursionError) as error:
                log.warning("Left the game %s alone, as it cannot be read: %s", id, error)

    def find(self, token: str) -> tuple[Table, mr.Viewer]:
        """Return the table that a link's token opens, and the viewer that it opens it as."""
        if token not in self.links:
            raise NoSuchLinkError
        return self.links[token]

    def open(self, state: mr.AnyState, names: list[str], bot_names: list[str | None]) -> Table:
        """Return a new table. Its bots wait for `start_bots`, so that people see them move."""
        for bot in bot_names:
            if bot is not None:
                bots.by_name(bot)
        match = _start(state, names)
        self._check_room()
        tokens = [secrets.token_urlsafe(16) for _ in range(len(names) + 1)]
        table = Table(secrets.token_hex(8), list(match.names or ()), bot_names, tokens)
        self._save(table, match)
        self._add(table)
        return table

    def play(self, table: Table, seat: int, action: mr.Action, ticket: int | None) -> None:
        """Play a seat's action, save the game, tell its pages, and let any bots reply."""
        self._save(table, table.match.play(action, seat=seat, ticket=ticket))
        self.start_bots(table)

    def rematch(self, table: Table) -> Table:
        """Return the table where the same people play again. The next seat begins."""
        if table.rematch in self.tables:
            return self.tables[table.rematch]
        match = table.match
        opening = match.rewind(0).events(mr.SPECTATOR)
        began = next((event.seat for event in opening if isinstance(event, mr.TurnBegan)), 0)
        state = match.state.settings.new_game(first=(began + 1) % match.state.players)
        following = self.open(state, table.names, table.bots)
        table.rematch = following.id
        self._save(table, match)
        return following

    def refresh(self, table: Table) -> bool:
        """Read the game again if its file has been replaced, as by a backup. Return if it has."""
        try:
            if (text := self._store.get(table.id, table.text)) == table.text:
                return False
            table.restore(text)
        except (ValueError, RecursionError):
            raise TableError(DAMAGED) from None
        table.tell_watchers()
        self.start_bots(table)
        return True

    def delete(self, table: Table) -> None:
        """Delete a game for good."""
        del self._store[table.id]
        self._remove(table)

    def start_bots(self, table: Table) -> asyncio.Task[None] | None:
        """Let the table's bots play, if it is their move. The task ends when it no longer is."""
        if table not in self._bots_playing and table.bot_to_act() is not None:
            self._bots_playing[table] = asyncio.ensure_future(self._bots_play(table))
        return self._bots_playing.get(table)

    def close(self) -> None:
        """Stop every table's bots."""
        for task in self._bots_playing.values():
            task.cancel()

    async def _bots_play(self, table: Table) -> None:
        try:
            while table.id in self.tables and table.bot_to_act() is not None:
                try:
                    await self._bot_plays(table)
                except Exception:
                    log.exception("A bot could not move in the game %s. It will retry.", table.id)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._bots_playing[table]

    async def _bot_plays(self, table: Table) -> None:
        async with self._bots_turn:
            await asyncio.sleep(0)  # `run` need not let anybody else run
            if (seat := table.bot_to_act()) is None:
                return
            match, seed = table.match, table.rng.getrandbits(64)
            job = self.run(jobs.bot_move, table.bots[seat], match.view(seat), seed)
            thinking = asyncio.ensure_future(job)
            await asyncio.wait([thinking], timeout=QUEUE_SECONDS)
        action = await thinking
        if table.match is match and table.id in self.tables:  # nobody picked or resigned meanwhile
            self.play(table, seat, action, None)

    def _save(self, table: Table, match: mr.Match[mr.AnyState]) -> None:
        text = table.dumps(match, now := int(time.time()))
        try:
            if self.refresh(table):
                raise TableError("This game's file has been replaced. Play on from what it holds.")
            self._store[table.id] = text
        except OSError as error:
            log.error("The game %s cannot be saved: %s", table.id, error)
            raise TableError(f"The game cannot be saved ({error.strerror}). Try again.") from None
        table.match, table.text, table.touched = match, text, now
        table.tell_watchers()

    def _add(self, table: Table) -> None:
        self.tables[table.id] = table
        self.links |= {table.token(viewer): (table, viewer) for viewer in table.viewers}

    def _remove(self, table: Table) -> None:
        del self.tables[table.id]
        for token in table.tokens:
            self.links.pop(token, None)

    def _check_room(self) -> None:
        if len(self.tables) >= self._max_tables:
            for id in self.tables.keys() - set(self._store):  # somebody has moved its file away
                self._remove(self.tables[id])
        if len(self.tables) >= self._max_tables:
            raise TableError(self._no_room)


def _start(state: mr.AnyState, names: list[str]) -> mr.Match[mr.AnyState]:
    """Start a match, with a limit since no rule bounds a game. The form counts players from 1."""
    try:
        return mr.Match.start(state, names=names, max_actions=bots.MAX_ACTIONS)
    except mr.InvalidSetupError as error:
        match error.seats:
            case (seat,):
                fault = f"Player {seat + 1} needs a name that can be read."
            case (other, seat):
                fault = f"Players {other + 1} and {seat + 1} have the same name."
            case _:
                raise
        raise TableError(fault, f"seats[{seat}].name") from None
