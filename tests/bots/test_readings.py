"""The bots play under every reading, and the expert knows what each one changes."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import bots, created, pocket
from monsterrules.bots.knowledge import KNOWLEDGE
from monsterrules.bots.pocket import win_chance
from monsterrules.core.state import position_of
from tests.tools.benchmarks.strength import OPTIONS, other_readings, under

READINGS = [(game, *reading) for game in (pocket, created) for reading in other_readings(game)]
EVERY_BOT = [bots.expert_bot, bots.heuristic_bot, bots.SearchBot(2), bots.random_bot]
CORNERS = {"a9": "ghoul", "i9": "mummy", "i1": "witch", "e9": "harpy"}
MUMMY = [f"mummy-{slot}" for slot in ("head", "body", "left-arm", "right-arm", "left-leg")]


def name(value):
    return getattr(value, "__name__", "").rpartition(".")[2] or None


def board(options, players=2, **changes):
    start = pocket.new_game(players, options=pocket.Options(**options))
    return pocket.edit(start, **{"board_cards": CORNERS} | changes)


def cards(options, hand, **changes):
    start = created.new_game(options=created.Options(**options))
    return created.edit(start, phase="play", hands={0: hand}, **changes)


def advised(state):
    """The expert's best actions for seat 0, in notation without the seat."""
    return {str(bots.expert_bot(mr.view(state, 0), Random(seed)))[2:] for seed in range(10)}


def score(state, action):
    actions = mr.legal_actions(state)
    scores = KNOWLEDGE[state.game].expert_scores(position_of(state), actions, None)
    return scores[actions.index(action)]


def chances(state):
    return win_chance(position_of(state), 0, None)


@pytest.mark.parametrize(("game", "option", "value"), READINGS, ids=name)
def test_every_bot_plays_legally(game, option, value):
    settings = {"card_count": 6} if game is pocket else {"version": "AB"["challenge" in option]}
    state = game.new_game(4, options=game.Options(**{option: value}), **settings)
    # A match raises an error at an illegal action.
    end = bots.play_out(mr.Match.start(state, seed=1, max_actions=40), EVERY_BOT)
    assert {action.seat for action in end.history} >= {0, 1, 2, 3}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "option", "value"), [each for each in READINGS if each[1] in OPTIONS], ids=name
)
def test_the_expert_beats_the_heuristic(game, option, value):
    pair, games = [bots.expert_bot, bots.heuristic_bot], 120 if game is pocket else 500
    report = bots.simulate(under(game, option, value), pair, games=games, seed=1, rotate=True)
    assert report.bot_shares[0].value > 0.52
    assert report.unfinished.value == 0


@pytest.mark.parametrize("options", [{}, {"turning": "straight"}, {"tunnel_entry": "on_landing"}])
def test_it_stands_where_the_most_spins_reach_a_transporter(options):
    state = board(
        options, positions=["c5", "i9"], armies=[["roc"], ["ogre"]], board_cards={}, spin=1
    )
    waiting = pocket.edit(state, spin=None, phase="spin")
    summons = {pocket.Move(0, space) for space in pocket.BOARD.names("transporter")}

    def spins_from(space):
        spun = [
            mr.apply(pocket.edit(waiting, positions={0: space}), pocket.Spin(n))
            for n in range(1, 7)
        ]
        return sum(not summons.isdisjoint(mr.legal_actions(at)) for at in spun)

    found = {move.to: spins_from(move.to) for move in mr.legal_actions(state)}
    assert len(set(found.values())) > 1
    assert found[bots.expert_bot(mr.view(state, 0), Random(0)).to] == max(found.values())


def test_it_goes_through_a_tunnel_for_another_spin():
    changes = {"positions": ["c4", "i5"], "armies": [["roc"], ["ogre"]], "spin": 1}
    again, stop = (board({"tunnel_exit": value}, **changes) for value in ("spin_again", "stop"))
    assert advised(again) == {"move g7"}
    assert "spin again" in str(bots.hint(mr.view(again, 0)))
    assert score(again, pocket.Move(0, "g7")) > score(stop, pocket.Move(0, "g7")) + 0.01


def test_unarmed_it_calls_a_rival_away_from_the_card_that_would_win():
    changes = {
        "positions": ["a2", "i8"],
        "armies": [[], ["ogre"]],
        "board_cards": {"i9": "mummy"},
        "victory_piles": [[], ["roc", "ghoul"]],
        "spin": 1,
    }
    assert advised(board({"summons": "anyone"}, **changes)) == {"move b2"}


def test_its_chances_allow_for_a_victor_whose_cards_cannot_be_taken():
    changes = {"positions": ["a1", "i5"], "armies": [["roc", "tengu", "harpy"], ["ogre", "ghoul"]]}
    plain, shielded = (
        chances(board({"shield": shield}, board_cards={}, **changes))
        for shield in ("leader", "army")
    )
    assert plain != pytest.approx(shielded, abs=1e-6)


def test_a_leader_who_must_stay_in_keeps_its_last_card():
    changes = {
        "positions": ["a2", "i5", "e9"],
        "armies": [["roc"], ["ogre", "ghoul"], ["tengu", "harpy"]],
        "victory_piles": [["witch", "mummy"], [], []],
        "board_cards": {},
        "spin": 1,
    }
    assert advised(board({}, 3, **changes)) == {"move b2"}
    assert "move b2" not in advised(board({"winners": "still_in"}, 3, **changes))


def test_a_lead_of_one_battle_counts_whoever_won_the_last():
    state = board(
        {"ties": "last_victor"},
        positions=["a1", "i9"],
        armies=[["roc"], ["ogre"]],
        board_cards={},
        victory_piles=[
            ["witch", "mummy", "ghoul", "harpy", "tengu", "ghost"],
            ["kraken", "goblin"],
        ],
        recent_victors=[0, 1],
    )
    assert chances(state) == pytest.approx(1)


@pytest.mark.parametrize("building", ["replace", "several"])
def test_a_part_for_a_full_slot_is_not_taken_for_progress(building):
    hand = ["zombie-head", "zombie-right-leg"]
    state = cards({"mixed_building": building}, hand, tables={0: MUMMY})
    assert advised(state) == {"place zombie-right-leg"}


def test_it_guards_a_slot_with_a_second_part_and_steals_no_spare():
    options = {"mixed_building": "several"}
    assert advised(cards(options, ["zombie-head", "wild"], tables={0: ["mummy-head"]})) == {
        "place zombie-head"
    }
    guarded = cards(options, ["igor-head", "igor-body"], tables={1: [*MUMMY, "zombie-head"]})
    assert advised(guarded) == {"igor mummy-body"}


def test_it_counts_the_extra_play_of_a_scientist_that_costs_none():
    hand = ["mad-scientist", "mummy-head", "mummy-body", "mummy-left-arm"]
    free, paid = (cards({"scientist_cost": cost}, hand) for cost in (0, 1))
    assert score(free, created.Scientist(0)) > score(paid, created.Scientist(0))


@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize(
    "options",
    [{"mixed_building": "several"}, {"mixed_building": "replace"}, {"spite_steals": "always"}],
    ids=str,
)
def test_many_experts_do_not_trade_igors_for_ever(options, players):
    state = created.new_game(players, options=created.Options(**options))
    report = bots.simulate(state, [bots.expert_bot] * players, games=3, seed=1, max_actions=400)
    assert report.unfinished.value == 0


@pytest.mark.parametrize(
    ("players", "leader", "blocks"), [(3, 1, True), (3, 2, True), (4, 1, True), (4, 2, False)]
)
def test_among_four_or_more_an_igor_blocks_only_the_next_player(players, leader, blocks):
    start = created.new_game(players, options=created.Options(mixed_building="several"))
    tables = {0: ["zombie-head"], leader: MUMMY}
    state = created.edit(start, phase="play", hands={0: ["igor-head"]}, tables=tables)
    chosen = bots.expert_bot(mr.view(state, 0), Random(0))
    assert (chosen == created.Igor(0, "mummy-head")) == blocks
