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
from typing import NamedTuple

import monsterrules as mr

Match = mr.Match[mr.AnyState]

GAMES: dict[str, Callable[[int], mr.AnyState]] = {
    "pocket": lambda players: mr.pocket.new_game(players, options=mr.pocket.RECOMMENDED),
    "created": lambda players: mr.created.new_game(players, options=mr.created.RECOMMENDED),
}
PATIENCE = 3 * 24 * 3600  # seconds that a player may take


class Game(NamedTuple):
    """One row of the database."""

    match: Match
    bot_seats: list[int]  # those that a bot has taken over
    moved: float  # when the match last changed


def connect(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=30)
    db.execute("CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, save TEXT, moved REAL)")
    db.execute("CREATE TABLE IF NOT EXISTS bots (id INTEGER, seat INTEGER, UNIQUE (id, seat))")
    return db


def new(db: sqlite3.Connection, game: str, names: list[str]) -> int | None:
    """Start a match, and return its id."""
    match = mr.Match.start(GAMES[game](len(names)), names=names)
    with db:
        row = mr.dumps(match), time.time()
        return db.execute("INSERT INTO matches (save, moved) VALUES (?, ?)", row).lastrowid


def load(db: sqlite3.Connection, id: int) -> Game:
    row = db.execute("SELECT save, moved FROM matches WHERE id = ?", (id,)).fetchone()
    if row is None:
        raise mr.MonsterRulesError(f"There is no match {id}.")
    bot_seats = [seat for (seat,) in db.execute("SELECT seat FROM bots WHERE id = ?", (id,))]
    return Game(mr.loads(row[0], Match), bot_seats, row[1])


def change(db: sqlite3.Connection, id: int, act: Callable[[Game], Game]) -> None:
    """Load a game, act on it, let any bots play, and save it. An error changes nothing."""
    with db:
        db.execute("BEGIN IMMEDIATE")  # a second request waits here, and then sees this one's move
        before = load(db, id)
        match, bot_seats, _ = act(before)
        seats = range(match.state.players)
        bots = [mr.bots.expert_bot if seat in bot_seats else None for seat in seats]
        if (match := mr.bots.play_out(match, bots)) != before.match:
            row = mr.dumps(match), time.time(), id
            db.execute("UPDATE matches SET save = ?, moved = ? WHERE id = ?", row)
            db.executemany("INSERT OR IGNORE INTO bots VALUES (?, ?)", [(id, s) for s in bot_seats])


def play(db: sqlite3.Connection, id: int, seat: int, ticket: int, words: str) -> None:
    """Play what a seat has sent. A real host takes the seat from its login, not the request."""

    def act(game: Game) -> Game:
        action = mr.parse_action(game.match.state, f"{seat} {words}")
        return game._replace(match=game.match.play(action, seat=seat, ticket=ticket))

    change(db, id, act)


def time_out(db: sqlite3.Connection, id: int) -> None:
    """Give a bot the seat of each player who has kept the others waiting too long."""

    def act(game: Game) -> Game:
        if time.time() - game.moved <= PATIENCE:
            return game
        late = [seat for seat in game.match.to_act if isinstance(seat, int)]
        bot_seats = [*game.bot_seats, *late]
        if len(bot_seats) == game.match.state.players:  # nobody is left to want the result
            return abandoned(game)
        return game._replace(bot_seats=bot_seats)

    change(db, id, act)


def abandoned(game: Game) -> Game:
    return game._replace(match=game.match.stop())


def show(db: sqlite3.Connection, id: int, seat: int) -> str:
    """Return a letter for one seat: the latest news, the table, and what it can send back."""
    match, bot_seats, _ = load(db, id)
    update = match.update(seat)
    narrator = mr.Narrator(update.view, update.names)
    news = map(narrator.say, update.events[-8:])
    bots = [narrator.gettext("A bot now plays for {seat}.", seat=each) for each in bot_seats]
    choices = [f"  {str(choice.action).partition(' ')[2]}" for choice in update.choices]
    picture = mr.render.text(update.view, names=update.names)
    return "\n".join([*news, *bots, picture, f"Ticket {update.ticket}", *choices])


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
                change(db, int(id), abandoned)
            case _:
                sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:] or sys.exit(__doc__))
    except ValueError as error:  # which every error of the library is
        sys.exit(str(error))
