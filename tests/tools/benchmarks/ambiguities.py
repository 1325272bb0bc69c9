"""What each reading changes in games between experts, written to docs/ambiguities.jsonl.

python -m tests.tools.benchmarks.ambiguities [PREFIX...]

With prefixes, such as pocket or created.specials, only those options are measured again.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import attrs

from monsterrules import bots, created, pocket
from tests.kit import ROOT

MEASURED = ROOT / "docs" / "ambiguities.jsonl"
GAMES = {"pocket": 400, "created": 2000, "created B": 400}


@cache
def measure(state, pool):
    games = GAMES[state.game + " B" * (getattr(state, "version", "") == "B")]
    seated = [bots.expert_bot] * state.players
    report = bots.simulate(state, seated, games=games, seed=1, executor=pool)
    figures = {k: getattr(report, k) for k in ("turns", "ties", "stalemates", "unfinished")}
    figures["first"] = report.shares[0]
    rounded = {key: [round(x, 3) for x in attrs.astuple(figure)] for key, figure in figures.items()}
    mean = sum(share.value for share in report.shares) / state.players
    return rounded | {"mean": round(mean, 3), "games": games, "players": state.players}


def setups():
    """Yield each row's option and value, and the state from which its games begin."""
    for name, game in ("created", created), ("pocket", pocket):
        for option, values in game.Options.readings().items():
            table = {"players": 2, "version": "B"} if option == "challenge_building" else {}
            for value in values:
                state = game.new_game(
                    **{"players": 3} | table, options=game.Options(**{option: value})
                )
                yield f"{name}.{option}", value, state
    for label, options in ("Options()", created.Options()), ("RECOMMENDED", created.RECOMMENDED):
        for version in "AB":
            state = created.new_game(version=version, options=options)
            yield f"created.recommended.{version}", label, state
    for label, options in ("Options()", pocket.Options()), ("RECOMMENDED", pocket.RECOMMENDED):
        yield "pocket.recommended", label, pocket.new_game(3, options=options)


def update(prefixes, pool):
    """Measure the options that begin with a prefix. Each row is saved as soon as it is known."""
    old = map(json.loads, MEASURED.read_text("utf-8").splitlines())
    rows = {(row["option"], row["value"]): row for row in old}
    wanted = [(option, value) for option, value, _ in setups()]
    for option, value, state in setups():
        if option.startswith(prefixes):
            rows[option, value] = row = {"option": option, "value": value} | measure(state, pool)
            print(json.dumps(row), flush=True)
            lines = [json.dumps(rows[key]) + "\n" for key in wanted if key in rows]
            MEASURED.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        update(tuple(sys.argv[1:]) or ("",), executor)
