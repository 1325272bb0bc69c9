"""The library replays the conformance files. A port's runner needs the first five functions."""

import json
from fractions import Fraction
from pathlib import Path

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import both_games, values_of
from tests.tools.generators import conformance

FOLDER = Path(__file__).parent


def read(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]


def new_game(record):
    setup = record["setup"]
    if record["game"] == "pocket":
        parts = {
            "board": pocket.parse_board(setup["board"]),
            "deck": pocket.parse_deck(setup["deck"]),
        }
        return pocket.new_game(**setup | parts | {"options": pocket.Options(**setup["options"])})
    parts = {"options": created.Options(**setup["options"]), "deck": created.Deck(**setup["deck"])}
    return created.new_game(**setup | parts)


def check_step(state, step):
    legal, total = step["legal"], sum(step["legal"].values())
    odds = {a: Fraction(weight, total) for a, weight in legal.items() if a.startswith("chance")}
    assert sorted(map(str, mr.legal_actions(state))) == sorted(legal)
    assert {str(action): chance for action, chance in mr.probabilities(state).items()} == odds
    for wrong in step.get("refused", ()):
        refusal = mr.why_illegal(state, mr.parse_action(state, wrong["action"]))
        assert (refusal.clause, refusal.code) == (wrong["clause"], wrong["code"])


def replay(record):
    state = new_game(record)
    for step in record["steps"]:
        check_step(state, step)
        state = mr.apply(state, mr.parse_action(state, step["play"]))
    end = mr.outcome(state)
    found = {"winners": [*end.winners], "scores": [*end.scores], "reason": end.reason}
    assert found == record["outcome"]


def perft(state, depth):
    actions = mr.legal_actions(state)
    return (
        len(actions) if depth == 1 else sum(perft(mr.apply(state, a), depth - 1) for a in actions)
    )


@both_games
def test_the_library_replays_each_game(game):
    for record in read(game):
        replay(record)


def test_the_library_matches_the_perft_counts():
    for record in read("perft"):
        state = new_game(record)
        for action in record["play"]:
            state = mr.apply(state, mr.parse_action(state, action))
        assert [perft(state, n + 1) for n in range(len(record["counts"]))] == record["counts"]


@both_games
def test_the_games_have_every_option_value_and_every_clause_that_legal_actions_show(game):
    records = read(game)
    for name in attrs.fields_dict(getattr(mr, game).Options):
        assert {r["setup"]["options"][name] for r in records} == set(values_of(game, name))
    clauses = {clause.id for clause in mr.clauses() if clause.id.startswith(game)}
    missing = clauses - {clause for record in records for clause in record["clauses"]}
    of_the_board = {clause for clause in clauses if clause.startswith("pocket.board.")}
    assert missing <= {*conformance.BRIDGES[game].VIEW_CLAUSES, *of_the_board}


def test_the_files_are_under_two_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.glob("*.jsonl")) < 2_000_000


@pytest.mark.slow
def test_the_files_are_what_the_models_give():
    stale = [p.name for p, text in conformance.files().items() if p.read_text("utf-8") != text]
    assert not stale, "Run `python -m tests.tools.generators.conformance`."
