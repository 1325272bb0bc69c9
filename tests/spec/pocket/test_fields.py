"""The victor's force field, and protection."""

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.kit import meets, met
from tests.spec.pocket.scenes import (
    ANY,
    BATTLES,
    KINDS,
    LANDINGS,
    NUMBERS,
    other_verbs,
    rivals,
    seats_in,
)
from tests.spec.steps import allows_exactly, each_value, for_every, refuses

SHELTERED = ANY.but(origins=(*KINDS, "field", "field"), meeting=0.3, armed=0.85, protected=0.85)


def free_fields(state):
    return [space for space in state.board.names("field") if space not in state.positions]


@pytest.mark.clause("pocket.field.victor")
@meets(*LANDINGS, "defended", "last_card", "game_ends", "protected_before", "resigned_first")
@for_every(BATTLES.but(bare=0.4, resigning=0.06), times=15)
def test_a_battles_winner_goes_at_once_to_any_free_field(s):
    state, clause = s.before, "pocket.field.victor"
    if state.phase != "field":
        winners = [event.winner for event in s.of(pocket.Fought)]
        assert (s.after.phase == "field", s.of(pocket.Protected)) == (bool(winners), [])
        assert [s.after.victor, mr.view(s.after, 0).victor] == (winners or [None]) * 2
        return
    winner = state.victor
    allows_exactly(state, [pocket.Field(winner, space) for space in free_fields(state)])
    elsewhere = [s.rng.choice(state.board.names(kind)) for kind in LANDINGS] + [s.here, "z1"]
    wrong = [pocket.Field(winner, space) for space in elsewhere]
    refuses(state, wrong + other_verbs(s, winner, pocket.Field), clause)
    if s.me != winner:
        off = s.instead(mr.Resign(s.me))
        assert off.after.positions[winner] in (s.here, None)
        assert (winner in off.after.protected, off.after.victor) == (False, None)
        met("resigned_first")
    if s.is_a(pocket.Field):
        assert s.deeds == [pocket.Protected(winner, s.action.space, clause=clause)]
        assert s.brings(winner, s.action.space)
        assert s.changes.keys() <= {"positions"}
        assert s.of(mr.TurnBegan | mr.GameOver)
        assert winner in s.after.protected or not s.after.positions[winner] or s.of(pocket.WentOut)
        met(
            s.ground,
            defended=winner != s.me,
            last_card=not state.armies[winner],
            game_ends=s.after.phase == "over",
            protected_before=winner in state.protected,
        )


@pytest.mark.clause("pocket.field.one-leader")
@meets("protected", "unprotected", "unarmed", "just_left", "refused_by_edit")
@for_every(BATTLES.but(players=(3, 4, 4, 4), meeting=0.51, in_the_way=0), pocket.Field, times=21)
def test_a_field_holds_one_leader_at_most(s):
    state, winner, fields = s.before, s.action.seat, s.before.board.names("field")
    allows_exactly(state, [pocket.Field(winner, space) for space in free_fields(state)])
    for seat in (seat for seat in s.seats if state.positions[seat] in fields):
        taken = state.positions[seat]
        refuses(state, [pocket.Field(winner, taken)], "pocket.field.one-leader")
        assert s.after.positions[seat] in (taken, None)
        met(
            "protected" if seat in state.protected else "unprotected",
            unarmed=not state.armies[seat],
        )
        with pytest.raises(mr.InvalidPositionError, match=r"pocket\.field\.one-leader"):
            pocket.edit(state, positions={s.me: taken})
        met("refused_by_edit")
    met(just_left={*s.history()[-1].before.positions} & {*free_fields(state)})


def awaited_after(s):
    """Each protected seat after a step, with the rivals whose turns it still waits for."""
    state, value, left = s.before, s.options.protection, seats_in(s.after)
    awaited = {seat: set(state.waiting_for[seat]) for seat in state.protected}
    if s.is_a(pocket.Move) and value != "round_anywhere":
        awaited.pop(s.me, None)
    resigns = s.is_a(mr.Resign)
    cut_short = resigns and (s.action.seat == s.me or len(seats_in(state)) == 2)
    if s.ends_turn and not cut_short:
        for seat in awaited.keys() - {s.me}:
            awaited[seat].discard(s.me)
            if value == "one_turn":
                del awaited[seat]
    if s.is_a(pocket.Field):
        awaited[s.action.seat] = set(rivals(state, s.action.seat))
    if not value.startswith("round"):
        return {seat: () for seat in awaited if seat in left}
    awaited = {seat: tuple(x for x in left if x in awaited.get(seat, ())) for seat in left}
    return {seat: others for seat, others in awaited.items() if others}


def check_protection(s):
    state, awaited = s.before, awaited_after(s)
    view = mr.view(s.after, s.me)
    assert view.protected == s.after.protected == tuple(sorted(awaited))
    assert view.waiting_for == s.after.waiting_for == tuple(awaited.get(x, ()) for x in s.seats)
    lapsed = {*state.protected, *(event.seat for event in s.of(pocket.Protected))} - awaited.keys()
    told = sorted(s.of(pocket.Unprotected), key=lambda event: event.seat)
    assert told == [pocket.Unprotected(x, clause="pocket.field.duration") for x in sorted(lapsed)]
    assert s.changes.get("positions", {}).keys().isdisjoint(lapsed - {s.action.seat})
    kept = s.me in state.protected and s.me in awaited
    if lapsed:
        met(s.options.protection, moved=s.is_a(pocket.Move) and s.me in lapsed)
    met(
        moved_and_kept=kept and s.is_a(pocket.Move),
        own_turn=kept and s.ends_turn,
        traded=s.is_a((pocket.Give, pocket.Take)) and awaited,
        renewed=kept and s.is_a(pocket.Field) and s.action.seat == s.me,
        lost_and_kept=kept and s.is_a(pocket.Field) and s.action.seat != s.me,
        rival_left=awaited and seats_in(s.after) != seats_in(state),
    )


@pytest.mark.clause("pocket.field.duration")
@each_value("pocket.protection")
@meets("moved", "moved_and_kept", "own_turn", "traded", "rival_left")
@for_every(SHELTERED.but(turns=3, resigning=0.05), times=15)
def test_protection_begins_with_a_victory_and_ends_just_as_the_option_says(s):
    check_protection(s)


@pytest.mark.clause("pocket.field.duration")
@meets("renewed", "lost_and_kept")
@for_every(BATTLES.but(options={"protection": ["round_anywhere"]}, protected=0.55), times=8)
def test_a_leader_who_fights_while_protected_stays_so_and_a_victory_starts_it_afresh(s):
    check_protection(s)


@pytest.mark.clause("pocket.field.duration")
@meets("called")
@for_every(
    BATTLES.but(
        spins=NUMBERS[:8], origins=("beside transporter",), landings=("transporter",), meeting=0
    ),
    pocket.Move,
)
def test_a_transporter_can_call_a_leader_from_a_field_once_its_protection_has_run_out(s):
    for rival in s.opponents:
        if s.before.positions[rival] in s.before.board.names("field"):
            assert s.then(pocket.Challenge(s.me, rival)).after.positions[rival] == s.here
            met("called")
