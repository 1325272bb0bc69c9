"""A host for play by post. Each command loads a match from SQLite, acts on it, and saves it.

python examples/sqlite_host.py games.db new created Ann Bob
python examples/sqlite_host.py games.db show 1 0
python examples/sqlite_host.py games.db play 1 0 0 "discard wild"
python examples/sqlite_host.py games.db time-out 1
python examples/sqlite_host.py games.db abandon 1
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing

import monsterrules as mr

Match = mr.Match[mr.AnyState]

GAMES: dict[str, Callable[[int], mr.AnyState]] = {
    "pocket": lambda players: mr.pocket.new_game(players, options=mr.pocket.RECOMMENDED),
    "created": lambda players: mr.created.new_game(players, options=mr.created.RECOMMENDED),
}
PATIENCE = 3 * 24 * 3600  # seconds that a player may take
BOT = "Bot for "  # a bot plays each seat whose name begins with this


def connect(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=30)
    db.execute("CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, save TEXT, moved REAL)")
    return db


def new(db: sqlite3.Connection, game: str, names: list[str]) -> int | None:
    """Start a match, and return its id."""
    match = mr.Match.start(GAMES[game](len(names)), names=names)
    with db:
        row = mr.dumps(match), time.time()
        return db.execute("INSERT INTO matches (save, moved) VALUES (?, ?)", row).lastrowid


def load(db: sqlite3.Connection, id: int) -> tuple[Match, float]:
    """Return a match, and when it last changed."""
    row = db.execute("SELECT save, moved FROM matches WHERE id = ?", (id,)).fetchone()
    if row is None:
        raise mr.MonsterRulesError(f"There is no match {id}.")
    return mr.loads(row[0], Match), row[1]


def change(db: sqlite3.Connection, id: int, act: Callable[[Match, float], Match]) -> None:
    """Load a match, act on it, let any bots play, and save it. An error changes nothing."""
    with db:
        db.execute("BEGIN IMMEDIATE")  # a second request waits here, and then sees this one's move
        before, moved = load(db, id)
        match = act(before, moved)
        bots = [mr.bots.expert_bot if n.startswith(BOT) else None for n in match.names or ()]
        if (match := mr.bots.play_out(match, bots)) != before:
            row = mr.dumps(match), time.time(), id
            db.execute("UPDATE matches SET save = ?, moved = ? WHERE id = ?", row)


def play(db: sqlite3.Connection, id: int, seat: int, ticket: int, words: str) -> None:
    """Play what a seat has sent. A real host takes the seat from its login, not the request."""

    def act(match: Match, moved: float) -> Match:
        return match.play(mr.parse_action(match.state, f"{seat} {words}"), seat=seat, ticket=ticket)

    change(db, id, act)


def time_out(db: sqlite3.Connection, id: int) -> None:
    """Give a bot the seat of each player who has kept the others waiting too long."""

    def act(match: Match, moved: float) -> Match:
        late = match.to_act if time.time() - moved > PATIENCE else ()
        names = [BOT + n if seat in late else n for seat, n in enumerate(match.names or ())]
        # Once everyone has gone, nobody wants the result.
        return match.stop() if all(n.startswith(BOT) for n in names) else match.rename(names)

    change(db, id, act)


def show(db: sqlite3.Connection, id: int, seat: int) -> str:
    """Return a letter for one seat: the latest news, the table, and what it can send back."""
    update = load(db, id)[0].update(seat)
    news = map(mr.Narrator(update.view, update.names).say, update.events[-8:])
    choices = [f"  {str(choice.action).partition(' ')[2]}" for choice in update.choices]
    picture = mr.render.text(update.view, names=update.names)
    return "\n".join([*news, picture, f"Ticket {update.ticket}", *choices])


def main(path: str, *command: str) -> None:
    with closing(connect(path)) as db:
        match command:
            case "new", game, *names if game in GAMES:
                print("Match", new(db, game, names))
            case "show", id, seat:
                print(show(db, int(id), int(seat)))
            case "play", id, seat, ticket, words:
                play(db, int(id), int(seat), int(ticket), words)
            case "time-out", id:
                time_out(db, int(id))
            case "abandon", id:
                change(db, int(id), lambda match, moved: match.stop())
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:] or sys.exit(__doc__))
    except ValueError as error:  # which every error of the library is
        sys.exit(str(error))
