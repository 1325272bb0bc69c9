"""Writes what the models expect into the files of tests/conformance/: see docs/porting.md.

The set-ups, the plays and the places of the checks stay as `tests.tools.search` chose them. The
library gives only the refusals' codes.
"""

import json
from dataclasses import dataclass, field

import monsterrules as mr
from tests.conformance.runner import FOLDER, read
from tests.harness.games import BRIDGES
from tests.harness.tracing import tracing
from tests.spec.pocket.model.components import read_board
from tests.spec.pocket.model.routes import remembered_routes

# What the set-up fixes is left out of views and facts.
FIXED = {"seat", "options", "spinner", "titles", "leaders", "version", "hand_size"}


@dataclass
class Script:
    """The choices that make a game. Steps count from 0, and the end counts as one more."""

    game: str
    seed: int
    setup: dict
    plays: list
    tries: dict = field(default_factory=dict)  # step: the illegal actions that are tried there
    viewed: set = field(default_factory=set)  # the steps that have views
    catches: str | None = None  # the misreading that the game was searched for

    @classmethod
    def of(cls, record):
        steps = dict(enumerate([*record["steps"], record]))
        tries = {
            number: [*(r["action"] for r in step.get("refused", ())), *step.get("illegal", ())]
            for number, step in steps.items()
        }
        plays = [step["play"] for step in record["steps"]]
        viewed = {number for number, step in steps.items() if "views" in step}
        head = record["game"], record["seed"], record["setup"]
        return cls(*head, plays, tries, viewed, record.get("catches"))


def line(record):
    return json.dumps(record, separators=(",", ":")) + "\n"


def differences(old, new):
    return {name: value for name, value in new.items() if old[name] != value}


def seen_by(model, position, viewer):
    return {k: v for k, v in model.view(position, viewer).items() if k not in FIXED}


def facts_of(game, p):
    """All that can change in a position, secrets included, as the library's `State` names it."""
    if game == "pocket":
        facts = seen_by(BRIDGES[game].model, p, min(p.picks, default=None)) | {"dealt": p.dealt}
    else:
        facts = seen_by(BRIDGES[game].model, p, None) | {"hands": p.hands}
    return {k: v for k, v in facts.items() if k not in ("revealed", "hand", "hand_sizes")}


def views_of(model, position, legal, players):
    """The spectator's view, and what differs from it in each seat's."""
    actors = sorted({action.split()[0] for action in legal})
    shared = {"to_act": [int(actor) if actor.isdigit() else actor for actor in actors]}
    shared["outcome"] = model.outcome(position)

    def view(viewer):
        own = sorted(action for action in legal if action.split()[0] == str(viewer))
        return seen_by(model, position, viewer) | shared | {"legal_actions": own}

    public = view(None)
    return {"spectator": public} | {str(s): differences(public, view(s)) for s in range(players)}


def refusals_of(model, position, state, actions):
    """An action that breaks one clause has a code. Of several clauses, a port may cite any."""
    found = {}
    for action in actions:
        broken = sorted(model.forbidden_by(position, action))
        if len(broken) == 1:
            code = mr.why_illegal(state, mr.parse_action(state, action)).code
            refusal = {"action": action, "clause": broken[0], "code": code}
            found.setdefault("refused", []).append(refusal)
        elif broken:
            found.setdefault("illegal", {})[action] = broken
    return dict(sorted(found.items()))


def record_of(script, state=None):
    """A game as the files hold it. It opens with its set-up, unless a `state` is given."""
    game, bridge, model = script.game, BRIDGES[script.game], BRIDGES[script.game].model
    remembered_routes.cache_clear()  # or the clauses that run would depend on earlier games
    read_board.cache_clear()
    with tracing() as trace:
        positions = [bridge.to_model(state) if state else model.new_game(script.setup)]
        legal = [model.legal_actions(positions[0])]
        for action in script.plays:
            if action not in legal[-1] and model.forbidden_by(positions[-1], action):
                raise ValueError(f"'{action}' is illegal in game {script.seed}. Search again.")
            positions.append(model.apply(positions[-1], action))
            legal.append(model.legal_actions(positions[-1]))
    facts = [facts_of(game, position) for position in positions]
    state, steps = state or bridge.new_state(script.setup), []
    for number, position in enumerate(positions):
        step = refusals_of(model, position, state, script.tries.get(number, ()))
        if number in script.viewed:
            step["views"] = views_of(model, position, legal[number], state.players)
        if number < len(script.plays):
            play, changes = script.plays[number], differences(*facts[number : number + 2])
            step = {"legal": dict(sorted(legal[number].items())), **step, "play": play}
            step["changes"] = changes
            state = mr.apply(state, mr.parse_action(state, play))
        steps.append(step)
    clauses = {*trace.ran, *(r["clause"] for step in steps for r in step.get("refused", ()))}
    head = {"game": game, "seed": script.seed, "setup": script.setup, "clauses": sorted(clauses)}
    head |= {"catches": script.catches} if script.catches else {}
    end = steps.pop() | {"outcome": model.outcome(positions[-1])}
    return json.loads(line(head | {"facts": facts[0], "steps": steps} | end))


def setup_record(game, setup):
    """A set-up with the clause that refuses it, or else with how it opens."""
    model, head = BRIDGES[game].model, {"game": game, "setup": setup}
    try:
        position = model.new_game(setup)
    except ValueError as error:
        return head | {"refused": str(error)}
    legal = dict(sorted(model.legal_actions(position).items()))
    return head | {"facts": facts_of(game, position), "legal": legal}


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
            yield {"game": game, "setup": setup, "play": opening, "counts": counts}


def text_of(records):
    return "".join(sorted(map(line, records), key=lambda text: (len(text), text)))


def save(name, records):
    (FOLDER / f"{name}.jsonl").write_text(text_of(records), "utf-8", newline="\n")


def fresh_records():
    """The records of each file, by its name."""
    games = {game: [record_of(Script.of(record)) for record in read(game)] for game in BRIDGES}
    setups = [setup_record(record["game"], record["setup"]) for record in read("setups")]
    return games | {"setups": setups, "perft": list(perft())}


def write():
    for name, records in fresh_records().items():
        save(name, records)
