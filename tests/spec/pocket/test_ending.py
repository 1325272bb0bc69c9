"""Ending the Game, and resigning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from tests.harness.properties import every_value, reaches
from tests.kit import legal, refused
from tests.spec.pocket.strategies import (
    edit,
    endings,
    landings,
    layings,
    past_a_rival,
    positions,
    protecting,
    resignations,
    turns,
    with_leaders,
)
from tests.spec.pocket.words import Play, armed, challengeable, destinations, rivals, seats_in

# Under these options, only a take or a challenge can be left with nothing to choose.
any_step = positions(sharing="allowed", shield="leader")
on_a_bare_board = (positions() | protecting("everyone", protection="until_moved")).map(
    lambda state: edit(state, board_cards={})
)
last_turns = turns(positions() | on_a_bare_board | landings("card").map(lambda move: move.before))
late_in_a_battle = positions("rate") | positions("field")
last_gifts = positions("give").map(
    lambda state: edit(state, board_cards={}, armies={state.turn: state.armies[state.turn][:1]})
)
past_rivals = past_a_rival(blocking="active_field") | past_a_rival(blocking="all_leaders")
moves_past_rivals = past_rivals.map(lambda walk: walk.state).filter(destinations)


def three_in(states):
    return states.filter(lambda state: len(seats_in(state)) > 2)


@st.composite
def only_targets_resign(draw):
    """The mover may join an unarmed rival on a transporter only to call another, who resigns."""
    states = three_in(positions("spin", sharing="battle_only", summons="armed"))
    move = draw(landings("transporter", armies=True, states=states))
    target, *others = sorted(rivals(move.before), key=lambda seat: not move.before.armies[seat])
    state = edit(move.before, armies={seat: [] for seat in others})
    return Play(with_leaders(state, {others[0]: move.action.to}), (mr.Resign(target),))


@st.composite
def cornered_movers(draw):
    """The mover may only join an unarmed rival on a transporter, to call one who then resigns."""
    board = mr.pocket.parse_board("If It I Io Nf Nt\nSf St S * No N\nSo Vf Vt V Vo V")
    options = mr.pocket.Options(sharing="battle_only")
    mover, unarmed, target = draw(st.permutations(range(3)))
    state = mr.pocket.edit(
        mr.pocket.new_game(3, board=board, options=options, card_count=1, first=mover),
        positions={mover: "a1", unarmed: "b1"},
        armies={mover: ["ogre"], target: ["roc"]},
        board_cards={"c1": "tengu"},
        spin=1,
    )
    return Play(state, (mr.Resign(target),))


def gains_moves(play, blocking):
    gained = destinations(play.after) - destinations(play.before)
    return gained and play.before.options.blocking == blocking


def largest_piles(state, seats):
    most = max(len(state.victory_piles[seat]) for seat in seats)
    return {seat for seat in seats if len(state.victory_piles[seat]) == most}


def all_protected(state):
    return len(state.protected) == len(seats_in(state)) > 1


def pile_of_the_resigner(play):
    return play.before.victory_piles[play.action.seat]


def stayed(state):
    return set(range(state.players)) - set(state.resigned)


def fighters(state):
    return {state.battle.challenger, state.battle.defender}


def bystanders(state):
    return rivals(state) - {state.victor} - (fighters(state) if state.battle else set())


@pytest.mark.clause("pocket.end.out")
@reaches(last_card=lambda turn: turn.before.board_cards and not turn.after.board_cards)
@reaches(protected=lambda turn: set(turn.before.protected) - seats_in(turn.after))
@given(last_turns)
def test_when_a_turn_ends_with_no_card_on_the_board_everyone_without_an_army_is_out(turn):
    left = seats_in(turn.before) if turn.after.board_cards else armed(turn.after)
    assert seats_in(turn.after) == left
    assert all(seats_in(state) == seats_in(turn.before) for state in turn.states[:-1])


@pytest.mark.clause("pocket.end.over")
@reaches(nobody_left=lambda turn: not seats_in(turn.after))
@reaches(two_left=lambda turn: len(seats_in(turn.after)) == 2 and not turn.after.board_cards)
@reaches(all_protected=lambda turn: all_protected(turn.after) and not turn.after.board_cards)
@given(last_turns | endings())
def test_the_game_ends_when_at_most_one_player_is_left(turn):
    is_over = len(seats_in(turn.after)) <= 1
    assert bool(mr.outcome(turn.after)) == (not legal(turn.after)) == is_over
    assert (refused(turn.after, "chance spin 1") == "pocket.end.over") == is_over


@pytest.mark.clause("pocket.end.winner")
@pytest.mark.option("pocket.winners", "anyone")
@reaches(was_out=lambda turn: set(mr.outcome(turn.after).winners) - seats_in(turn.before))
@given(endings(winners="anyone", ties="shared"))
def test_the_largest_victory_pile_wins_even_for_a_player_who_is_out(turn):
    outcome = mr.outcome(turn.after)
    assert outcome.scores == tuple(len(pile) for pile in turn.after.victory_piles)
    assert set(outcome.winners) == largest_piles(turn.after, stayed(turn.after))


@pytest.mark.clause("pocket.end.winner")
@pytest.mark.option("pocket.winners", "still_in")
@reaches(matters=lambda turn: largest_piles(turn.after, stayed(turn.after)) - seats_in(turn.before))
@given(endings(winners="still_in", ties="shared"))
def test_still_in_only_those_who_were_in_when_the_last_turn_began_can_win(turn):
    assert set(mr.outcome(turn.after).winners) == largest_piles(turn.after, seats_in(turn.before))


@pytest.mark.clause("pocket.end.ties")
@every_value("pocket.ties")
@reaches(three=lambda turn: len(largest_piles(turn.after, stayed(turn.after))) > 2)
@reaches(broken=lambda turn: len(mr.outcome(turn.after).winners) == 1)
@given(endings(winners="anyone").filter(lambda t: len(largest_piles(t.after, stayed(t.after))) > 1))
def test_a_tie_is_shared_or_under_last_victor_goes_to_the_latest_to_win_a_battle(turn):
    tied = largest_piles(turn.after, stayed(turn.after))
    victors = [seat for seat in turn.after.recent_victors if seat in tied]
    is_broken = turn.after.options.ties == "last_victor" and victors
    assert set(mr.outcome(turn.after).winners) == ({victors[-1]} if is_broken else tied)


@pytest.mark.clause("pocket.end.ties")
@given(turns(positions("pick", ties="last_victor")))
def test_last_victor_the_order_of_victories_is_remembered(turn):
    winner = turn.action.seat
    earlier = [seat for seat in turn.before.recent_victors if seat != winner]
    assert turn.after.recent_victors == (*earlier, winner)


@pytest.mark.clause("pocket.resign.leaves")
@given(positions() | layings())
def test_after_set_up_a_player_who_is_still_in_may_resign_at_any_moment(state):
    for seat in range(state.players):
        may = state.phase != "setup" and seat in seats_in(state)
        assert refused(state, mr.Resign(seat)) == (None if may else "pocket.resign.leaves")


@pytest.mark.clause("pocket.resign.leaves")
@given(resignations(positions()))
def test_the_leader_and_the_army_leave_the_game_and_the_pile_stays(play):
    gone, armies = play.action.seat, list(play.before.armies)
    armies[gone] = ()
    assert play.after.positions[gone] is None
    assert (list(play.after.armies), play.after.victory_piles) == (
        armies,
        play.before.victory_piles,
    )


@pytest.mark.clause("pocket.resign.leaves", "pocket.end.winner")
@reaches(
    was_ahead=lambda play: largest_piles(play.after, seats_in(play.before)) == {play.action.seat}
)
@given(resignations(positions(ties="shared").filter(lambda state: len(seats_in(state)) == 2)))
def test_if_one_player_is_left_the_game_ends_and_those_who_resigned_cannot_win(play):
    state = play.after
    may_win = seats_in(state) if state.options.winners == "still_in" else stayed(state)
    assert mr.outcome(state).reason == mr.Reason.RESIGNATION
    assert set(mr.outcome(state).winners) == largest_piles(state, may_win)


@pytest.mark.clause("pocket.resign.mid-turn")
@given(resignations(three_in(positions()), lambda state: {state.turn, state.victor} - {None}))
def test_a_turn_ends_if_its_player_resigns_or_a_victor_who_has_no_field_yet(play):
    assert play.ends_turn
    assert not play.moved


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches(rating_given=lambda play: play.before.battle.rating, sealed=lambda p: p.before.battle.pick)
@given(resignations(three_in(positions("pick") | positions("rate")), fighters))
def test_if_a_fighter_resigns_the_battle_is_off_and_nothing_more_is_shown(play):
    assert play.ends_turn
    assert (play.after.battle, play.after.revealed) == (None, play.before.revealed)
    assert play.after.deck == play.before.deck


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches(last_gift=lambda play: play.before.phase == "give" and not play.before.board_cards)
@reaches(half_rated=lambda play: play.before.battle and play.before.battle.rating)
@reaches(no_pile=lambda play: play.before.phase == "field" and not pile_of_the_resigner(play))
@given(resignations(three_in(any_step | last_gifts | late_in_a_battle), bystanders))
def test_if_anyone_else_resigns_the_turn_goes_on_while_there_is_something_to_choose(play):
    state, gone = play.before, play.action.seat
    left = {"take": rivals(state) & armed(state), "challenge": challengeable(state)}
    assert play.ends_turn == (left.get(state.phase) == {gone})
    assert play.ends_turn or (play.after.phase, play.after.battle) == (state.phase, state.battle)


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches(could_pass=lambda play: play.ends_turn and play.before.options.battles == "optional")
@given(resignations(three_in(positions("challenge")), challengeable))
def test_a_turn_ends_if_the_only_rival_to_challenge_resigns_even_if_the_mover_could_pass(play):
    assert play.ends_turn == (challengeable(play.before) == {play.action.seat})


@pytest.mark.clause("pocket.resign.mid-turn")
@reaches(ends=lambda play: play.ends_turn, goes_on=lambda play: not play.ends_turn)
@given(resignations(three_in(positions("take", shield="leader")), lambda s: rivals(s) & armed(s)))
def test_a_turn_ends_if_the_only_rival_to_take_from_resigns(play):
    assert play.ends_turn == (rivals(play.before) & armed(play.before) == {play.action.seat})


@pytest.mark.clause("pocket.resign.mid-turn")
@given(cornered_movers())
def test_a_turn_ends_if_a_rivals_resignation_leaves_the_mover_no_move(play):
    assert destinations(play.before)
    assert play.ends_turn
    assert not play.moved


@pytest.mark.clause("pocket.resign.mid-turn", "pocket.resign.leaves", "pocket.move.blocking")
@reaches(opens_a_field=lambda play: gains_moves(play, "active_field"))
@reaches(opens_a_space=lambda play: gains_moves(play, "all_leaders"))
@reaches(closes_a_space=lambda play: destinations(play.before) > destinations(play.after) > set())
@given(resignations(three_in(moves_past_rivals), rivals) | only_targets_resign())
def test_after_a_rival_resigns_during_a_move_the_moves_are_as_if_they_had_left_before_it(play):
    earlier = mr.apply(edit(play.before, phase="spin"), play.action)
    spun_later = mr.apply(earlier, mr.pocket.Spin(play.before.spin))
    assert destinations(play.after) == destinations(spun_later)
