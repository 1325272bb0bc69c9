"""Resigning."""

import pytest
from hypothesis import given

import monsterrules as mr
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import armed, destinations, largest_piles, left_to_challenge, rivals, seats_in, stayed


@pytest.mark.clause("pocket.resign.leaves")
@given(some.positions() | some.layings())
def test_after_set_up_a_player_who_is_still_in_may_resign_at_any_moment(state):
    for seat in range(state.players):
        may = state.phase != "setup" and seat in seats_in(state)
        assert refused(state, mr.Resign(seat)) == (None if may else "pocket.resign.leaves")


@pytest.mark.clause("pocket.resign.leaves")
@given(some.resignations(some.positions()))
def test_the_leader_and_the_army_leave_the_game_and_the_pile_stays(play):
    gone, armies = play.action.seat, list(play.before.armies)
    armies[gone] = ()
    assert play.after.positions[gone] is None
    assert (list(play.after.armies), play.after.victory_piles) == (
        armies,
        play.before.victory_piles,
    )


@pytest.mark.clause("pocket.resign.leaves", "pocket.end.winner")
@reaches("the one who resigns was ahead")
@given(some.resignations(some.positions(ties="shared").filter(where("two players are in"))))
def test_if_one_player_is_left_the_game_ends_and_those_who_resigned_cannot_win(play):
    state = play.after
    may_win = seats_in(state) if state.options.winners == "still_in" else stayed(state)
    assert mr.outcome(state).reason == mr.Reason.RESIGNATION
    assert set(mr.outcome(state).winners) == largest_piles(state, may_win)


@pytest.mark.clause("pocket.resign.mid-turn")
@given(some.resignations(some.three_in(some.positions()), "the mover or the victor"))
def test_a_turn_ends_if_its_player_resigns_or_a_victor_who_has_no_field_yet(play):
    assert play.ends_turn
    assert not play.moved


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches("one rating has been given", "one pick is sealed")
@given(
    some.resignations(some.three_in(some.positions("pick") | some.positions("rate")), "a fighter")
)
def test_if_a_fighter_resigns_the_battle_is_off_and_nothing_more_is_shown(play):
    assert play.ends_turn
    assert (play.after.battle, play.after.revealed) == (None, play.before.revealed)
    assert play.after.deck == play.before.deck


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches("a gift is due on a bare board", "one rating has been given")
@reaches("one with no pile resigns after a battle")
@given(
    some.resignations(
        some.three_in(some.any_step() | some.last_gifts() | some.late_in_a_battle()), "a bystander"
    )
)
def test_if_anyone_else_resigns_the_turn_goes_on_while_there_is_something_to_choose(play):
    state, gone = play.before, play.action.seat
    nobody_to_take_from = state.phase == "take" and rivals(state) & armed(state) == {gone}
    nobody_to_challenge = state.phase == "challenge" and not left_to_challenge(state, gone)
    assert play.ends_turn == (nobody_to_take_from or nobody_to_challenge)
    assert play.ends_turn or (play.after.phase, play.after.battle) == (state.phase, state.battle)


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches("the mover could only pass")
@given(some.resignations(some.three_in(some.positions("challenge")), "a rival to challenge"))
def test_a_turn_ends_if_the_only_rival_to_challenge_resigns_even_if_the_mover_could_pass(play):
    assert play.ends_turn == (not left_to_challenge(play.before, play.action.seat))


@pytest.mark.clause("pocket.resign.mid-turn", "pocket.field.duration")
def test_a_rival_whose_protection_waited_only_for_the_one_who_resigns_can_be_challenged():
    game = mr.pocket.new_game(3, options=mr.pocket.Options(protection="round_anywhere"))
    cards = {"armies": [["roc"], ["ogre"], ["tengu"]], "board_cards": {"a2": "griffin"}}
    protection = {"protected": [2], "waiting_for": {2: [1]}}
    state = mr.pocket.edit(game, phase="challenge", positions=["a1"] * 3, **cards, **protection)
    assert refused(state, "0 challenge 2") == "pocket.field.protects"
    assert refused(mr.apply(state, mr.Resign(1)), "0 challenge 2") is None


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches("the turn ends", "the turn goes on")
@given(some.resignations(some.three_in(some.positions("take", shield="leader")), "an armed rival"))
def test_a_turn_ends_if_the_only_rival_to_take_from_resigns(play):
    assert play.ends_turn == (rivals(play.before) & armed(play.before) == {play.action.seat})


@pytest.mark.clause("pocket.resign.mid-turn")
@given(some.cornered_movers())
def test_a_turn_ends_if_a_rivals_resignation_leaves_the_mover_no_move(play):
    assert destinations(play.before)
    assert play.ends_turn
    assert not play.moved


@pytest.mark.clause("pocket.resign.mid-turn", "pocket.resign.leaves", "pocket.move.blocking")
@reaches("a field opens", "a space opens", "a space closes")
@given(
    some.resignations(some.three_in(some.moves_past_rivals()), "a rival")
    | some.only_targets_resign()
)
def test_after_a_rival_resigns_during_a_move_the_moves_are_as_if_they_had_left_before_it(play):
    earlier = mr.apply(mr.pocket.edit(play.before, phase="spin"), play.action)
    spun_later = mr.apply(earlier, mr.pocket.Spin(play.before.spin))
    assert destinations(play.after) == destinations(spun_later)
