"""Rotating seats, counting turns, comparing set-ups, and one seed giving one game."""

import ast
import json
import math
from statistics import fmean, stdev

import pytest

import monsterrules as mr
from monsterrules import bots, created, pocket
from monsterrules.common.seeds import digest
from tests.kit import ROOT

PAIR = [bots.heuristic_bot, bots.random_bot]


def games_of(state, seated, games):
    """Those that `simulate` plays with the seed 1."""
    starts = (mr.Match.start(state, seed=digest(f"1/{n}"), max_actions=2000) for n in range(games))
    return [bots.play_out(start, seated) for start in starts]


def turns(match):
    return sum(isinstance(event, mr.TurnBegan) for event in match.events(mr.SPECTATOR))


@pytest.mark.parametrize(
    "state",
    [
        pocket.new_game(card_count=4),
        pocket.new_game(card_count=4, options=pocket.RECOMMENDED, first=1),
        created.new_game(options=created.Options(empty_pile="stalemate")),
    ],
)
def test_turns_are_those_that_the_events_tell(state):
    report = bots.simulate(state, PAIR, games=10, seed=1)
    assert report.turns.value == pytest.approx(fmean(map(turns, games_of(state, PAIR, 10))))


def test_rotation_gives_each_bot_each_seat_and_follows_its_wins():
    seats = []

    def noted(view, rng):
        seats.append(view.seat)
        return bots.heuristic_bot(view, rng)

    seated = [bots.random_bot, noted, bots.random_bot]
    bots.simulate(created.new_game(3), seated, games=3, seed=1, rotate=True)
    assert list(dict.fromkeys(seats)) == [1, 2, 0]
    report = bots.simulate(created.new_game(3), seated, games=60, seed=1, rotate=True)
    assert report.bot_shares[1].value > 0.8
    assert all(0.2 < share.value < 0.5 for share in report.shares)
    fixed = bots.simulate(created.new_game(3), seated, games=9, seed=1)
    assert fixed.bot_shares == fixed.shares


def test_a_comparison_has_both_reports_and_the_textbook_paired_interval():
    states = created.new_game(), created.new_game(options=created.Options(stolen_part="hand"))
    found = bots.compare(*((state, PAIR) for state in states), games=30, seed=1)
    assert [found.first, found.second] == [bots.simulate(s, PAIR, games=30, seed=1) for s in states]
    first, second = (map(turns, games_of(state, PAIR, 30)) for state in states)
    gaps = [b - a for a, b in zip(first, second, strict=True)]
    mean, margin, more = fmean(gaps), 1.96 * stdev(gaps) / math.sqrt(30), found.difference.turns
    expected = mean - margin, mean, mean + margin
    assert (more.low, more.value, more.high) == pytest.approx(expected, abs=1e-3)
    assert json.loads(json.dumps(found.to_dict())) == found.to_dict()


def test_the_luck_that_two_set_ups_share_cancels_out():
    table = pocket.new_game(card_count=4), PAIR
    same = bots.compare(table, table, games=10).difference
    assert {same.turns, same.length, *same.shares} == {bots.Estimate(0, 0, 0)}


def test_tables_of_different_sizes_compare_on_the_seats_that_both_have():
    three = created.new_game(3), [bots.heuristic_bot] * 3
    found = bots.compare((created.new_game(), PAIR), three, games=4, seed=1)
    assert [len(r.shares) for r in (found.first, found.second, found.difference)] == [2, 3, 2]
    with pytest.raises(mr.InvalidSetupError, match="second must be a state and its bots"):
        bots.compare(three, three[:1])


def test_no_bot_adds_floats_with_sum_whose_rounding_changed_in_python_3_12(monkeypatch):
    def whole_sum(numbers):
        numbers = list(numbers)
        assert not any(isinstance(number, float) for number in numbers)
        return sum(numbers)

    for path in ROOT.glob("monsterrules/bots/**/*.py"):
        if any(getattr(n, "id", "") == "sum" for n in ast.walk(ast.parse(path.read_text("utf-8")))):
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            monkeypatch.setattr(f"{module}.sum", whole_sum, raising=False)
    seated = [
        bots.SearchBot(8),
        bots.Expert(pocket.DECK),
        lambda view, rng: next(iter(bots.analyse(view, rng, playouts=4))),
    ]
    for state in pocket.new_game(3, card_count=5), created.new_game(3, version="B"):
        assert bots.simulate(state, seated, games=2, seed=1, max_actions=40).length.value > 10
