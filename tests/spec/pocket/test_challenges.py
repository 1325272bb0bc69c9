"""Playing the Game 4: when a battle begins."""

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Challenge, Pass
from tests.harness.properties import every_value
from tests.kit import legal, refused

from . import strategies as some
from .hard_cases import reaches, where
from .words import armed, challengeable, here, rivals_on, unprotected


@pytest.mark.clause("pocket.battle.by-landing")
@reaches("two armed rivals are met")
@given(some.landings("plain", "mouth", meeting=True, armies=True))
def test_landing_on_rivals_starts_a_battle_with_one_of_them_of_the_movers_choice(move):
    opponents = move.met & armed(move.before) & unprotected(move.before)
    assert challengeable(move.after) == (opponents if move.player in armed(move.before) else set())
    for rival in challengeable(move.after):
        battle = mr.apply(move.after, Challenge(move.player, rival)).battle
        assert battle == pocket.Battle(move.player, rival, here(move.after).territory)


@pytest.mark.clause("pocket.battle.by-landing", "pocket.transporter.summons")
@every_value("pocket.battles")
@reaches("a transporter forces the battle")
@given(some.positions("challenge"))
def test_the_mover_may_pass_never_or_except_on_a_transporter_or_always(state):
    elsewhere = here(state).kind != "transporter"
    may_pass = {"forced": False, "forced_by_transporter": elsewhere, "optional": True}
    assert (Pass(state.turn) in legal(state)) == may_pass[state.options.battles]
    assert (not refused(state, Pass(state.turn))) == may_pass[state.options.battles]


@pytest.mark.clause("pocket.battle.armed")
@reaches("the mover has no army", "one of two rivals has no army")
@given(some.landings("plain", meeting=True, sharing="allowed"))
def test_both_sides_need_an_army_or_else_the_landing_stands_and_nothing_happens(move):
    fighters = armed(move.before) if move.player in armed(move.before) else set()
    assert challengeable(move.after) == move.met & unprotected(move.before) & fighters
    assert move.ends_turn == (not challengeable(move.after))
    assert move.after.armies == move.before.armies


@pytest.mark.clause("pocket.battle.only-on-landing")
@given(some.plays(some.all_together(some.positions("give") | some.positions("take"))))
def test_sharing_a_space_starts_no_battle(trade):
    assert trade.ends_turn
    assert trade.after.phase in ("spin", "over")


@pytest.mark.clause("pocket.battle.only-on-landing")
@reaches("the loser could fight on")
@given(some.turns(some.all_together(some.positions("challenge"))))
def test_a_turn_has_one_battle_at_most(turn):
    assert len(turn.events(pocket.Challenged)) <= 1


@pytest.mark.clause("pocket.battle.only-on-landing")
@given(some.passings("rival").filter(where("the route ends on no transporter")))
def test_passing_over_a_rival_starts_no_battle(walk):
    assert challengeable(walk.move.after) <= rivals_on(walk.before, walk.to)


@pytest.mark.clause("pocket.battle.start-space")
@pytest.mark.option("pocket.start_space", "safe")
@given(some.landings("start", meeting=True, armies=True, start_space="safe"))
def test_safe_no_battle_happens_on_the_start(move):
    assert move.ends_turn


@pytest.mark.clause("pocket.battle.start-space")
@pytest.mark.option("pocket.start_space", "attacker_chooses")
@reaches("two rivals can be challenged")
@given(some.landings("start", meeting=True, armies=True, start_space="attacker_chooses"))
def test_attacker_chooses_a_battle_on_the_start_is_in_the_territory_that_they_name(move):
    for rival in move.met & armed(move.before) & unprotected(move.before):
        assert refused(move.after, Challenge(move.player, rival)) == "pocket.battle.start-space"
        for territory in pocket.TERRITORIES:
            assert (challenge := Challenge(move.player, rival, territory)) in legal(move.after)
            assert mr.apply(move.after, challenge).battle.territory == territory
