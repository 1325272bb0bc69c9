"""What each reading changes in games between experts, written to docs/ambiguities.jsonl.

python -m tests.tools.benchmarks.ambiguities [PREFIX...]

With prefixes, such as pocket or created.specials, only those options are measured again.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import attrs

from monsterrules import GAMES, bots, pocket
from tests.kit import ROOT

MEASURED = ROOT / "docs" / "ambiguities.jsonl"
NUMBER_OF_GAMES = {"pocket": 400, "created": 1000, "created B": 200}
NUMBER_WITH_MOST_PLAYERS = 100


def play(state, games, pool):
    return bots.simulate(
        state, [bots.expert_bot] * state.players, games=games, seed=1, executor=pool
    )


@cache
def measure(state, pool):
    games = NUMBER_OF_GAMES[state.game + " B" * (getattr(state, "version", "") == "B")]
    report = play(state, games, pool)
    figures = {k: getattr(report, k) for k in ("turns", "ties", "stalemates", "unfinished")}
    figures["first"] = report.shares[0]
    rounded = {key: [round(x, 3) for x in attrs.astuple(figure)] for key, figure in figures.items()}
    mean = sum(share.value for share in report.shares) / state.players
    return rounded | {"mean": round(mean, 3), "games": games, "players": state.players}


@cache
def measure_with_most_players(state, pool):
    most = max(GAMES[state.game].players)
    report = play(state.settings.replace(players=most).new_game(), NUMBER_WITH_MOST_PLAYERS, pool)
    return {"most_players": most, "unfinished_with_most": round(report.unfinished.value, 3)}


def setups():
    """Yield each row's option and value, and the state from which its games begin."""
    for name in "created", "pocket":
        game = GAMES[name]
        for option, values in game.options.readings().items():
            table = {"players": 2, "version": "B"} if option == "challenge_building" else {}
            for value in values:
                settings = game.settings(players=3).replace(**table, **{option: value})
                yield f"{name}.{option}", value, settings.new_game()
    for label, options in ("Options()", pocket.Options()), ("RECOMMENDED", pocket.RECOMMENDED):
        yield "pocket.recommended", label, pocket.new_game(3, options=options)


def update(prefixes, pool):
    """Measure the options that begin with a prefix. Each row is saved as soon as it is known."""
    old = map(json.loads, MEASURED.read_text("utf-8").splitlines())
    rows = {(row["option"], row["value"]): row for row in old}
    wanted = [(option, value) for option, value, _ in setups()]
    for option, value, state in setups():
        if option.startswith(prefixes):
            figures = measure(state, pool) | measure_with_most_players(state, pool)
            rows[option, value] = row = {"option": option, "value": value} | figures
            print(json.dumps(row), flush=True)
            lines = [json.dumps(rows[key]) + "\n" for key in wanted if key in rows]
            MEASURED.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        update(tuple(sys.argv[1:]) or ("",), executor)
