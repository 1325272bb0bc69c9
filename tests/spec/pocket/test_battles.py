"""Playing the Game 4 to 6: battles."""

from fractions import Fraction

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Challenge, Pass, Pick
from tests.harness.properties import every_value, reaches
from tests.kit import legal, refused, viewers
from tests.spec.pocket.strategies import (
    battles,
    fights,
    landings,
    passings,
    plays,
    positions,
    spaces_of,
    turns,
    with_leaders,
)
from tests.spec.pocket.words import (
    armed,
    challengeable,
    here,
    next_after,
    rivals,
    rivals_on,
    seats_in,
    unprotected,
)


def met(move):
    return rivals_on(move.before, move.action.to)


def all_together(state):
    return with_leaders(state, dict.fromkeys(rivals(state), here(state).name))


def loser_could_fight_on(turn):
    others = rivals(turn.before) - {turn.action.seat} & armed(turn.after) & unprotected(turn.after)
    return turn.action.seat != turn.player and turn.player in armed(turn.after) and others


@pytest.mark.clause("pocket.battle.by-landing")
@reaches(two_rivals=lambda move: len(met(move) & armed(move.before)) > 1)
@given(landings("plain", "mouth", meeting=True, armies=True))
def test_landing_on_rivals_starts_a_battle_with_one_of_them_of_the_movers_choice(move):
    opponents = met(move) & armed(move.before) & unprotected(move.before)
    assert challengeable(move.after) == (opponents if move.player in armed(move.before) else set())
    for rival in challengeable(move.after):
        battle = mr.apply(move.after, Challenge(move.player, rival)).battle
        assert battle == pocket.Battle(move.player, rival, here(move.after).territory)


@pytest.mark.clause("pocket.battle.by-landing", "pocket.transporter.summons")
@every_value("pocket.battles")
@reaches(
    forced=lambda s: (s.options.battles, here(s).kind) == ("forced_by_transporter", "transporter")
)
@given(positions("challenge"))
def test_the_mover_may_pass_never_or_except_on_a_transporter_or_always(state):
    elsewhere = here(state).kind != "transporter"
    may_pass = {"forced": False, "forced_by_transporter": elsewhere, "optional": True}
    assert (Pass(state.turn) in legal(state)) == may_pass[state.options.battles]
    assert (not refused(state, Pass(state.turn))) == may_pass[state.options.battles]


@pytest.mark.clause("pocket.battle.armed")
@reaches(mover_unarmed=lambda move: move.player not in armed(move.before))
@reaches(
    one_of_two_unarmed=lambda move: challengeable(move.after) and met(move) - armed(move.after)
)
@given(landings("plain", meeting=True, sharing="allowed"))
def test_both_sides_need_an_army_or_else_the_landing_stands_and_nothing_happens(move):
    fighters = armed(move.before) if move.player in armed(move.before) else set()
    assert challengeable(move.after) == met(move) & unprotected(move.before) & fighters
    assert move.ends_turn == (not challengeable(move.after))
    assert move.after.armies == move.before.armies


@pytest.mark.clause("pocket.battle.only-on-landing")
@given(plays((positions("give") | positions("take")).map(all_together)))
def test_sharing_a_space_starts_no_battle(trade):
    assert trade.ends_turn
    assert trade.after.phase in ("spin", "over")


@pytest.mark.clause("pocket.battle.only-on-landing")
@reaches(loser_could_fight_on=loser_could_fight_on)
@given(turns(positions("challenge").map(all_together)))
def test_a_turn_has_one_battle_at_most(turn):
    assert len(turn.events(pocket.Challenged)) <= 1


@pytest.mark.clause("pocket.battle.only-on-landing")
@given(passings("rival").filter(lambda walk: walk.to not in spaces_of(walk.before, "transporter")))
def test_passing_over_a_rival_starts_no_battle(walk):
    assert challengeable(walk.move.after) <= rivals_on(walk.before, walk.to)


@pytest.mark.clause("pocket.battle.start-space")
@pytest.mark.option("pocket.start_space", "safe")
@given(landings("start", meeting=True, armies=True, start_space="safe"))
def test_safe_no_battle_happens_on_the_start(move):
    assert move.ends_turn


@pytest.mark.clause("pocket.battle.start-space")
@pytest.mark.option("pocket.start_space", "attacker_chooses")
@reaches(two_rivals=lambda move: len(challengeable(move.after)) > 1)
@given(landings("start", meeting=True, armies=True, start_space="attacker_chooses"))
def test_attacker_chooses_a_battle_on_the_start_is_in_the_territory_that_they_name(move):
    for rival in met(move) & armed(move.before) & unprotected(move.before):
        assert refused(move.after, Challenge(move.player, rival)) == "pocket.battle.start-space"
        for territory in pocket.TERRITORIES:
            assert (challenge := Challenge(move.player, rival, territory)) in legal(move.after)
            assert mr.apply(move.after, challenge).battle.territory == territory


@pytest.mark.clause("pocket.battle.secret-picks")
@given(battles().filter(lambda state: state.battle))
def test_each_side_picks_any_warrior_of_its_army_in_either_order(state):
    sides = state.battle.challenger, state.battle.defender
    picks = {Pick(seat, card) for seat in sides for card in state.armies[seat]}
    assert legal(state) == picks
    for first in picks:
        assert legal(mr.apply(state, first)) == {pick for pick in picks if pick.seat != first.seat}


@pytest.mark.clause("pocket.battle.secret-picks")
@reaches(somebody_is_out=lambda pick: None in pick.before.positions)
@given(plays(battles(), Pick))
def test_nobody_else_learns_a_pick_until_both_are_made(pick):
    for viewer in viewers(pick.before):
        known = pick.action.card if viewer == pick.action.seat else None
        assert [event.card for event in pick.events(viewer=viewer)] == [known]
        assert mr.view(pick.after, viewer).battle.pick == known
        assert mr.view(pick.after, viewer).armies == pick.before.armies


@pytest.mark.clause("pocket.battle.higher-wins")
@reaches(on_a_mouth=lambda fight: here(fight.before).kind == "mouth")
@given(fights(equal_ratings=False))
def test_the_higher_rating_in_the_territory_of_the_battles_space_wins(fight):
    assert here(fight.before).territory in (fight.before.battle.territory, None)
    assert fight.after.victor == max(fight.challenger, fight.defender, key=fight.rating)


@pytest.mark.clause("pocket.battle.tie")
@given(fights(equal_ratings=True))
def test_on_equal_ratings_the_challenger_wins(fight):
    assert fight.after.victor == fight.challenger


@pytest.mark.clause("pocket.battle.spoils")
@reaches(last_card=lambda fight: not fight.after.armies[fight.defender])
@given(fights())
def test_both_cards_go_to_the_winners_victory_pile(fight):
    piles = [set(pile) for pile in fight.before.victory_piles]
    piles[fight.after.victor] |= set(fight.picks.values())
    assert [set(pile) for pile in fight.after.victory_piles] == piles
    assert all(fight.lost(seat) == {card} for seat, card in fight.picks.items())


@pytest.mark.clause("pocket.battle.loser-stays")
@reaches(challenger_loses=lambda turn: turn.action.seat != turn.player)
@given(turns(positions("pick")))
def test_the_losers_leader_stays_on_the_battles_space(turn):
    winner = turn.events(pocket.Fought)[0].winner
    assert turn.moved.keys() <= {winner}


@pytest.mark.clause("pocket.battle.next-turn")
@reaches(defender_won=lambda play: play.action.seat != play.player and len(rivals(play.after)) == 3)
@given(plays(positions("field")).filter(lambda play: not mr.outcome(play.after)))
def test_play_goes_on_from_the_player_who_spun_whoever_won(play):
    assert play.after.turn == next_after(play.player, seats_in(play.after))


@pytest.mark.clause("pocket.card.unknown")
@reaches(both_unknown=lambda state: state.battle.rating)
@given(positions("rate"))
def test_chance_gives_each_unknown_rating_the_challengers_first_and_all_four_are_as_likely(state):
    battle = state.battle
    unknown = [card for card in battle.shown if not state.deck[card].rating(battle.territory)]
    due = unknown[1] if battle.rating else unknown[0]
    assert battle.shown[0] in state.armies[battle.challenger]
    assert mr.probabilities(state) == {pocket.Rate(due, x): Fraction(1, 4) for x in pocket.Rating}
    assert all(mr.view(state, viewer).battle == battle for viewer in viewers(state))


@pytest.mark.clause("pocket.card.unknown")
@given(turns(positions("rate").filter(lambda state: not state.battle.rating)))
def test_a_rating_that_chance_gave_decides_the_battle_and_stays_with_the_card(turn):
    battle, deck = turn.before.battle, turn.before.deck
    given = {rate.card: rate.rating for rate in turn.actions if isinstance(rate, pocket.Rate)}
    ratings = [deck[card].rating(battle.territory) or given[card] for card in battle.shown]
    assert [turn.after.deck[card].rating(battle.territory) for card in battle.shown] == ratings
    assert (turn.action.seat == battle.challenger) == (ratings[0] >= ratings[1])
