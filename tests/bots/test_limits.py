"""Every call returns, even in a game that never ends."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import bots, created, pocket


def discarding(view, rng):
    return created.Discard(view.seat, view.hand[0])


def decisions(match):
    return sum(action.seat is not mr.CHANCE for action in match.history)


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr("monsterrules.bots.playing.MAX_ACTIONS", 10)


def test_bots_that_never_finish_are_stopped_with_no_winner():
    end = bots.play_out(mr.Match.start(created.new_game(), seed=1), [discarding] * 2)
    assert (end.outcome.reason, end.outcome.winners) == ("limit", ())
    assert decisions(end) == bots.MAX_ACTIONS == 5000


@pytest.mark.usefixtures("small_limit")
@pytest.mark.parametrize("limit", [0, 4, 25])
def test_a_matchs_own_limit_takes_the_place_of_the_bots(limit):
    match = mr.Match.start(created.new_game(), seed=1, max_actions=limit)
    assert decisions(bots.play_out(match, [discarding] * 2)) == limit


@pytest.mark.usefixtures("small_limit")
def test_the_limit_counts_only_what_bots_have_played_since_a_person_last_did():
    match, seated = mr.Match.start(created.new_game(3), seed=1), [None, discarding, discarding]
    for _ in range(12):
        match = bots.play_out(match.play(discarding(match.view(0), None), seat=0), seated)
    assert match.to_act == (0,)
    end = bots.play_out(match.play(mr.Resign(0), seat=0), seated)
    assert (end.outcome.reason, decisions(end)) == ("limit", 12 * 3 + 1 + 10)


def test_a_person_who_is_to_act_after_the_bots_last_allowed_action_plays_on(monkeypatch):
    monkeypatch.setattr("monsterrules.bots.playing.MAX_ACTIONS", 2)
    match = mr.Match.start(created.new_game(3), seed=1)
    assert bots.play_out(match, [discarding, discarding, None]).to_act == (2,)


@pytest.mark.parametrize(
    "choose",
    [bots.SearchBot(12), lambda view, rng: next(iter(bots.analyse(view, rng, playouts=4)))],
    ids=["search", "analyse"],
)
def test_looking_ahead_returns_from_a_position_in_which_nobody_can_ever_move_again(choose):
    # Leaders on g1 and h1 block each other, and a spin the other way ends on a force field.
    board = pocket.parse_board(
        """
        I  I  I  If Vf I  I  I  I  Sf Nf N  N  N
        I  It I  .  .  .  .  .  .  .  .  N  Nt N
        Io I  So .  .  .  .  .  .  .  .  No N  Vo
        St *  I  .  .  .  .  .  .  .  .  N  Vt N
        """
    )
    options = pocket.Options(blocking="all_leaders", backtracking="no_revisit")
    game = pocket.new_game(board=board, options=options, card_count=1, spinner=[2, 3])
    state = pocket.edit(game, positions=["e1", "h1"], board_cards={"n1": "tengu"}, spin=2)
    view = mr.view(state, 0)
    assert pocket.Move(0, "g1") in view.legal_actions
    assert choose(view, Random(0)) in view.legal_actions
