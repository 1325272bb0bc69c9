"""Check the library against the conformance files: python -m tests.conformance.runner

To check a port, translate this file. docs/porting.md describes the data.
"""

import json
from collections.abc import Mapping
from pathlib import Path

import attrs

import monsterrules as mr
from monsterrules import created, pocket

FOLDER = Path(__file__).parent


class Mismatch(AssertionError):
    """The rules disagree with the data."""


def expect(what, found, expected):
    if found != expected:
        raise Mismatch(f"{what}: found {found}, expected {expected}")


def read(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]


def new_game(record):
    setup = record["setup"]
    if record["game"] == "pocket":
        board, deck = pocket.parse_board(setup["board"]), pocket.parse_deck(setup["deck"])
        options = pocket.Options(**setup["options"])
        return pocket.new_game(**setup | {"board": board, "deck": deck, "options": options})
    deck, options = created.Deck(**setup["deck"]), created.Options(**setup["options"])
    return created.new_game(**setup | {"deck": deck, "options": options})


def as_json(value):
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, tuple | list):
        return [as_json(each) for each in value]
    if isinstance(value, Mapping):
        return {key: as_json(each) for key, each in value.items()}
    return as_json(attrs.asdict(value)) if attrs.has(type(value)) else str(value)


def check_facts(state, facts):
    for name, expected in facts.items():
        expect(name, as_json(getattr(state, name)), expected)


def check_actions(state, legal):
    expect("legal actions", sorted(map(str, mr.legal_actions(state))), sorted(legal))
    total = sum(legal.values())
    odds = {text: weight / total for text, weight in legal.items() if text.startswith("chance")}
    expect("odds", {str(a): float(p) for a, p in mr.probabilities(state).items()}, odds)


def check_refusals(state, step):
    for wrong in step.get("refused", []):
        refusal = mr.why_illegal(state, mr.parse_action(state, wrong["action"]))
        found = refusal and (refusal.clause, refusal.code)
        expect(f"refusal of {wrong['action']}", found, (wrong["clause"], wrong["code"]))
    for text, clauses in step.get("illegal", {}).items():
        refusal = mr.why_illegal(state, mr.parse_action(state, text))
        if not refusal or refusal.clause not in clauses:
            raise Mismatch(f"refusal of {text}: found {refusal}, expected one of {clauses}")


def check_views(state, views):
    for viewer, own in views.items():
        view = mr.view(state, mr.SPECTATOR if viewer == "spectator" else int(viewer)).to_dict()
        view["legal_actions"].sort()
        view["to_act"].sort()
        for name, expected in (views["spectator"] | own).items():
            expect(f"{name} in the view of {viewer}", view[name], expected)


def check_game(record, state):
    """Replay a game from its opening state. Its end is checked like one more step."""
    facts = record["facts"]
    check_facts(state, facts)
    for number, step in enumerate([*record["steps"], record]):
        try:
            check_actions(state, step.get("legal", {}))
            check_refusals(state, step)
            check_views(state, step.get("views", {}))
            if "play" in step:
                state = mr.apply(state, mr.parse_action(state, step["play"]))
                facts = facts | step["changes"]
                check_facts(state, facts)
        except (Mismatch, mr.IllegalActionError) as error:
            raise Mismatch(f"game {record['seed']}, step {number}: {error}") from error
    expect(f"outcome of game {record['seed']}", as_json(mr.outcome(state)), record["outcome"])


def replay(record):
    check_game(record, new_game(record))


def check_setup(record):
    try:
        state = new_game(record)
    except (mr.InvalidSetupError, mr.FormatError):
        state = None
    expect(f"refusal of {record['setup']}", state is None, "refused" in record)
    if state:
        check_facts(state, record["facts"])
        check_actions(state, record["legal"])


def perft(state, depth):
    actions = mr.legal_actions(state)
    if depth == 1:
        return len(actions)
    return sum(perft(mr.apply(state, action), depth - 1) for action in actions)


def check_perft(record):
    state = new_game(record)
    for text in record["play"]:
        state = mr.apply(state, mr.parse_action(state, text))
    for depth, count in enumerate(record["counts"], start=1):
        expect(f"perft {depth} after {record['play']}", perft(state, depth), count)


CHECKS = {"setups": check_setup, "pocket": replay, "created": replay, "perft": check_perft}

if __name__ == "__main__":
    for name, check in CHECKS.items():
        for record in read(name):
            check(record)
        print(f"{name}.jsonl passes.")
