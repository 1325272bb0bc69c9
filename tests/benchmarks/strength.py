"""Each bot's share in two-player games with seats swapped: python -m tests.benchmarks.strength"""

import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

import monsterrules as mr
from monsterrules import bots
from monsterrules.bots.report import wilson

SETUPS = {
    "created A": mr.created.new_game(),
    "created B": mr.created.new_game(version="B"),
    "pocket": mr.pocket.new_game(),
}
PAIRINGS = [("heuristic", "random", 4000), ("search", "random", 100), ("search", "heuristic", 100)]


def share(state, bot, rival, games, pool):
    pair = [bots.by_name(bot), bots.by_name(rival)]
    first, second = (
        bots.simulate(state, order, games=games // 2, seed=seed, executor=pool)
        for seed, order in enumerate([pair, pair[::-1]])
    )
    return wilson((first.shares[0].value + second.shares[1].value) * games / 2, games)


def slowest_move(state):
    times = []

    def timed(view, rng):
        began = time.process_time()
        action = bots.by_name("search")(view, rng)
        times.append(time.process_time() - began)
        return action

    bots.play_out(
        mr.Match.start(state, seed=0, max_actions=300), [timed, bots.random_bot], rng=Random(0)
    )
    return max(times)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for bot, rival, games in PAIRINGS:
            for name, state in SETUPS.items():
                found = share(state, bot, rival, games, pool)
                interval = f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"
                print(f"{name}: {bot} against {rival}, {games} games: {interval}", flush=True)
    for name, state in SETUPS.items():
        print(f"{name}: the search's slowest move in one game took {slowest_move(state):.2f} s")
