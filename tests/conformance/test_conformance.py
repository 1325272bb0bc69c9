"""The library passes the conformance files, and they hold what docs/porting.md says."""

from copy import deepcopy
from functools import cache

import attrs
import pytest

import monsterrules as mr
from tests.conformance import runner
from tests.conformance.swaps import swaps, tells_apart
from tests.harness.games import BRIDGES
from tests.kit import ROOT, both_games
from tests.tools.generators import conformance

read = cache(runner.read)


@pytest.mark.parametrize("name", runner.CHECKS)
def test_the_library_passes_a_sample_of_each_file(name):
    for record in read(name)[::6]:
        runner.CHECKS[name](record)


@pytest.mark.slow
@pytest.mark.parametrize("name", runner.CHECKS)
def test_the_library_passes_each_file(name):
    for record in read(name):
        runner.CHECKS[name](record)


@pytest.mark.slow
@both_games
def test_each_swap_of_an_options_value_changes_some_games_actions_or_outcome(game):
    every = swaps(BRIDGES[game].model.OPTIONS)
    assert [swap for swap in every if not any(tells_apart(r, *swap) for r in read(game))] == []


@pytest.mark.parametrize(
    ("key", "spoil"),
    [
        ("legal", lambda legal: legal.update({min(legal): 99})),
        ("legal", lambda legal: legal.pop(min(legal))),
        ("changes", lambda changes: changes.update(turn=9)),
        ("refused", lambda refused: refused[0].update(code="other")),
        ("illegal", lambda illegal: illegal.update({min(illegal): ["created.turn.order"]})),
        ("views", lambda views: views["1"].update(hand=["nobody"])),
    ],
)
def test_the_runner_names_the_step_that_is_wrong(key, spoil):
    record, number = next(
        (deepcopy(record), number)
        for record in read("created")
        for number, step in enumerate(record["steps"])
        if key in step
    )
    spoil(record["steps"][number][key])
    with pytest.raises(runner.Mismatch, match=f"game {record['seed']}, step {number}: "):
        runner.replay(record)


@both_games
def test_the_games_have_every_option_value_and_every_clause_that_legal_actions_show(game):
    records = read(game)
    for name, values in BRIDGES[game].model.OPTIONS.items():
        assert {record["setup"]["options"][name] for record in records} == set(values)
    clauses = {clause.id for clause in mr.clauses() if clause.id.startswith(game)}
    missing = clauses - {clause for record in records for clause in record["clauses"]}
    assert missing <= set(BRIDGES[game].VIEW_CLAUSES)


@both_games
def test_some_games_have_the_bundled_parts_and_the_default_options_and_no_resignation(game):
    usual = getattr(mr, game).new_game()
    by_default = [r for r in read(game) if r["setup"]["options"] == attrs.asdict(usual.options)]
    states = [runner.new_game(record) for record in by_default if is_played_out(record)]
    parts = ["deck", *(["board", "spinner"] if game == "pocket" else ["hand_size"])]
    full_size = [s for s in states if all(getattr(s, x) == getattr(usual, x) for x in parts)]
    assert len({state.players for state in full_size}) >= 3


def is_played_out(record):
    return not any(step["play"].endswith("resign") for step in record["steps"])


def test_the_manual_names_every_key_fact_and_reason():
    page = (ROOT / "docs" / "porting.md").read_text("utf-8")
    records = [record for name in runner.CHECKS for record in read(name)]
    games = [record for record in records if "steps" in record]
    steps = [step for record in games for step in record["steps"]]
    keyed = [*records, *steps, *(r[key] for r in games for key in ("setup", "facts", "outcome"))]
    keyed += [step["views"]["spectator"] for step in steps if "views" in step]
    words = {key for each in keyed for key in each} | {r["outcome"]["reason"] for r in games}
    assert {word for word in words if f"`{word}`" not in page} == set()


def test_the_files_are_under_five_megabytes():
    assert sum(path.stat().st_size for path in runner.FOLDER.glob("*.jsonl")) < 5_000_000


@pytest.mark.slow
def test_the_files_are_what_the_models_give():
    fresh = {name: conformance.text_of(each) for name, each in conformance.fresh_records().items()}
    stale = [
        n for n, text in fresh.items() if (runner.FOLDER / f"{n}.jsonl").read_text("utf-8") != text
    ]
    assert not stale, "Run `python -m tests.tools.generate conformance`."
