"""The bots' strength, speed and advice: python -m tests.tools.benchmarks.strength [SECTION...]"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean

import monsterrules as mr
from monsterrules import bots, created, pocket
from tests.tools.benchmarks.league import LEAGUE

SETUPS = {
    "created A": created.new_game,
    "created B": lambda players=2: created.new_game(players, version="B"),
    "pocket": pocket.new_game,
}
BOTS = {"veteran": bots.Expert(pocket.DECK)}
# A bot, its rivals, the number of players, and the games of each of the set-ups.
PAIRINGS = [
    ("heuristic", "random", 2, (1000, 400, 2000)),
    ("search", "heuristic", 2, (100, 40, 100)),
    ("expert", "heuristic", 2, (2000, 400, 0)),  # pocket's is in the league
    ("veteran", "heuristic", 2, (0, 0, 400)),
    ("expert", "heuristic", 3, (1000, 400, 900)),
    ("expert", "heuristic", 4, (1000, 400, 800)),
]
PAIR = [bots.expert_bot, bots.heuristic_bot]
# The options under which the expert is measured against the heuristic, one reading at a time.
OPTIONS = {"turning", "tunnel_entry", "tunnel_exit", "sharing", "summons", "shield", "winners"}
OPTIONS |= {"scientist_cost", "mixed_building"}
LEAGUE_SEED = 2026  # the expert was not fitted on these games


def share(state, seated, games, pool, seed=0):
    """The first bot's share of the wins, as text."""
    report = bots.simulate(state, seated, games=games, seed=seed, executor=pool, rotate=True)
    won = report.bot_shares[0]
    return (
        f"{won.value:.1%} ({won.low:.1%} to {won.high:.1%}) of {games} games, "
        f"{report.turns.value:.0f} turns, {report.unfinished.value:.1%} unfinished"
    )


def shares(pool):
    for bot, rival, players, sizes in PAIRINGS:
        seated = [BOTS.get(bot) or bots.by_name(bot), *[bots.by_name(rival)] * (players - 1)]
        for (name, new_game), games in zip(SETUPS.items(), sizes, strict=True):
            if games:
                found = share(new_game(players), seated, games, pool)
                print(f"{name}, {players} players, {bot} against {rival}: {found}")


def league(pool):
    for name, rival in LEAGUE.items():
        for label, options in ("default", pocket.Options()), ("recommended", pocket.RECOMMENDED):
            state = pocket.new_game(options=options)
            found = share(state, [bots.expert_bot, rival], 1000, pool, LEAGUE_SEED)
            print(f"pocket, {label}, expert against {name}: {found}")


def other_readings(game):
    """Each option of a game with each of its readings but the default."""
    readings = game.Options.readings().items()
    return [(option, value) for option, values in readings for value in list(values)[1:]]


def under(game, option, value):
    """A game for two with one reading changed, in a version where that reading applies."""
    version = {"version": "B"} if option == "challenge_building" else {}
    return game.new_game(options=game.Options(**{option: value}), **version)


def readings(pool):
    for game, games in (pocket, 300), (created, 1000):
        for option, value in other_readings(game):
            if option in OPTIONS:
                found = share(under(game, option, value), PAIR, games, pool)
                print(f"{option}={value!r}, expert against heuristic: {found}")


def timed(work, times):
    def bot(view, rng):
        began = time.process_time()
        found = work(view, rng)
        times.append(time.process_time() - began)
        return found

    return bot


def advised(view, rng):
    return next(iter(bots.analyse(view, rng)))


def times(pool):
    """In a fresh process, so that the slowest includes making the tables."""
    for work, games, limit in (bots.expert_bot, 20, 300), (advised, 1, 24):
        with ProcessPoolExecutor(1) as fresh:
            for name in SETUPS:
                found = fresh.submit(_times, name, work, games, limit).result()
                mean, most = fmean(found) * 1000, max(found) * 1000
                print(f"{name}: {work.__name__} takes {mean:.2f} ms, and at most {most:.0f} ms")


def _times(name, work, games, limit):
    found = []
    for players in 2, 3, 4:
        seated = [timed(work, found), *[bots.heuristic_bot] * (players - 1)]
        bots.simulate(SETUPS[name](players), seated, games=games, seed=0, max_actions=limit)
    return found


def forecast(state, seed, playouts=100):
    """At a random decision of a game between experts: the estimate, and how the game ended."""
    end = bots.play_out(mr.Match.start(state, seed=seed, max_actions=2000), [bots.expert_bot] * 2)
    rng, history = Random(seed), end.history
    step = rng.choice([at for at, action in enumerate(history) if action.seat is not mr.CHANCE])
    then, action = end.rewind(step), history[step]
    seen = then.events(action.seat)
    estimate = bots.analyse(then.view(action.seat), rng, playouts=playouts, events=seen)[action]
    winners = end.outcome.winners
    return estimate.value, (action.seat in winners) / max(len(winners), 1)


def calibration(pool):
    for name, new_game in SETUPS.items():
        games = 200 if name == "pocket" else 400
        found = sorted(pool.map(forecast, [new_game()] * games, range(games), chunksize=10))
        quarters = [found[at : at + games // 4] for at in range(0, games, games // 4)]
        pairs = ["{:.0%} -> {:.0%}".format(*map(fmean, zip(*q, strict=True))) for q in quarters]
        print(f"{name}, estimate -> result, by quarters: {', '.join(pairs)}")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with ProcessPoolExecutor() as pool:
        for section in times, shares, league, readings, calibration:
            if section.__name__ in sys.argv or not sys.argv[1:]:
                section(pool)
