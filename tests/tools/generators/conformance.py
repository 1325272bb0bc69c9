"""Writes tests/conformance/ from the models. docs/porting.md describes the files.

Run `python -m tests.tools.generators.conformance`. The library gives only the refusals' codes.
"""

import json
from itertools import cycle
from random import Random

import monsterrules as mr
from tests.harness.games import BRIDGES, any_action, covering_options
from tests.harness.tracing import tracing
from tests.kit import ROOT

FOLDER = ROOT / "tests" / "conformance"
GAMES_TRIED = {"pocket": 120, "created": 500}
MOST_STEPS = 150
MOST_BYTES_A_GAME, MOST_BYTES_A_FILE = 30_000, 800_000
IDLE = ("discard", "pass")  # played seldom, so that games come to a win


def line(record):
    return json.dumps(record, separators=(",", ":")) + "\n"


def play(model, setup, rng):
    """Yield each position of a random game, its legal actions, and the one that is played."""
    position = model.new_game(setup)
    for _ in range(MOST_STEPS):
        if not (legal := model.legal_actions(position)):
            return
        keen = {action: weight for action, weight in legal.items() if action.split()[1] not in IDLE}
        action = any_action(keen if keen and rng.random() < 0.85 else legal, rng)
        resignation = f"{rng.randrange(setup['players'])} resign"
        if rng.random() < 0.005 and not model.forbidden_by(position, resignation):
            action = resignation
        yield position, legal, action
        position = model.apply(position, action)


def refusals(bridge, position, state, rng):
    """Yield some actions that break exactly one clause, so that any port must name that one."""
    tried = [*bridge.candidates(position), *(f"{seat} resign" for seat in range(state.players))]
    for action in rng.sample(tried, min(len(tried), 12)):
        if len(broken := list(bridge.model.forbidden_by(position, action))) == 1:
            refusal = mr.why_illegal(state, mr.parse_action(state, action))
            yield {"action": action, "clause": broken[0], "code": refusal.code}


def record(game, seed, options):
    """A game with at most one refusal of each kind, or None if it is too long."""
    bridge, rng = BRIDGES[game], Random(seed)
    setup = bridge.random_setup(rng, options)
    with tracing() as trace:
        played = list(play(bridge.model, setup, rng))
        outcome = bridge.model.outcome(bridge.model.apply(played[-1][0], played[-1][2]))
    steps = [{"legal": dict(sorted(legal.items())), "play": action} for _, legal, action in played]
    if not outcome or len(line(steps)) > MOST_BYTES_A_GAME:
        return None
    state, kinds = bridge.new_state(setup), set()
    for (position, _, action), step in zip(played, steps, strict=True):
        for refusal in refusals(bridge, position, state, rng):
            if (kind := (refusal["clause"], refusal["code"])) not in kinds:
                kinds.add(kind)
                step.setdefault("refused", []).append(refusal)
        state = mr.apply(state, mr.parse_action(state, action))
    clauses = sorted({*trace.ran, *(clause for clause, _ in kinds)})
    head = {"game": game, "seed": seed, "setup": setup, "clauses": clauses}
    return head | {"steps": steps, "outcome": outcome}


def features(game):
    """What a game shows: each verb and its ending under each option value, and each refusal."""
    ending = game["outcome"]["reason"], game["setup"].get("version")
    happened = {step["play"].split()[1] for step in game["steps"]} | {ending}
    refused = {(r["clause"], r["code"]) for step in game["steps"] for r in step.get("refused", ())}
    readings = game["setup"]["options"].items()
    return {(reading, what) for reading in readings for what in happened} | refused


def games(game):
    """The lines of a game's file. Those that show something new are taken first."""
    options = cycle(covering_options(BRIDGES[game].model.OPTIONS))
    tried = (record(game, seed, next(options)) for seed in range(GAMES_TRIED[game]))
    left = {line(each): features(each) for each in tried if each}
    chosen, seen, room = [], set(), MOST_BYTES_A_FILE
    while left := {text: shown for text, shown in left.items() if len(text) <= room}:
        best = max(left, key=lambda text: len(left[text] - seen))
        chosen.append(best)
        seen |= left.pop(best)
        room -= len(best)
    return sorted(chosen, key=len)


def count_lines(model, position, counts, depth=0):
    """Add to `counts[n]` the number of ways to play n + 1 actions."""
    legal = model.legal_actions(position)
    counts[depth] += len(legal)
    for action in legal if depth + 1 < len(counts) else ():
        count_lines(model, model.apply(position, action), counts, depth + 1)


def perft():
    for game, bridge in BRIDGES.items():
        for setup, opening, depth in bridge.PERFT:
            position, counts = bridge.model.new_game(setup), [0] * depth
            for action in opening:
                position = bridge.model.apply(position, action)
            count_lines(bridge.model, position, counts)
            yield line({"game": game, "setup": setup, "play": opening, "counts": counts})


def files():
    """The text of each file, by its path."""
    texts = {name: games(name) for name in BRIDGES} | {"perft": perft()}
    return {FOLDER / f"{name}.jsonl": "".join(lines) for name, lines in texts.items()}


def write():
    for path, text in files().items():
        path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    write()
