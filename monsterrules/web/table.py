"""One game being hosted: its match, who sits where, and the text that it is kept as."""

import json
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

import monsterrules as mr
from monsterrules.web.messages import TableError, optional, required


@dataclass(eq=False)
class Table:
    id: str
    names: list[str]
    bots: list[str | None]
    tokens: list[str]
    """One for each seat, and then the spectator's. A token is its holder's password."""
    save: str
    touched: int
    over: bool = False
    rematch: str | None = None
    """The id of the table where the same people play again."""
    watchers: list[Callable[[], None]] = field(default_factory=list)
    rng: Random = field(default_factory=lambda: Random(secrets.randbits(128)))

    @cached_property
    def match(self) -> mr.Match[Any]:
        """Loaded on first use, since a load plays the whole game through."""
        try:
            match: mr.Match[Any] = mr.loads(self.save, mr.Match)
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
        return self.tokens[self.viewers.index(viewer)]

    def bot_to_act(self) -> int | None:
        return next((s for s in self.match.to_act if s is not mr.CHANCE and self.bots[s]), None)

    def dumps(self) -> str:
        kept = ("names", "bots", "tokens", "touched", "over", "rematch")
        return json.dumps({key: getattr(self, key) for key in kept} | {"match": self.save})

    @staticmethod
    def loads(id: str, text: str) -> "Table":
        """Only the names, bots, tokens and match are in every file: 0.1.0 wrote no more."""
        data = json.loads(text)
        names, bots, tokens = (required(data, key, list) for key in ("names", "bots", "tokens"))
        texts = [*names, *tokens, *filter(None, bots)]
        if not (len(names) == len(bots) == len(tokens) - 1 and all(type(t) is str for t in texts)):
            raise TableError("Its names, bots and tokens do not agree.")
        return Table(
            id,
            distinct(names),
            bots,
            tokens,
            required(data, "match", str),
            optional(data, "touched", int) or int(time.time()),
            data.get("over") is True,
            optional(data, "rematch", str),
        )


def distinct(names: list[str]) -> list[str]:
    """Names that can be told apart. The files and scripts of 0.1.0 may have blank or equal ones."""
    found: list[str] = []
    for number, given in enumerate(names, 1):
        name = " ".join(given.split()) or f"Player {number}"
        while name.casefold() in map(str.casefold, found):
            name += f" {number}"
        found.append(name)
    return found
