"""Special Spaces: a victor's protection."""

import pytest
from hypothesis import given

from monsterrules import pocket
from tests.harness.properties import every_value
from tests.kit import refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import A_ROUND, challengeable, rivals, seats_in, unprotected


@pytest.mark.clause("pocket.field.protects")
@reaches("the move ends on a protected rival")
@given(
    some.landings("transporter", armies=True, states=some.protecting("rival"))
    | some.landings(
        "plain", meeting=True, states=some.protecting("rival", protection="round_anywhere")
    )
)
def test_a_protected_leader_cannot_be_challenged_by_landing_or_by_transporter(move):
    protected = rivals(move.before) - unprotected(move.before)
    assert challengeable(move.after).isdisjoint(protected)
    for rival in protected if move.after.phase == "challenge" else ():
        assert refused(move.after, pocket.Challenge(move.player, rival)) == "pocket.field.protects"


@pytest.mark.clause("pocket.field.duration")
@reaches("the victor was protected already")
@given(some.plays(some.positions("field") | some.positions("field", protection="round_anywhere")))
def test_each_victory_starts_protection_afresh(play):
    state, victor = play.after, play.before.victor
    if state.board_cards:
        assert victor in state.protected
        awaited = seats_in(state) - {victor} if state.options.protection in A_ROUND else set()
        assert set(state.waiting_for[victor]) == awaited


@pytest.mark.clause("pocket.field.duration")
@every_value("pocket.protection")
@reaches("the last turn that is waited for")
@given(some.turns(some.protecting("rival")).filter(where("nobody goes out")))
def test_protection_lasts_for_a_turn_of_every_rival_or_of_one_or_until_the_leader_moves(turn):
    reading = turn.before.options.protection
    for seat in set(turn.before.protected) - {turn.player}:
        awaited = set(turn.before.waiting_for[seat]) - {turn.player}
        lasts = bool(awaited) if reading in A_ROUND else reading == "until_moved"
        assert (seat in turn.after.protected) == lasts
        assert set(turn.after.waiting_for[seat]) == awaited


@pytest.mark.clause("pocket.field.duration")
@every_value("pocket.protection")
@reaches("the leader does not move")
@given(some.turns(some.protecting("player")).filter(where("nobody fights or goes out")))
def test_moving_ends_a_leaders_protection_except_under_round_anywhere(turn):
    lasts = not turn.events(pocket.Moved) or turn.before.options.protection == "round_anywhere"
    assert (turn.player in turn.after.protected) == lasts


@pytest.mark.clause("pocket.field.duration")
@pytest.mark.option("pocket.protection", "round_anywhere")
@reaches("a protected challenger has lost")
@given(
    some.plays(some.positions("field", protection="round_anywhere")).filter(
        where("nobody goes out")
    )
)
def test_round_anywhere_a_protected_challenger_stays_protected_even_if_they_lose(play):
    assert play.player in play.after.protected or play.player not in play.before.protected


@pytest.mark.clause("pocket.field.duration")
@pytest.mark.option("pocket.protection", "one_turn")
@reaches("under one_turn, the mover resigns")
@given(
    some.resignations(some.protecting("rival"), "an unprotected player").filter(
        where("nobody goes out")
    )
)
def test_a_rival_who_leaves_is_no_longer_waited_for_and_ends_no_other_protection(play):
    for seat in play.before.protected:
        awaited = set(play.before.waiting_for[seat]) - {play.action.seat}
        lasts = bool(awaited) or play.before.options.protection not in A_ROUND
        assert (seat in play.after.protected) == lasts
        assert set(play.after.waiting_for[seat]) == awaited
