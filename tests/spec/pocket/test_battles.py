"""Playing the Game 4 to 6: fighting a battle."""

from fractions import Fraction

import pytest
from hypothesis import given

import monsterrules as mr
from monsterrules import pocket
from monsterrules.pocket import Pick
from tests.kit import legal, viewers

from . import strategies as some
from .hard_cases import reaches, where
from .words import here, next_after, seats_in


@pytest.mark.clause("pocket.battle.secret-picks")
@given(some.battles().filter(where("a battle is on")))
def test_each_side_picks_any_warrior_of_its_army_in_either_order(state):
    sides = state.battle.challenger, state.battle.defender
    picks = {Pick(seat, card) for seat in sides for card in state.armies[seat]}
    assert legal(state) == picks
    for first in picks:
        assert legal(mr.apply(state, first)) == {pick for pick in picks if pick.seat != first.seat}


@pytest.mark.clause("pocket.battle.secret-picks")
@reaches("somebody is out")
@given(some.plays(some.battles(), Pick))
def test_nobody_else_learns_a_pick_until_both_are_made(pick):
    for viewer in viewers(pick.before):
        known = pick.action.card if viewer == pick.action.seat else None
        assert [event.card for event in pick.events(viewer=viewer)] == [known]
        assert mr.view(pick.after, viewer).battle.pick == known
        assert mr.view(pick.after, viewer).armies == pick.before.armies


@pytest.mark.clause("pocket.battle.higher-wins")
@reaches("the battle is on a mouth")
@given(some.fights(equal_ratings=False))
def test_the_higher_rating_in_the_territory_of_the_battles_space_wins(fight):
    assert here(fight.before).territory in (fight.before.battle.territory, None)
    assert fight.after.victor == max(fight.challenger, fight.defender, key=fight.rating)


@pytest.mark.clause("pocket.battle.tie")
@reaches("both are weak", "both have a superpower")
@given(some.fights(equal_ratings=True))
def test_on_equal_ratings_the_challenger_wins(fight):
    assert fight.after.victor == fight.challenger


@pytest.mark.clause("pocket.battle.spoils")
@reaches("the defender's last card")
@given(some.fights())
def test_both_cards_go_to_the_winners_victory_pile(fight):
    piles = [set(pile) for pile in fight.before.victory_piles]
    piles[fight.after.victor] |= set(fight.picks.values())
    assert [set(pile) for pile in fight.after.victory_piles] == piles
    assert all(fight.lost(seat) == {card} for seat, card in fight.picks.items())


@pytest.mark.clause("pocket.battle.loser-stays")
@reaches("the challenger loses")
@given(some.turns(some.positions("pick")))
def test_the_losers_leader_stays_on_the_battles_space(turn):
    winner = turn.events(pocket.Fought)[0].winner
    assert turn.moved.keys() <= {winner}


@pytest.mark.clause("pocket.battle.next-turn")
@reaches("the defender won among four")
@given(some.plays(some.positions("field")).filter(where("the game goes on")))
def test_play_goes_on_from_the_player_who_spun_whoever_won(play):
    assert play.after.turn == next_after(play.player, seats_in(play.after))


@pytest.mark.clause("pocket.card.unknown")
@reaches("both ratings are unknown")
@given(some.positions("rate"))
def test_chance_gives_each_unknown_rating_the_challengers_first_and_all_four_are_as_likely(state):
    battle = state.battle
    unknown = [card for card in battle.shown if not state.deck[card].rating(battle.territory)]
    due = unknown[1] if battle.rating else unknown[0]
    assert battle.shown[0] in state.armies[battle.challenger]
    assert mr.probabilities(state) == {pocket.Rate(due, x): Fraction(1, 4) for x in pocket.Rating}
    assert all(mr.view(state, viewer).battle == battle for viewer in viewers(state))


@pytest.mark.clause("pocket.card.unknown")
@given(some.turns(some.positions("rate").filter(where("no rating has been given"))))
def test_a_rating_that_chance_gave_decides_the_battle_and_stays_with_the_card(turn):
    battle, deck = turn.before.battle, turn.before.deck
    given = {rate.card: rate.rating for rate in turn.actions if isinstance(rate, pocket.Rate)}
    ratings = [deck[card].rating(battle.territory) or given[card] for card in battle.shown]
    assert [turn.after.deck[card].rating(battle.territory) for card in battle.shown] == ratings
    assert (turn.action.seat == battle.challenger) == (ratings[0] >= ratings[1])
