"""Playing the Game 1 to 3: turns, the spinner, give and take, and collecting."""

from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket, testing
from tests.kit import conceivable, legal, play, refused, rngs, set_up, told
from tests.spec.pocket.scenes import FIELDS, PLAIN, idle_turn, routes_to, scenes


@pytest.mark.clause("pocket.turn.order")
@given(st.integers(2, 4), st.integers(0, 3), rngs)
def test_the_chosen_player_begins_and_turns_go_up_the_seats(players, first, rng):
    if first >= players:
        with pytest.raises(mr.InvalidSetupError, match="first seat"):
            pocket.new_game(players, first=first)
        return
    state = set_up(pocket.new_game(players, first=first, card_count=2), rng)
    for turn in range(2 * players):
        assert (state.turn, state.phase) == ((first + turn) % players, "spin")
        state = idle_turn(state)
    assert pocket.new_game(players).turn == 0


@pytest.mark.clause("pocket.turn.order")
@given(scenes(least=3))
def test_players_who_are_out_are_skipped(s):
    out = dict.fromkeys(s.seats[2:])
    state = s.at(board_cards={}, armies=s.armed(s.me, s.rival), positions=out)
    assert idle_turn(state).turn == s.rival
    assert idle_turn(idle_turn(state)).turn == s.me


@pytest.mark.clause("pocket.turn.actor")
@given(testing.states(testing.pocket_setups()))
def test_only_the_actor_may_act(state):
    assume(not mr.outcome(state))
    strangers = [a for a in conceivable(state) if a.seat not in mr.to_act(state)]
    assert {refused(state, action) for action in strangers} == {"pocket.turn.actor"}


@pytest.mark.clause("pocket.turn.spin")
@given(scenes(), st.lists(st.sampled_from(pocket.SPINNER), max_size=9))
def test_a_turn_opens_with_a_spin_of_equal_sectors(s, more):
    spinner = [*more, 1]
    s.game = pocket.new_game(s.game.players, spinner=spinner)
    state = s.at()
    assert mr.to_act(state) == (mr.CHANCE,)
    odds = {pocket.Spin(x): Fraction(spinner.count(x), len(spinner)) for x in spinner}
    assert mr.probabilities(state) == odds
    for result in [0, 7, *pocket.SPINNER]:
        if result in spinner:
            spun = pocket.Spun(s.me, result, clause="pocket.turn.spin")
            assert told(state, pocket.Spin(result))[0] == spun
        else:
            assert refused(state, pocket.Spin(result)) == "pocket.turn.spin"
    assert pocket.SPINNER == (1, 2, 3, 4, 5, 6, "give", "take")


@pytest.mark.clause("pocket.turn.one-result")
@given(scenes(), st.sampled_from(["give", "take"]))
def test_give_and_take_replace_the_move_even_with_no_card_to_trade(s, result):
    state = s.at(armies=s.armed(s.rival) if result == "give" else s.armed(s.me))
    assert play(state, pocket.Spin(result)) == pocket.edit(state, turn=s.after(s.me))
    assert told(state, pocket.Spin(result))[1:] == [s.began()]
    trading = play(s.at(armies=s.armed()), pocket.Spin(result))
    assert (trading.phase, trading.spin) == (result, result)
    assert refused(trading, pocket.Move(s.me, "e4"))
    assert play(trading, mr.random_action(trading, s.rng)).positions == state.positions


@pytest.mark.clause("pocket.give.must")
@given(scenes())
def test_on_give_a_card_of_ones_choice_goes_to_a_rival_of_ones_choice(s):
    armies = s.armed()
    state = play(s.at(armies=armies), "chance spin give")
    kept, card = s.rng.sample(armies[s.me], 2)
    assert legal(state) == {pocket.Give(s.me, c, r) for c in (kept, card) for r in s.seats[1:]}
    give = pocket.Give(s.me, card, s.rival)
    moved = {s.me: [kept], s.rival: [*armies[s.rival], card]}
    assert play(state, give) == s.at(armies=armies | moved, turn=s.after(s.me))
    assert told(state, give) == [
        pocket.Gave(s.me, card, s.rival, clause="pocket.give.must"),
        s.began(),
    ]
    for wrong in (
        pocket.Pass(s.me),
        pocket.Give(s.me, card, s.me),
        pocket.Give(s.me, s.cards[9], s.rival),
    ):
        assert refused(state, wrong) == "pocket.give.must"


@pytest.mark.clause("pocket.take.may")
@given(scenes(), st.booleans())
def test_on_take_one_may_take_any_rivals_card_or_pass(s, everyone):
    armies = s.armed() if everyone else {s.me: []} | s.armed(s.rival)
    state = play(s.at(armies=armies), "chance spin take")
    offered = {pocket.Take(s.me, card) for r in s.seats[1:] for card in armies.get(r, ())}
    assert legal(state) == offered | {pocket.Pass(s.me)}
    left, card = s.rng.sample(armies[s.rival], 2)
    take, moved = pocket.Take(s.me, card), {s.rival: [left], s.me: [*armies[s.me], card]}
    assert play(state, take) == s.at(armies=armies | moved, turn=s.after(s.me))
    assert told(state, take) == [
        pocket.Took(s.me, card, s.rival, clause="pocket.take.may"),
        s.began(),
    ]
    assert play(state, pocket.Pass(s.me)) == s.at(armies=armies, turn=s.after(s.me))
    assert told(state, pocket.Pass(s.me)) == [
        pocket.Passed(s.me, clause="pocket.take.may"),
        s.began(),
    ]
    for wrong in *armies[s.me], s.cards[-1]:
        assert refused(state, pocket.Take(s.me, wrong)) == "pocket.take.may"


@pytest.mark.clause("pocket.trade.armies-only")
@given(scenes())
def test_trades_ignore_protection_and_never_touch_a_victory_pile(s):
    piles = {s.me: s.cards[10:12], s.rival: s.cards[12:14]}
    fields = {s.me: FIELDS[0], s.rival: FIELDS[1]}
    state = s.at(armies=s.armed(), victory_piles=piles, positions=fields, protected=list(fields))
    giving, taking = play(state, "chance spin give"), play(state, "chance spin take")
    assert refused(giving, pocket.Give(s.me, piles[s.me][0], s.rival)) == "pocket.trade.armies-only"
    assert refused(taking, pocket.Take(s.me, piles[s.rival][0])) == "pocket.trade.armies-only"
    assert pocket.Give(s.me, state.armies[s.me][0], s.rival) in legal(giving)
    assert pocket.Take(s.me, state.armies[s.rival][0]) in legal(taking)


@pytest.mark.clause("pocket.collect.on-landing")
@given(scenes())
def test_landing_on_a_card_collects_it(s):
    here, card, other = s.spaces[0], s.cards[10], {s.spaces[1]: s.cards[11]}
    state = s.about_to_land(here, board_cards={here: card} | other, armies=s.armed())
    after = play(state, pocket.Move(s.me, here))
    assert after.armies[s.me] == tuple(sorted([*state.armies[s.me], card]))
    assert after.board_cards == other
    collected = pocket.Collected(s.me, card, here, clause="pocket.collect.on-landing")
    assert told(state, pocket.Move(s.me, here))[1:] == [collected, s.began()]


@pytest.mark.clause("pocket.collect.not-passing")
@given(scenes(), st.integers(2, 6))
def test_passing_over_a_card_leaves_it(s, spin):
    empty = s.at(spin=spin, board_cards={})
    move = mr.random_action(empty, s.rng)
    passed = {space for space, _ in routes_to(empty, move.to)[0]} & set(PLAIN) - {move.to}
    assume(passed)
    cards = dict(zip(sorted(passed), s.cards, strict=False))
    after = play(s.at(spin=spin, board_cards=cards), move)
    assert (after.board_cards, after.armies[s.me]) == (cards, ())
