"""Force fields and protection."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import each_value, legal, play, refused, told
from tests.spec.pocket.scenes import (
    FIELDS,
    TRANSPORTERS,
    crowds,
    destinations,
    idle_turn,
    routes_to,
    scenes,
)


def sheltered(s, winner):
    """The battle of my turn is over, and its winner is on a field."""
    return play(s.won_by(winner), pocket.Field(winner, FIELDS[0]))


@pytest.mark.clause("pocket.field.no-landing")
@given(crowds(), st.integers(1, 6))
def test_no_move_ends_on_a_force_field(state, spin):
    state = play(state, pocket.Spin(spin))
    assume(state.phase == "move")
    for field in state.board.names("field"):
        assert field not in destinations(state)
        assert refused(state, pocket.Move(state.turn, field)) == "pocket.field.no-landing"


@pytest.mark.clause("pocket.field.crossing", "pocket.field.no-landing")
@given(scenes(), st.sampled_from([("d1", "d2", "d3"), ("g4", "h4", "i4"), ("f9", "f8", "f7")]))
def test_an_inactive_field_is_crossed_for_one_step(s, line):
    origin, field, beyond = line
    assert routes_to(s.at(spin=2, positions={s.me: origin}), beyond) == [
        ((field, False), (beyond, False))
    ]
    assert field not in destinations(s.at(spin=1, positions={s.me: origin}))


@pytest.mark.clause("pocket.field.victor")
@given(scenes(), st.booleans(), st.sampled_from(FIELDS))
def test_the_winner_goes_at_once_to_a_field_of_their_choice(s, defended, field):
    winner = s.rival if defended else s.me
    state, choice = s.won_by(winner), pocket.Field(winner, field)
    assert (mr.to_act(state), state.turn, state.victor) == ((winner,), s.me, winner)
    assert mr.legal_actions(state) == tuple(pocket.Field(winner, space) for space in sorted(FIELDS))
    assert refused(state, pocket.Field(winner, s.spaces[1])) == "pocket.field.victor"
    after = play(state, choice)
    assert (after.positions[winner], after.protected) == (field, (winner,))
    protected = pocket.Protected(winner, field, clause="pocket.field.victor")
    assert told(state, choice) == [protected, s.began()]


@pytest.mark.clause("pocket.field.victor")
@given(scenes(most=2), st.booleans())
def test_the_winner_of_the_last_battle_chooses_a_field_before_the_end(s, defended):
    winner = s.rival if defended else s.me
    state = s.won_by(winner, board_cards={}, armies={x: s.armed()[x][:1] for x in s.seats})
    assert mr.outcome(state) is None
    assert mr.outcome(play(state, pocket.Field(winner, FIELDS[0]))).winners == (winner,)


@pytest.mark.clause("pocket.field.one-leader")
@given(scenes(least=3), st.sampled_from(FIELDS))
def test_a_field_holds_one_leader(s, taken):
    state = s.won_by(s.me, positions={s.rival: s.spaces[0], s.third: taken})
    assert {action.space for action in legal(state)} == set(FIELDS) - {taken}
    assert refused(state, pocket.Field(s.me, taken)) == "pocket.field.one-leader"


@pytest.mark.clause("pocket.field.protects")
@given(scenes(least=3, protection="round_anywhere"), st.booleans())
def test_a_protected_leader_cannot_be_challenged(s, by_transporter):
    here = TRANSPORTERS[0] if by_transporter else s.spaces[0]
    positions = {s.rival: FIELDS[0] if by_transporter else here, s.third: here}
    armies = s.armed(s.me, s.rival, s.third)
    state = s.landed(here, positions=positions, armies=armies, protected=[s.rival])
    assert legal(state, pocket.Challenge) == {pocket.Challenge(s.me, s.third)}
    assert refused(state, pocket.Challenge(s.me, s.rival)) == "pocket.field.protects"


@pytest.mark.clause("pocket.field.duration")
@each_value("pocket.protection")
@given(data=st.data(), defended=st.booleans())
def test_protection_lasts_for_so_many_rivals_turns(value, data, defended):
    s = data.draw(scenes(protection=value))
    winner = s.rival if defended else s.me
    state, finished, rivals = sheltered(s, winner), set(), set(s.seats) - {winner}
    for _ in range(2 * len(s.seats)):
        lasts = {"one_turn": not finished, "until_moved": True}.get(value, finished != rivals)
        assert state.protected == ((winner,) if lasts else ())
        waiting = sorted(rivals - finished) if value.startswith("round") else []
        assert list(state.waiting_for[winner]) == waiting
        finished |= {state.turn} - {winner}
        spun = play(state, "chance spin take")
        last = (
            told(spun, pocket.Pass(state.turn))
            if spun.phase == "take"
            else told(state, "chance spin take")
        )
        before, state = state, idle_turn(state)
        lapsed = pocket.Unprotected(winner, clause="pocket.field.duration") in last
        assert lapsed == (before.protected != state.protected)
    assert state.positions[winner] == FIELDS[0]


@pytest.mark.clause("pocket.field.duration")
@each_value("pocket.protection")
@given(data=st.data())
def test_moving_ends_protection_except_under_round_anywhere(value, data):
    s = data.draw(scenes(protection=value))
    state = s.at(positions={s.me: FIELDS[0]}, protected=[s.me], armies=s.armed(), spin=1)
    move = mr.random_action(state, s.rng)
    stays = value == "round_anywhere"
    assert play(state, move).protected == ((s.me,) if stays else ())
    assert (pocket.Unprotected(s.me, clause="pocket.field.duration") in told(state, move)) != stays


@pytest.mark.clause("pocket.field.duration")
@given(scenes(protection="round_anywhere"), st.booleans())
def test_a_protected_challenger_keeps_protection_if_it_loses_and_renews_it_if_it_wins(s, wins):
    winner = s.me if wins else s.rival
    state = s.won_by(winner, protected=[s.me], waiting_for={s.me: [s.rival]})
    state = play(state, pocket.Field(winner, FIELDS[0]))
    assert s.me in state.protected
    assert list(state.waiting_for[s.me]) == (sorted(s.seats[1:]) if wins else [s.rival])


@pytest.mark.clause("pocket.field.duration")
@given(scenes(least=3, protection="round"))
def test_a_turn_with_a_battle_counts_against_earlier_protection(s):
    positions = {s.rival: s.spaces[0], s.third: FIELDS[1]}
    state = s.won_by(s.me, positions=positions, protected=[s.third], waiting_for={s.third: [s.me]})
    assert play(state, pocket.Field(s.me, FIELDS[0])).protected == (s.me,)


@pytest.mark.clause("pocket.field.duration")
@each_value("pocket.protection")
@given(data=st.data())
def test_nobody_waits_for_a_rival_who_goes_out(value, data):
    s = data.draw(scenes(least=3, protection=value))
    waits = {s.me: [s.third]} if value.startswith("round") else {}
    state = s.at(
        board_cards={},
        armies=s.armed(s.me, s.rival),
        positions={s.me: FIELDS[0]},
        protected=[s.me],
        waiting_for=waits,
    )
    after = idle_turn(state)
    assert after.positions[s.third] is None
    assert after.protected == (() if waits else (s.me,))


@pytest.mark.clause("pocket.field.duration")
@given(scenes(), st.sampled_from(FIELDS))
def test_a_transporter_can_call_an_unprotected_leader_from_a_field(s, field):
    state = s.landed(TRANSPORTERS[0], positions={s.rival: field}, armies=s.armed())
    assert play(state, pocket.Challenge(s.me, s.rival)).positions[s.rival] == TRANSPORTERS[0]
