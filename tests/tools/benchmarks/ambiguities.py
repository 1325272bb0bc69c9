"""What each option changes, for the manual: python -m tests.tools.benchmarks.ambiguities"""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import attrs

from monsterrules import bots, created, pocket
from tests.kit import ROOT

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
    for name, game in ("created", created), ("pocket", pocket):
        for option, values in game.Options.readings().items():
            table = {"players": 2, "version": "B"} if option == "challenge_building" else {}
            for value in values:
                options = game.Options(**{option: value})
                yield (
                    f"{name}.{option}",
                    value,
                    game.new_game(**{"players": 3} | table, options=options),
                )
    for label, options in ("Options()", created.Options()), ("RECOMMENDED", created.RECOMMENDED):
        for version in "AB":
            state = created.new_game(version=version, options=options)
            yield f"created.recommended.{version}", label, state
    for label, options in ("Options()", pocket.Options()), ("RECOMMENDED", pocket.RECOMMENDED):
        yield "pocket.recommended", label, pocket.new_game(3, options=options)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        rows = [{"option": o, "value": v} | measure(state, pool) for o, v, state in setups()]
    (ROOT / "docs" / "ambiguities.jsonl").write_text("".join(json.dumps(r) + "\n" for r in rows))
