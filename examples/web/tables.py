"""The games being hosted, each with its secret links, kept in a folder."""

import json
import logging
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

import monsterrules as mr
from monsterrules import bots


@dataclass
class Table:
    path: Path
    names: list[str]
    bots: list[str | None]
    tokens: list[str]  # one for each seat, and then the spectator's
    match: mr.Match[Any]
    lock: Lock = field(default_factory=Lock)

    def play(self, text: str, seat: int, ticket: int) -> None:
        with self.lock:
            action = mr.parse_action(self.match.state, text)
            self.go_on(self.match.play(action, seat=seat, ticket=ticket))

    def go_on(self, match: mr.Match[Any]) -> None:
        """Let the bots reply, and save before anyone sees the result."""
        match = bots.play_out(match, [bots.by_name(name) if name else None for name in self.bots])
        saved = {"names": self.names, "bots": self.bots, "tokens": self.tokens}
        draft = self.path.with_suffix(".tmp")
        draft.write_text(json.dumps(saved | {"match": mr.dumps(match)}))
        draft.replace(self.path)
        self.match = match


class Tables:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder = folder
        self.by_token: dict[str, tuple[Table, mr.Viewer]] = {}
        for path in folder.glob("*.json"):
            try:
                saved = json.loads(path.read_text())
                self._add(Table(path, **saved | {"match": mr.loads(saved["match"], mr.Match)}))
            except (ValueError, KeyError, TypeError) as error:
                logging.warning("Left %s alone, as it cannot be read: %s", path, error)

    def open(self, state: mr.AnyState, names: list[str], bots: list[str | None]) -> Table:
        tokens = [secrets.token_urlsafe(16) for _ in range(len(names) + 1)]
        match = mr.Match.start(state, max_actions=5000)
        table = Table(self.folder / f"{secrets.token_hex(8)}.json", names, bots, tokens, match)
        table.go_on(match)
        self._add(table)
        return table

    def _add(self, table: Table) -> None:
        viewers: list[mr.Viewer] = [*range(len(table.names)), mr.SPECTATOR]
        self.by_token |= {t: (table, v) for t, v in zip(table.tokens, viewers, strict=True)}
