"""Special Spaces: the transporters."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from tests.harness.properties import reaches
from tests.spec.pocket.strategies import landings, passings, plays, spaces_of
from tests.spec.pocket.words import armed, challengeable, rivals, rivals_on, unprotected


def targets(state):
    return rivals(state) & armed(state) & unprotected(state)


def calls_from(kind):
    return lambda move: any(
        move.before.positions[rival] in spaces_of(move.before, kind) - {move.action.to}
        for rival in targets(move.before)
    )


@pytest.mark.clause("pocket.transporter.summons", "pocket.battle.start-space")
@pytest.mark.option("pocket.summons", "armed")
@reaches(**{kind: calls_from(kind) for kind in ("start", "field", "transporter")})
@given(landings("transporter", armies=True, summons="armed"))
def test_a_transporter_brings_any_armed_unprotected_rival_from_anywhere_to_battle(move):
    assert challengeable(move.after) == targets(move.before)
    for rival in targets(move.before):
        after = mr.apply(move.after, pocket.Challenge(move.player, rival))
        assert (after.positions[rival], after.battle.defender) == (move.action.to, rival)


@pytest.mark.clause("pocket.transporter.no-target")
@reaches(mover_unarmed=lambda move: targets(move.before) and move.ends_turn)
@reaches(no_target=lambda move: move.player in armed(move.before) and move.ends_turn)
@given(landings("transporter", summons="armed"))
def test_with_an_unarmed_mover_or_no_armed_unprotected_rival_nobody_is_brought(move):
    assert move.ends_turn == (move.player not in armed(move.before) or not targets(move.before))
    assert move.moved.keys() <= {move.player}


@pytest.mark.clause("pocket.transporter.summons", "pocket.transporter.no-target")
@pytest.mark.clause("pocket.battle.armed")
@pytest.mark.option("pocket.summons", "anyone")
@reaches(mover_unarmed=lambda call: call.player not in armed(call.before))
@reaches(rival_unarmed=lambda call: call.action.rival not in armed(call.before))
@given(plays(landings("transporter", summons="anyone").map(lambda m: m.after), pocket.Challenge))
def test_anyone_any_mover_brings_any_unprotected_rival_but_only_two_armies_fight(call):
    state, rival = call.before, call.action.rival
    assert challengeable(state) == rivals(state) & unprotected(state)
    assert call.after.positions[rival] == state.positions[call.player] or not state.board_cards
    assert call.ends_turn == (not {call.player, rival} <= armed(state))


@pytest.mark.clause("pocket.transporter.not-passing")
@given(passings("transporter").filter(lambda w: w.to not in spaces_of(w.before, "transporter")))
def test_passing_over_a_transporter_does_nothing(walk):
    assert challengeable(walk.move.after) <= rivals_on(walk.before, walk.to)
    assert walk.move.moved.items() <= {(walk.move.player, walk.to)}
