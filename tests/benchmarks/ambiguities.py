"""What each option changes, for the manual: python -m tests.benchmarks.ambiguities"""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import attrs

import monsterrules as mr
from monsterrules import bots
from tests.kit import ROOT, values_of

PLAYERS, GAMES, MAX_ACTIONS = 3, 1000, 2000


@cache
def measure(state, bot, pool):
    seated = [bots.by_name(bot)] * PLAYERS
    report = bots.simulate(
        state, seated, games=GAMES, seed=1, max_actions=MAX_ACTIONS, executor=pool
    )
    figures = {key: getattr(report, key) for key in ("length", "ties", "stalemates", "unfinished")}
    figures["first"] = report.shares[0]
    rounded = {key: [round(x, 3) for x in attrs.astuple(figure)] for key, figure in figures.items()}
    return rounded | {"mean": round(sum(share.value for share in report.shares) / PLAYERS, 3)}


def rows(pool):
    for name in "pocket", "created":
        game = getattr(mr, name)
        for option in attrs.fields_dict(game.Options):
            version = {"version": "B"} if option == "challenge_building" else {}
            for bot in "heuristic", "random":
                for value in values_of(name, option):
                    state = game.new_game(
                        PLAYERS, options=game.Options(**{option: value}), **version
                    )
                    yield {"option": f"{name}.{option}", "bot": bot, "value": value} | measure(
                        state, bot, pool
                    )


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        lines = [json.dumps(row) for row in rows(pool)]
    (ROOT / "docs" / "ambiguities.jsonl").write_text("\n".join(lines) + "\n")
