"""One game being hosted: its match, who sits where, and the text that it is kept as."""

import json
import secrets
import time
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Final

from attrs import asdict, define, field, frozen

import monsterrules as mr
from monsterrules.web.messages import TableError, read

DAMAGED: Final = "This game's file is damaged. Whoever runs the table can restore it from a backup."


@frozen
class TableFile:
    """The JSON that a table is kept as. Release 0.1.0 wrote only the first four fields."""

    names: list[str]
    bots: list[str | None]
    tokens: list[str]
    match: str
    touched: int | None = None
    over: bool = False
    """For whoever looks through the folder for games to move out."""
    rematch: str | None = None


@define(eq=False, slots=False)
class Table:
    """One hosted game: its players, their links, its file, and the pages that watch it."""

    id: str
    names: list[str]
    bots: list[str | None]
    tokens: list[str]
    """One for each seat, and then the spectator's. A token is its holder's password."""
    text: str = ""
    """Its `TableFile`, as it was last read or written."""
    touched: int = 0
    """When it last changed, in seconds since 1970."""
    rematch: str | None = None
    """The id of the table where the same people play again."""
    watchers: list[Callable[[], None]] = field(factory=list)
    rng: Random = field(factory=lambda: Random(secrets.randbits(128)))

    @cached_property
    def match(self) -> mr.Match[mr.AnyState]:
        """The match, which is loaded on first use since that plays the whole game through."""
        try:
            match: mr.Match[mr.AnyState] = mr.loads(json.loads(self.text)["match"], mr.Match)
        except mr.MonsterRulesError:
            raise TableError(DAMAGED) from None  # the error's own message may quote a secret
        if match.state.players != len(self.names):
            raise TableError(DAMAGED)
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

    def tell_watchers(self) -> None:
        """Tell each page at the table that the game has changed."""
        for watcher in list(self.watchers):
            watcher()

    def dumps(self, match: mr.Match[mr.AnyState], touched: int) -> str:
        """Return the text of the table's file, once it has this match."""
        seats, over = (self.names, self.bots, self.tokens), match.outcome is not None
        return json.dumps(asdict(TableFile(*seats, mr.dumps(match), touched, over, self.rematch)))

    def restore(self, text: str) -> None:
        """Take up another copy of this game's file, or raise a `ValueError` and change nothing."""
        copy = Table.loads(self.id, text)
        if copy.tokens != self.tokens:
            raise TableError("It is another game's.")
        self.match = copy.match
        self.names, self.bots = copy.names, copy.bots
        self.text, self.touched, self.rematch = text, copy.touched, copy.rematch

    @staticmethod
    def loads(id: str, text: str) -> "Table":
        """Return the table in a file's text, or raise a `ValueError`."""
        file = read(json.loads(text), TableFile, "The file")
        if not len(file.names) == len(file.bots) == len(file.tokens) - 1:
            raise TableError("Its names, bots and tokens do not agree.")
        seats = _distinct(file.names), file.bots, file.tokens
        return Table(id, *seats, text, file.touched or int(time.time()), file.rematch)


def _distinct(names: list[str]) -> list[str]:
    """Return names that can be told apart. Release 0.1.0 allowed blank and equal ones."""
    found: list[str] = []
    for number, given in enumerate(names, 1):
        name = " ".join(given.split()) or f"Player {number}"
        while name.casefold() in map(str.casefold, found):
            name += f" {number}"
        found.append(name)
    return found
