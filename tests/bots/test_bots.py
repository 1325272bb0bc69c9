"""The bots, and simulation."""

import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import product
from multiprocessing import get_context
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import bots, created, pocket, testing
from tests.kit import STARTS, both_games

ALL = [bots.random_bot, bots.heuristic_bot, bots.SearchBot(iterations=8)]
PAIR = [bots.heuristic_bot, bots.random_bot]


@both_games
@settings(max_examples=20)
@given(data=st.data())
def test_every_bot_chooses_a_legal_action_from_the_view_and_the_generator_alone(game, data):
    match = data.draw(testing.matches(STARTS[game], max_actions=60))
    for seat, bot in product(match.to_act, ALL):
        view = match.view(seat)
        assert bot(view, Random(1)) == bot(type(view).from_dict(view.to_dict()), Random(1))
        assert bot(view, Random(2)) in view.legal_actions


@both_games
def test_play_out_ends_the_match_the_same_way_each_time_and_waits_for_people(game):
    match = mr.Match.start(getattr(mr, game).new_game(3), seed=1, max_actions=150)
    end = bots.play_out(match, ALL)
    assert end.outcome
    assert end == bots.play_out(match, ALL)
    assert bots.play_out(match, [ALL[0], None, ALL[0]]).to_act == (1,)


@pytest.mark.parametrize(
    ("state", "least"),
    [(created.new_game(), 0.85), (created.new_game(version="B"), 0.75), (pocket.new_game(), 0.6)],
)
def test_the_heuristic_bot_beats_random_from_both_seats(state, least):
    first, second = (bots.simulate(state, pair, games=60, seed=1) for pair in (PAIR, PAIR[::-1]))
    assert (first.shares[0].value + second.shares[1].value) / 2 > least


def test_the_search_avoids_a_loss_that_the_heuristic_walks_into():
    # Collecting the last card puts the unarmed rival out, and ends the game with the rival ahead.
    state = pocket.edit(
        pocket.new_game(),
        positions=["a1", "i9"],
        board_cards={"a2": "roc"},
        armies={0: ["tengu"]},
        victory_piles={1: ["ogre", "ghoul"]},
        spin=1,
    )
    view = mr.view(state, 0)
    assert bots.heuristic_bot(view, Random(0)) == pocket.Move(0, "a2")
    assert bots.SearchBot(1000)(view, Random(0)) == pocket.Move(0, "b1")


def test_a_report_adds_up_and_has_the_textbook_intervals():
    done = []
    report = bots.simulate(
        pocket.new_game(3, card_count=4),
        [ALL[1]] * 3,
        games=100,
        seed=0,
        max_actions=25,
        progress=done.append,
    )
    assert sum(share.value for share in report.shares) + report.unfinished.value == pytest.approx(1)
    assert (report.games, done[-1], report.stalemates.value) == (100, 100, 0)
    assert report.stalemates.high == pytest.approx(0.037, abs=1e-4)  # Wilson's, for 0 of 100
    assert 0 < report.ties.low < report.ties.value < report.ties.high < 1
    assert 0 < report.unfinished.value < 1
    assert report.length.low < report.length.value < report.length.high <= 25
    assert json.loads(json.dumps(report.to_dict())) == report.to_dict()


@pytest.mark.slow
@both_games
def test_one_seed_gives_one_report_in_this_process_on_a_spawn_pool_and_on_dask(game):
    from dask.distributed import Client, LocalCluster

    def run(seed=7, **where):
        state = getattr(mr, game).new_game(3)
        return bots.simulate(state, ALL, games=6, seed=seed, max_actions=80, **where)

    here = run()
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert run(executor=pool) == here
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        assert run(executor=client.get_executor()) == here


def test_another_seed_gives_other_games():
    assert (
        len({bots.simulate(created.new_game(), PAIR, games=9, seed=seed) for seed in (1, 2)}) == 2
    )


def test_only_a_bounded_number_of_batches_is_submitted_ahead():
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *args):
            self.submitted += 1
            return super().submit(*args)

    def stop(done):
        raise KeyboardInterrupt

    with Counting(1) as pool, pytest.raises(KeyboardInterrupt):
        bots.simulate(created.new_game(), PAIR, games=10**12, executor=pool, progress=stop)
    assert pool.submitted == 256


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda s: bots.simulate(s, PAIR[:1]), "2 seats need 2 bots"),
        (lambda s: bots.simulate(s, [None, None]), "A bot is a function"),
        (lambda s: bots.simulate(s, [bots.SearchBot] * 2), "A bot is a function"),
        (lambda s: bots.simulate(s, PAIR, games=0), "games must be"),
        (lambda s: bots.simulate(s, PAIR, executor=2), "must be an Executor"),
        (lambda s: bots.simulate(s, PAIR, progress=True), "must be a function"),
        (lambda s: bots.play_out(mr.Match.start(s), PAIR, rng=1), "must be a Random"),
        (lambda s: bots.rng_for(s), "match must be"),
        (lambda s: bots.by_name("genius"), "'random', 'heuristic', 'search' or 'expert'"),
        (lambda s: bots.SearchBot(0), "iterations"),
        (lambda s: bots.random_bot(mr.view(s, 0), Random()), "Seat 0 is not to act"),
        (lambda s: bots.hint(mr.view(s, mr.SPECTATOR)), "a spectator's view"),
        (lambda s: bots.hint(mr.Match.start(s).stop().view(0)), "The game is over"),
        (lambda s: bots.play_out(mr.Match.start(s), [lambda *_: mr.Resign(1)] * 2), "own-seat"),
    ],
)
def test_a_wrong_argument_names_its_cause(call, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause):
        call(created.new_game())
