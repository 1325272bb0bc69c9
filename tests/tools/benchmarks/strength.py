"""The bots' strength, speed and advice: python -m tests.tools.benchmarks.strength [SECTION...]"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean

import monsterrules as mr
from monsterrules import bots, created, pocket

SETUPS = {
    "created A": created.new_game,
    "created B": lambda players=2: created.new_game(players, version="B"),
    "pocket": pocket.new_game,
}
BOTS = {"veteran": bots.Expert(pocket.DECK)}
PAIRINGS = [
    ("heuristic", "random", 2, 2000),
    ("search", "heuristic", 2, 100),
    ("expert", "heuristic", 2, 2000),
    ("veteran", "heuristic", 2, 2000),
    ("expert", "heuristic", 3, 1500),
    ("expert", "heuristic", 4, 1200),
]


def shares(pool):
    for bot, rival, players, games in PAIRINGS:
        seated = [BOTS.get(bot) or bots.by_name(bot), *[bots.by_name(rival)] * (players - 1)]
        for name, new_game in SETUPS.items():
            if bot != "veteran" or name == "pocket":
                found = bots.simulate(
                    new_game(players), seated, games=games, seed=0, executor=pool, rotate=True
                ).bot_shares[0]
                interval = f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"
                print(f"{name}, {players} players: {bot} against {rival}, {games}: {interval}")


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
    version_b = created.new_game(version="B", options=created.RECOMMENDED)
    states = {"created A": created.new_game(), "created B": version_b, "pocket": pocket.new_game()}
    for name, state in states.items():
        games = 200 if name == "pocket" else 400
        found = sorted(pool.map(forecast, [state] * games, range(games), chunksize=10))
        quarters = [found[at : at + games // 4] for at in range(0, games, games // 4)]
        pairs = ["{:.0%} -> {:.0%}".format(*map(fmean, zip(*q, strict=True))) for q in quarters]
        print(f"{name}, estimate -> result, by quarters: {', '.join(pairs)}")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with ProcessPoolExecutor() as pool:
        for section in times, shares, calibration:
            if section.__name__ in sys.argv or not sys.argv[1:]:
                section(pool)
