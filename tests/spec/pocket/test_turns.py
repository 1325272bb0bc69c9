"""Playing the Game 1 to 3: turns, the spinner, give and take, and collecting."""

from fractions import Fraction

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import meets, met, refused, rngs, set_up, told
from tests.spec.pocket.scenes import (
    ANY,
    MOVES,
    NUMBERS,
    TRADES,
    any_game,
    other_verbs,
    plausible,
    rivals,
    seats_in,
)
from tests.spec.steps import (
    allows_exactly,
    each_value,
    for_every,
    only_the_actors_act,
    refuses,
    some,
)

CHANCES = (pocket.Spin(1), pocket.Deal("tengu"), pocket.Lay("a1"), pocket.Rate("tengu", "weak"))


def plus(army, card):
    return tuple(sorted([*army, card]))


def minus(army, card):
    return tuple(other for other in army if other != card)


@pytest.mark.clause("pocket.turn.actor")
@meets("spin", "move", "give", "take", "challenge", "pick", "rate", "field", "defender_won")
@for_every(ANY.but(armed=0.9), times=3)
def test_a_step_belongs_to_chance_to_one_player_or_to_both_sides_of_a_battle(s):
    state, history = s.before, s.history()
    if state.phase in ("spin", "rate"):
        actors = (mr.CHANCE,)
    elif state.phase == "pick":
        picked = {step.action.seat for step in history if step.is_a(pocket.Pick)}
        actors = tuple(sorted({s.me, state.battle.defender} - picked))
    elif state.phase == "field":
        actors = tuple(event.winner for step in history for event in step.of(pocket.Fought))
        met(defender_won=actors != (s.me,))
    else:
        actors = (s.me,)
    seats = range(state.players + 1)
    copied = [attrs.evolve(s.action, seat=seat) for seat in seats if s.action.seat is not mr.CHANCE]
    others = [a for a in copied if not isinstance(a, mr.Resign)]
    others += plausible(state, s.rng.choice(s.seats), s.rng)
    only_the_actors_act(s, actors, [*others, *CHANCES])
    refuses(state, map(mr.Resign, seats_in(state)), None)


@pytest.mark.clause("pocket.turn.actor")
@given(rngs)
def test_set_up_belongs_to_chance(rng):
    game = any_game(rng, card_count=2)
    for state in game, mr.apply(game, mr.random_action(game, rng)):
        assert mr.to_act(state) == (mr.CHANCE,)
        tried = [action for seat in range(game.players) for action in plausible(state, seat, rng)]
        refuses(state, tried, "pocket.turn.actor")


@pytest.mark.clause("pocket.turn.order")
@given(st.integers(2, 4), rngs)
def test_the_chosen_player_begins(players, rng):
    for first in range(players):
        state = any_game(rng, [players], first=first, card_count=rng.randint(1, 3))
        while state.phase == "setup":
            before, action = state, mr.random_action(state, rng)
            state = mr.apply(before, action)
        assert (state.turn, state.phase) == (first, "spin")
        assert told(before, action)[1:] == [mr.TurnBegan(first, clause="pocket.turn.order")]
    assert set_up(pocket.new_game(players, card_count=1), rng).turn == 0
    with pytest.raises(mr.InvalidSetupError, match="first seat"):
        pocket.new_game(players, first=players)


@pytest.mark.clause("pocket.turn.order")
@meets("round_the_table", "skips_two", "skips_one_just_out", "next_unarmed", "next_protected")
@for_every(ANY.but(turns=2, bare=0.4))
def test_turns_go_up_the_seats_and_round_skipping_those_who_are_out(s):
    if not s.ends_turn or s.after.phase == "over":
        assert (s.after.turn, s.of(mr.TurnBegan)) == (s.me, [])
        assert s.ends_turn or not s.is_a((pocket.Give, pocket.Take, pocket.Pass, pocket.Field))
        return
    left = seats_in(s.after)
    following = min([seat for seat in left if seat > s.me] or left)
    assert s.after.turn == following
    assert s.of(mr.TurnBegan) == [mr.TurnBegan(following, clause="pocket.turn.order")]
    skipped = [seat % len(s.seats) for seat in range(s.me + 1, following + len(s.seats))]
    skipped = skipped[: (following - s.me - 1) % len(s.seats)]
    met(
        round_the_table=following < s.me,
        skips_two=len(skipped) == 2,
        skips_one_just_out=any(s.before.positions[seat] for seat in skipped),
        next_unarmed=not s.after.armies[following],
        next_protected=following in s.after.protected,
    )


@pytest.mark.clause("pocket.turn.spin")
@meets("uneven", "bare_board", "protected", "later_turn", "mid_turn")
@for_every(ANY.but(turns=2), times=6)
def test_a_turn_opens_with_one_spin_of_equal_sectors(s):
    state, spinner = s.before, s.before.spinner
    if s.of(mr.TurnBegan):
        assert (s.after.phase, s.after.spin) == ("spin", None)
    if state.phase != "spin":
        assert refused(state, pocket.Spin(s.rng.choice(spinner)))
        return met("mid_turn")
    odds = {pocket.Spin(x): Fraction(spinner.count(x), len(spinner)) for x in spinner}
    assert mr.probabilities(state) == odds
    assert sorted(mr.legal_actions(state), key=str) == sorted(odds, key=str)
    refuses(state, [*map(pocket.Spin, (0, 7, "wait")), *CHANCES[1:]], "pocket.turn.spin")
    if s.is_a(pocket.Spin):
        result = s.action.result
        assert s.of(pocket.Spun) == [pocket.Spun(s.me, result, clause="pocket.turn.spin")]
        assert s.changes == {}
        if s.after.phase not in ("spin", "over"):
            phase = "move" if result in NUMBERS else result
            assert (s.after.phase, s.after.spin, mr.view(s.after, 0).spin) == (phase, *[result] * 2)
        elif result in NUMBERS:
            assert s.of(pocket.Stuck)
    met(
        uneven=len(spinner) > len(odds),
        bare_board=not state.board_cards,
        protected=s.me in state.protected,
        later_turn=s.earlier,
    )


@pytest.mark.clause("pocket.turn.spin")
@given(st.lists(st.sampled_from(pocket.SPINNER), max_size=9), rngs)
def test_only_the_spinners_own_sectors_can_be_spun(more, rng):
    spinner = [*more, 1]
    state = set_up(pocket.new_game(rng.randint(2, 4), card_count=1, spinner=spinner), rng)
    odds = {pocket.Spin(x): Fraction(spinner.count(x), len(spinner)) for x in spinner}
    assert mr.probabilities(state) == odds
    allows_exactly(state, odds)
    refuses(state, {*map(pocket.Spin, pocket.SPINNER)} - {*odds}, "pocket.turn.spin")
    assert pocket.new_game().spinner == pocket.SPINNER == (1, 2, 3, 4, 5, 6, "give", "take")


@pytest.mark.clause("pocket.turn.one-result")
@each_value("pocket.empty_trade")
@meets("give", "take", "only_piles", "bare_board", "twice", "traded")
@for_every(TRADES.but(armed=0.45, turns=2), pocket.Spin, pocket.Give, pocket.Take, pocket.Pass)
def test_give_and_take_replace_the_move_and_an_empty_one_ends_the_turn_or_is_spun_again(s):
    assert s.changes.keys() <= {"armies"}
    if not s.is_a(pocket.Spin):
        assert s.of(mr.TurnBegan | mr.GameOver)
        assert refused(s.before, *[a for a in plausible(s.before, s.me, s.rng) if a.verb == "move"])
        return met("traded")
    result, state = s.action.result, s.before
    holders = [s.me] if result == "give" else rivals(state, s.me)
    spun = pocket.Spun(s.me, result, clause="pocket.turn.spin")
    assert s.changes == {}
    if any(state.armies[seat] for seat in holders):
        assert (s.after.phase, s.after.turn, s.events) == (result, s.me, [spun])
        return
    if s.options.empty_trade == "spin_again":
        again = pocket.SpinsAgain(s.me, clause="pocket.turn.one-result")
        assert (s.after, s.events) == (state, [spun, again])
    else:
        assert s.deeds == [spun]
        assert s.of(mr.TurnBegan | mr.GameOver)
        assert s.after.turn != s.me or s.after.phase == "over"
    met(
        result,
        s.options.empty_trade,
        only_piles=any(state.victory_piles[seat] for seat in holders),
        bare_board=not state.board_cards,
        twice=s.earlier and s.earlier.is_a(pocket.Spin),
    )


@pytest.mark.clause("pocket.give.must")
@meets("no_army", "last_card", "to_the_unarmed", "to_a_huge_army", "across_the_table", "bare_board")
@for_every(TRADES.but(spins=("give",)), pocket.Spin, pocket.Give, times=12)
def test_on_give_any_card_of_the_army_must_go_to_any_rival(s):
    state, clause = s.before, "pocket.give.must"
    army, others = state.armies[s.me], rivals(state, s.me)
    if s.is_a(pocket.Spin):
        assert (s.after.phase == "give") == bool(army)
        return met(no_army=not army)
    card, rival = s.action.card, s.action.rival
    allows_exactly(state, [pocket.Give(s.me, c, seat) for c in army for seat in others])
    strangers = {*range(state.players + 1)} - {*others}
    foreign = [*state.armies[rival][:1], *some(s.rng, state.board_cards.values(), 1), "nobody"]
    wrong = [pocket.Give(s.me, card, seat) for seat in strangers]
    wrong += [pocket.Give(s.me, c, rival) for c in foreign]
    refuses(state, wrong + other_verbs(s, s.me, pocket.Give), clause)
    armies = {s.me: minus(army, card), rival: plus(state.armies[rival], card)}
    assert s.changes == {"armies": armies}
    assert s.deeds == [pocket.Gave(s.me, card, rival, clause=clause)]
    assert s.of(mr.TurnBegan | mr.GameOver)
    met(
        last_card=len(army) == 1,
        to_the_unarmed=not state.armies[rival],
        to_a_huge_army=len(state.armies[rival]) > 4,
        across_the_table=len(others) == 3 and abs(rival - s.me) == 2,
        bare_board=not state.board_cards,
    )


@pytest.mark.clause("pocket.take.may")
@meets("nothing_to_take", "last_card", "unarmed", "huge_army", "unarmed_pass", "bare_board")
@for_every(TRADES.but(spins=("take",)), pocket.Spin, pocket.Take, pocket.Pass, times=12)
def test_on_take_one_may_take_any_card_of_any_rivals_army_or_pass(s):
    state, clause, army = s.before, "pocket.take.may", s.before.armies[s.me]
    owners = {card: seat for seat in rivals(state, s.me) for card in state.armies[seat]}
    if s.is_a(pocket.Spin):
        assert (s.after.phase == "take") == bool(owners)
        return met(nothing_to_take=not owners)
    allows_exactly(state, [*(pocket.Take(s.me, card) for card in owners), pocket.Pass(s.me)])
    foreign = [*army[:1], *some(s.rng, state.board_cards.values(), 1), *state.leaders, "nobody"]
    wrong = [pocket.Take(s.me, card) for card in foreign]
    refuses(state, wrong + other_verbs(s, s.me, pocket.Take, pocket.Pass), clause)
    assert s.of(mr.TurnBegan | mr.GameOver)
    if s.is_a(pocket.Pass):
        assert (s.changes, s.deeds) == ({}, [pocket.Passed(s.me, clause=clause)])
        return met(unarmed_pass=not army)
    card, rival = s.action.card, owners[s.action.card]
    armies = {s.me: plus(army, card), rival: minus(state.armies[rival], card)}
    assert s.changes == {"armies": armies}
    assert s.deeds == [pocket.Took(s.me, card, rival, clause=clause)]
    met(
        last_card=not armies[rival],
        unarmed=not army,
        huge_army=len(army) > 4,
        bare_board=not state.board_cards,
    )


@pytest.mark.clause("pocket.trade.armies-only")
@meets("give", "take", "only_piles", "protected_mover", "protected_rival", "all_protected")
@for_every(TRADES.but(protected=0.9, origins=("field", "field", "plain", "start")), pocket.Spin)
def test_trades_never_touch_a_victory_pile_and_protection_stops_neither(s):
    state, result, others = s.before, s.action.result, rivals(s.before, s.me)
    holders = [s.me] if result == "give" else others
    cards = [card for seat in holders for card in state.armies[seat]]
    assert (s.after.phase == result, s.after.victory_piles) == (bool(cards), state.victory_piles)
    if not cards:
        return met(only_piles=any(state.victory_piles[seat] for seat in holders))

    def trades(cards):
        if result == "take":
            return [pocket.Take(s.me, card) for card in cards]
        return [pocket.Give(s.me, card, rival) for card in cards for rival in others]

    allows_exactly(s.after, trades(cards), pocket.Give | pocket.Take)
    retired = [card for pile in state.victory_piles for card in some(s.rng, pile, 1)]
    refuses(s.after, trades(retired), "pocket.trade.armies-only")
    trade = s.then(s.rng.choice(trades(cards)))
    assert trade.changes.keys() == {"armies"}
    assert sorted(sum(trade.after.armies, ())) == sorted(sum(state.armies, ()))
    assert trade.after.revealed == state.revealed
    met(
        result,
        protected_mover=s.me in state.protected,
        protected_rival={*others} & {*state.protected},
        all_protected={*others} <= {*state.protected},
    )


@pytest.mark.clause("pocket.collect.on-landing")
@meets("last_card", "first_of_an_army", "huge_army", "by_tunnel", "protected", "no_card")
@for_every(MOVES.but(meeting=0.05, bare=0.03, landings=("plain",)), pocket.Move, times=12)
def test_a_move_that_ends_on_a_card_adds_it_to_the_army(s):
    lying, army = dict(s.before.board_cards), s.before.armies[s.me]
    card = lying.pop(s.here, None)
    collected = [pocket.Collected(s.me, card, s.here, clause="pocket.collect.on-landing")]
    assert s.of(pocket.Collected) == (collected if card else [])
    assert s.after.board_cards == lying
    gained = {"armies": {s.me: plus(army, card)}} if card else {}
    assert s.differences("armies", "victory_piles") == gained
    if not card:
        return met("no_card")
    assert s.ends_turn
    met(
        last_card=not lying,
        first_of_an_army=not army,
        huge_army=len(army) > 4,
        by_tunnel=any(step.jumped for step in s.events[0].route),
        protected=s.me in s.before.protected,
    )


@pytest.mark.clause("pocket.collect.not-passing")
@meets("passed", "passed_the_last_card", "passed_unarmed", "passed_and_landed", "passed_several")
@for_every(ANY.but(spins=NUMBERS[2:], meeting=0.2, bare=0, armed=0.6), times=12)
def test_every_card_but_the_one_landed_on_stays_where_it_lies(s):
    lying = dict(s.before.board_cards)
    landed_on = lying.pop(s.here, None) if s.is_a(pocket.Move) else None
    assert s.after.board_cards == lying
    assert [event.card for event in s.of(pocket.Collected)] == [landed_on] * bool(landed_on)
    if s.is_a(pocket.Move):
        assert {*s.after.armies[s.me]} - {*s.before.armies[s.me]} <= {landed_on}
        if passed := {step.space for step in s.events[0].route} & lying.keys():
            met(
                "passed",
                passed_the_last_card=len(s.before.board_cards) == 1,
                passed_unarmed=not s.before.armies[s.me],
                passed_and_landed=landed_on,
                passed_several=len(passed) > 1,
            )
