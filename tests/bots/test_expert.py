"""The expert, and its advice."""

from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import bots, created, pocket, testing
from tests.kit import STARTS, both_games
from tests.tools.benchmarks.league import LEAGUE
from tests.tools.benchmarks.strength import forecast

VETERAN = bots.Expert(pocket.DECK)
SLOTS = ["head", "body", "left-arm", "right-arm", "left-leg"]
MUMMY, ZOMBIE = ([f"{monster}-{slot}" for slot in SLOTS] for monster in ("mummy", "zombie"))


def cards(version="A", **changes):
    return mr.view(created.edit(created.new_game(version=version), phase="play", **changes), 0)


def last_card(leader):
    """Collecting it puts the unarmed rival out, and ends the game."""
    state = pocket.edit(
        pocket.new_game(),
        positions=["a1", "i9"],
        board_cards={"a2": "roc"},
        armies={0: ["tengu"]},
        victory_piles={leader: ["ogre", "ghoul"]},
        spin=1,
    )
    return mr.view(state, 0)


@both_games
@settings(max_examples=15)
@given(data=st.data())
def test_any_view_gets_a_legal_move_and_an_estimate_for_each_action(game, data):
    match = data.draw(testing.matches(STARTS[game], max_actions=80))
    for seat in match.to_act:
        view = match.view(seat)
        sent = type(view).from_dict(view.to_dict())
        for bot in bots.expert_bot, VETERAN:
            assert bot(view, Random(1)) == bot(sent, Random(1)) in view.legal_actions
        worth = bots.analyse(view, Random(1), playouts=4, events=match.events(seat))
        assert sorted(worth, key=str) == sorted(view.legal_actions, key=str)
        assert all(0 <= e.low <= e.value <= e.high <= 1 for e in worth.values())
        values = [estimate.value for estimate in worth.values()]
        assert values == sorted(values, reverse=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("state", "bot", "games", "least"),
    [
        (created.new_game(), bots.expert_bot, 600, 0.52),
        (created.new_game(4), bots.expert_bot, 400, 0.26),
        (created.new_game(version="B"), bots.expert_bot, 40, 0.85),
        (pocket.new_game(), bots.expert_bot, 100, 0.55),
        (pocket.new_game(), VETERAN, 40, 0.85),
    ],
)
def test_it_beats_the_heuristic(state, bot, games, least):
    seated = [bot, *[bots.heuristic_bot] * (state.players - 1)]
    assert (
        bots.simulate(state, seated, games=games, seed=1, rotate=True).bot_shares[0].value > least
    )


@pytest.mark.slow
def test_it_takes_more_than_half_of_its_games_from_the_league():
    # Too few games to judge one rival by. The benchmark `strength league` plays 1,000 against each.
    reports = [
        bots.simulate(pocket.new_game(), [bots.expert_bot, rival], games=100, seed=1, rotate=True)
        for rival in LEAGUE.values()
    ]
    assert fmean(report.bot_shares[0].value for report in reports) > 0.52
    assert not any(report.unfinished.value for report in reports)


@pytest.mark.parametrize("spinner", [pocket.SPINNER, (1, 2, 3, 4, 5, 6)])
@pytest.mark.parametrize("rival", [bots.expert_bot, LEAGUE["ambusher"]])
def test_it_does_not_wait_for_ever_for_a_rival_to_arm(rival, spinner):
    state = pocket.new_game(card_count=6, spinner=spinner)
    assert bots.simulate(state, [bots.expert_bot, rival], games=5, seed=1).unfinished.value == 0


def test_it_does_not_arm_within_a_rivals_reach_when_it_can_wait():
    # On b3 the rival's even spins would land on it, and the odd ones on a transporter.
    state = pocket.edit(
        pocket.new_game(),
        positions=["a3", "c4"],
        armies=[[], ["ogre"]],
        board_cards={"b3": "roc", "i9": "ghoul", "i1": "witch", "e9": "harpy"},
        spin=1,
    )
    view = mr.view(state, 0)
    assert bots.heuristic_bot(view, Random(0)) == pocket.Move(0, "b3")
    assert bots.expert_bot(view, Random(0)) != pocket.Move(0, "b3")


def test_a_veteran_picks_by_the_territory_and_a_novice_cannot():
    start = pocket.edit(
        pocket.new_game(),
        positions=["a7", "a7"],  # in the swamp
        armies=[["tengu", "kraken", "roc"], ["zombie"]],
        phase="challenge",
    )
    view = mr.view(mr.apply(start, pocket.Challenge(0, 1)), 0)
    assert {VETERAN(view, Random(seed)).card for seed in range(20)} == {"kraken"}
    assert len({bots.expert_bot(view, Random(seed)) for seed in range(20)}) == 3
    best, *_ = worth = bots.analyse(view, Random(0), playouts=30, deck=pocket.DECK)
    assert best.card == "kraken"
    assert worth[best].low > worth[pocket.Pick(0, "roc")].high


@pytest.mark.parametrize(
    ("view", "win"),
    [
        (
            cards(
                hands={0: ["zombie-right-leg", "igor-head", "mad-scientist"]}, tables=[MUMMY, []]
            ),
            created.Place(0, "zombie-right-leg"),
        ),
        (
            cards("B", hands={0: ["wild", "zombie-body"]}, tables=[MUMMY, ["mummy-right-leg"]]),
            created.Wild(0, "mummy-right-leg"),
        ),
        (last_card(leader=0), pocket.Move(0, "a2")),
    ],
)
def test_a_winning_play_comes_first_and_is_certain(view, win):
    assert bots.expert_bot(view, Random(0)) == win
    for seed in range(3):
        first = next(iter(bots.analyse(view, Random(seed), playouts=40).items()))
        assert first == (win, bots.Estimate(1, 1, 1))


@pytest.mark.parametrize(
    ("view", "blunder"),
    [
        (
            cards(hands={0: ["zombie-right-leg", "igor-head"]}, tables=[MUMMY, ZOMBIE[1:]]),
            created.Discard(0, "zombie-right-leg"),
        ),
        (
            cards(
                "B",
                hands={0: ["mummy-right-leg", "wolfman-head", "wolfman-body", "igor-head"]},
                tables=[ZOMBIE[:2], MUMMY],
            ),
            created.Discard(0, "mummy-right-leg"),
        ),
        (last_card(leader=1), pocket.Move(0, "a2")),
    ],
)
def test_a_blunder_comes_last(view, blunder):
    assert bots.expert_bot(view, Random(0)) != blunder
    assert [*bots.analyse(view, Random(0), playouts=200)][-1] == blunder


def test_advice_remembers_a_part_that_was_stolen_into_a_hand():
    start = created.edit(
        created.new_game(options=created.Options(stolen_part="hand")),
        turn=1,
        phase="play",
        hands=[["vampire-head"], ["wild", "igor-head", "igor-head"]],
        tables=[["zombie-right-leg"], MUMMY],
    )
    match = mr.Match.start(start, seed=1).play(created.Wild(1, "zombie-right-leg"), seat=1)
    view, place = match.view(0), created.Place(0, "vampire-head")
    assert bots.analyse(view, Random(0), events=match.events(0))[place].high < 0.1
    assert bots.analyse(view, Random(0))[place].low > 0.1


@pytest.mark.slow
@pytest.mark.parametrize(
    "state", [created.new_game(), pocket.new_game(card_count=8)], ids=["created", "pocket"]
)
def test_estimates_follow_how_games_really_end(state):
    found = sorted(forecast(state, seed, playouts=24) for seed in range(80))
    (low, lost), (high, won) = (map(fmean, zip(*h, strict=True)) for h in (found[:40], found[40:]))
    assert high - low > 0.2
    assert (lost, won) == pytest.approx((low, high), abs=0.17)  # two standard errors


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bots.Expert(deck=created.Deck()), "deck must be"),
        (lambda: bots.analyse(last_card(0), Random(), playouts=0), "playouts"),
        (lambda: bots.analyse(mr.view(pocket.new_game(), 0), Random()), "a seat that is to act"),
    ],
)
def test_a_wrong_argument_names_its_cause(call, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause):
        call()
