"""One game being hosted: its match, who sits where, and the text that it is kept as."""

import json
import secrets
import time
from collections.abc import Callable
from functools import cached_property
from random import Random

from attrs import asdict, define, field, frozen

import monsterrules as mr
from monsterrules.web.messages import TableError, read


@frozen
class TableFile:
    """The JSON that a table is kept as. Release 0.1.0 wrote only the first four fields."""

    names: list[str]
    bots: list[str | None]
    tokens: list[str]
    match: str
    touched: int | None = None
    over: bool = False
    rematch: str | None = None


@define(eq=False, slots=False)
class Table:
    """One hosted game: its players, their links, its save, and the pages that watch it."""

    id: str
    names: list[str]
    bots: list[str | None]
    tokens: list[str]
    """One for each seat, and then the spectator's. A token is its holder's password."""
    save: str
    touched: int
    """When it last changed, in seconds since 1970."""
    over: bool = False
    rematch: str | None = None
    """The id of the table where the same people play again."""
    watchers: list[Callable[[], None]] = field(factory=list)
    rng: Random = field(factory=lambda: Random(secrets.randbits(128)))

    @cached_property
    def match(self) -> mr.Match[mr.AnyState]:
        """The match, which is loaded on first use since that plays the whole game through."""
        try:
            match: mr.Match[mr.AnyState] = mr.loads(self.save, mr.Match)
        except mr.MonsterRulesError:
            # Its own message may quote a secret.
            raise TableError("This game's file is damaged, and cannot be opened.") from None
        if match.state.players != len(self.names):
            raise TableError("This game's file is damaged: its seats are not its players.")
        return match

    @property
    def viewers(self) -> list[mr.Viewer]:
        return [*range(len(self.names)), mr.SPECTATOR]

    def token(self, viewer: mr.Viewer) -> str:
        """Return the token in a viewer's link."""
        return self.tokens[self.viewers.index(viewer)]

    def bot_to_act(self) -> int | None:
        """Return the seat of a bot that is to act, if there is one."""
        return next((s for s in self.match.to_act if s is not mr.CHANCE and self.bots[s]), None)

    def dumps(self) -> str:
        """Return the text of the table's file."""
        seats = self.names, self.bots, self.tokens
        file = TableFile(*seats, self.save, self.touched, self.over, self.rematch)
        return json.dumps(asdict(file))

    @staticmethod
    def loads(id: str, text: str) -> "Table":
        """Return the table in a file's text, or raise a `ValueError`."""
        file = read(json.loads(text), TableFile, "The file")
        if not len(file.names) == len(file.bots) == len(file.tokens) - 1:
            raise TableError("Its names, bots and tokens do not agree.")
        seats = _distinct(file.names), file.bots, file.tokens
        touched = file.touched or int(time.time())
        return Table(id, *seats, file.match, touched, file.over, file.rematch)


def _distinct(names: list[str]) -> list[str]:
    """Return names that can be told apart. Release 0.1.0 allowed blank and equal ones."""
    found: list[str] = []
    for number, given in enumerate(names, 1):
        name = " ".join(given.split()) or f"Player {number}"
        while name.casefold() in map(str.casefold, found):
            name += f" {number}"
        found.append(name)
    return found
