"""Special Spaces: the transporters."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket

from . import strategies as some
from .hard_cases import reaches, where
from .words import armed, challengeable, rivals, rivals_on, targets, unprotected


@pytest.mark.clause("pocket.transporter.summons", "pocket.battle.start-space")
@pytest.mark.option("pocket.summons", "armed")
@reaches("a rival is on the start", "a rival is on a force field")
@reaches("a rival is on another transporter")
@given(some.landings("transporter", armies=True, summons="armed"))
def test_a_transporter_brings_any_armed_unprotected_rival_from_anywhere_to_battle(move):
    assert challengeable(move.after) == targets(move.before)
    for rival in targets(move.before):
        after = mr.apply(move.after, pocket.Challenge(move.player, rival))
        assert (after.positions[rival], after.battle.defender) == (move.action.to, rival)


@pytest.mark.clause("pocket.transporter.no-target")
@reaches("only the mover lacks an army", "only a target is lacking")
@given(some.landings("transporter", summons="armed"))
def test_with_an_unarmed_mover_or_no_armed_unprotected_rival_nobody_is_brought(move):
    assert move.ends_turn == (move.player not in armed(move.before) or not targets(move.before))
    assert move.moved.keys() <= {move.player}


@pytest.mark.clause("pocket.transporter.no-target")
@given(some.landings("transporter", states=some.with_the_last_army(summons="armed")))
def test_even_on_a_bare_board_no_unarmed_rival_is_brought(move):
    assert move.ends_turn


@pytest.mark.clause("pocket.transporter.summons", "pocket.transporter.no-target")
@pytest.mark.clause("pocket.battle.armed")
@pytest.mark.option("pocket.summons", "anyone")
@reaches("the mover has no army", "the rival has no army")
@given(some.plays(some.after(some.landings("transporter", summons="anyone")), pocket.Challenge))
def test_anyone_any_mover_brings_any_unprotected_rival_but_only_two_armies_fight(call):
    state, rival = call.before, call.action.rival
    assert challengeable(state) == rivals(state) & unprotected(state)
    assert call.after.positions[rival] == state.positions[call.player] or not state.board_cards
    assert call.ends_turn == (not {call.player, rival} <= armed(state))


@pytest.mark.clause("pocket.transporter.not-passing")
@given(some.passings("transporter").filter(where("the route ends on no transporter")))
def test_passing_over_a_transporter_does_nothing(walk):
    assert challengeable(walk.move.after) <= rivals_on(walk.before, walk.to)
    assert walk.move.moved.items() <= {(walk.move.player, walk.to)}
