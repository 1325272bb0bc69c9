"""Ending the Game, and resigning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import conceivable, each_value, play, refused, told, viewers
from tests.spec.pocket.scenes import FIELDS, START, idle_turn, scenes

sizes = st.lists(st.integers(0, 2), min_size=4, max_size=4)


def piles(s, wins):
    return [s.cards[10 + 4 * seat :][: 2 * wins[seat]] for seat in range(len(s.seats))]


def largest(wins, seats):
    return tuple(seat for seat in sorted(seats) if wins[seat] == max(wins[x] for x in seats))


@pytest.mark.clause("pocket.end.out")
@given(scenes(least=3), st.booleans())
def test_the_unarmed_go_out_when_a_turn_ends_on_a_bare_board(s, last_card):
    here = s.spaces[0]
    cards = {here: s.cards[10]} | ({} if last_card else {s.spaces[1]: s.cards[11]})
    state = s.about_to_land(here, board_cards=cards, armies=s.armed(s.rival))
    out = sorted(s.seats[2:]) if last_card else []
    after, events = play(state, pocket.Move(s.me, here)), told(state, pocket.Move(s.me, here))
    assert [seat for seat, space in enumerate(after.positions) if space is None] == out
    assert events[2:-1] == [pocket.WentOut(seat, clause="pocket.end.out") for seat in out]
    assert after.turn in (s.me, s.rival) or not last_card


@pytest.mark.clause("pocket.end.over")
@given(scenes(), st.integers(0, 2))
def test_the_game_ends_when_at_most_one_player_is_left(s, armed):
    armies = {seat: s.armed()[seat] for seat in s.seats[:armed]}
    state = idle_turn(s.at(board_cards={}, armies=armies))
    assert (mr.outcome(state) is None) == (armed == 2)
    if armed < 2:
        assert (mr.outcome(state).reason, state.phase, mr.to_act(state)) == (
            "armies_spent",
            "over",
            (),
        )
        assert {refused(state, action) for action in conceivable(state)} == {"pocket.end.over"}
        assert refused(state, mr.Resign(s.me)) == "pocket.end.over"


@pytest.mark.clause("pocket.end.winner")
@given(scenes(), sizes)
def test_the_largest_pile_wins_even_if_its_owner_is_out(s, wins):
    wins[s.rival] = 3
    won = [s.cards[10 + 6 * seat :][: 2 * wins[seat]] for seat in range(len(s.seats))]
    state = s.at(
        board_cards={}, armies=s.armed(s.me), victory_piles=won, positions={s.rival: START}
    )
    outcome = mr.Outcome((s.rival,), tuple(map(len, won)), mr.Reason.ARMIES_SPENT)
    assert mr.outcome(idle_turn(state)) == outcome
    assert told(state, "chance spin take")[-1] == mr.GameOver(outcome, clause="pocket.end.winner")


@pytest.mark.clause("pocket.end.ties")
@each_value("pocket.ties")
@given(data=st.data(), wins=sizes)
def test_a_tie_is_shared_or_goes_to_the_latest_victor(value, data, wins):
    s = data.draw(scenes(ties=value))
    wins[s.me] = wins[s.rival] = max(wins)
    order = [seat for seat in s.seats if wins[seat]] if value == "last_victor" else []
    state = s.at(board_cards={}, victory_piles=piles(s, wins), recent_victors=order)
    tied = largest(wins, s.seats)
    latest = tuple(seat for seat in order if seat in tied)[-1:]
    assert mr.outcome(idle_turn(state)).winners == (latest or tied)


@pytest.mark.clause("pocket.end.ties")
@given(scenes(ties="last_victor"), st.booleans())
def test_a_victory_makes_its_winner_the_latest_victor(s, defended):
    winner = s.rival if defended else s.me
    state = s.won_by(winner, victory_piles=piles(s, [1] * 4), recent_victors=s.seats)
    assert list(state.recent_victors) == [seat for seat in s.seats if seat != winner] + [winner]


@pytest.mark.clause("pocket.resign.leaves")
@given(scenes(least=3))
def test_a_player_who_resigns_leaves_with_their_army_and_keeps_their_score(s):
    won, clause = {s.rival: s.cards[10:12]}, "pocket.resign.leaves"
    there = {"positions": {s.rival: FIELDS[0]}, "protected": [s.rival]}
    state = s.at(armies=s.armed(), victory_piles=won, spin=1, **there)
    after = play(state, mr.Resign(s.rival))
    gone = {"positions": {s.rival: None}, "armies": {s.rival: []}, "protected": []}
    assert after == pocket.edit(state, resigned=[s.rival], **gone)
    assert told(state, mr.Resign(s.rival)) == [
        mr.Resigned(s.rival, clause=clause),
        pocket.Unprotected(s.rival, clause="pocket.field.duration"),
    ]
    assert refused(after, mr.Resign(s.rival)) == refused(state, mr.Resign(4)) == clause
    assert refused(s.game, mr.Resign(s.me)) == clause
    giving = pocket.edit(after, spin="give")
    assert refused(giving, pocket.Give(s.me, state.armies[s.me][0], s.rival)) == "pocket.give.must"


@pytest.mark.clause("pocket.resign.leaves")
@given(scenes(ties="shared"), sizes)
def test_with_one_left_the_largest_pile_among_those_who_did_not_resign_wins(s, wins):
    wins[s.rival] = max(wins)
    out = dict.fromkeys(s.seats[2:])
    state = s.at(
        board_cards={}, armies=s.armed(s.me, s.rival), victory_piles=piles(s, wins), positions=out
    )
    winners = largest(wins, set(s.seats) - {s.rival})
    outcome = mr.Outcome(winners, tuple(map(len, piles(s, wins))), mr.Reason.RESIGNATION)
    assert mr.outcome(play(state, mr.Resign(s.rival))) == outcome
    assert told(state, mr.Resign(s.rival))[-1] == mr.GameOver(
        outcome, clause="pocket.resign.leaves"
    )


@pytest.mark.clause("pocket.resign.mid-turn")
@given(scenes(least=3))
def test_a_resignation_ends_the_turn_only_if_the_step_needed_that_player(s):
    def ends_turn(state, seat):
        return any(isinstance(event, mr.TurnBegan) for event in told(state, mr.Resign(seat)))

    both_here = dict.fromkeys(s.seats[1:3], s.spaces[0])
    needed = [
        (s.at(), {s.me}),
        (s.at(spin=3), {s.me}),
        (s.at(spin="give", armies=s.armed()), {s.me}),
        (s.at(spin="take", armies=s.armed()), {s.me}),
        (s.at(spin="take", armies=s.armed(s.me, s.rival)), {s.me, s.rival}),
        (s.meeting(), {s.me, s.rival}),
        (s.meeting(positions=both_here), {s.me}),
        (s.battle(positions=both_here), {s.me, s.rival}),
        (s.won_by(s.me), {s.me}),
        (s.won_by(s.rival), {s.me, s.rival}),
    ]
    for state, seats in needed:
        assert {seat for seat in s.seats if ends_turn(state, seat)} == seats


@pytest.mark.clause("pocket.resign.mid-turn")
@given(scenes(), st.booleans(), st.booleans())
def test_a_fighter_who_resigns_calls_off_the_battle_and_no_pick_is_shown(s, i_pick, i_resign):
    battle, picker = s.battle(), s.me if i_pick else s.rival
    resign = mr.Resign(s.me if i_resign else s.rival)
    state = play(battle, pocket.Pick(picker, battle.armies[picker][0]))
    after = play(state, resign)
    assert after == play(battle, resign)
    assert (after.battle, after.revealed) == (None, {})
    assert all(told(state, resign, v) == told(battle, resign, v) for v in viewers(state))


@pytest.mark.clause("pocket.resign.mid-turn", "pocket.field.duration")
@given(scenes(least=3, protection="one_turn"))
def test_resigning_in_ones_own_turn_does_not_use_up_one_turns_protection(s):
    state = s.at(positions={s.rival: FIELDS[0]}, protected=[s.rival])
    assert play(state, mr.Resign(s.me)).protected == (s.rival,)


@pytest.mark.clause("pocket.resign.mid-turn", "pocket.move.blocking")
@given(scenes(least=3, blocking="all_leaders"))
def test_a_rival_who_resigns_is_no_longer_in_the_movers_way(s):
    state = s.at(positions={s.me: "a4", s.rival: "a5"}, spin=2)
    assert pocket.Move(s.me, "a6") in set(mr.legal_actions(play(state, mr.Resign(s.rival)))) - set(
        mr.legal_actions(state)
    )
