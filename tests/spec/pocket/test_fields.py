"""Special Spaces: the force fields, and a victor's protection."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.harness.properties import every_value, reaches
from tests.kit import legal, refused
from tests.spec.pocket.strategies import (
    fights,
    landings,
    passings,
    past_a_rival,
    plays,
    positions,
    protecting,
    resignations,
    spaces_of,
    turns,
    walks,
    with_leaders,
)
from tests.spec.pocket.words import (
    armed,
    challengeable,
    destinations,
    here,
    protected_spaces,
    rivals,
    rivals_on,
    seats_in,
    unprotected,
)

A_ROUND = ("round", "round_anywhere")


def nobody_goes_out(play):
    return play.after.board_cards


def crosses_own_field(walk):
    fields = walk.crossed & spaces_of(walk.before, "field")
    return walk.before.turn in walk.before.protected and walk.spaces[0] in fields


def leaves_one_turn_unfinished(play):
    goes_on = play.action.seat == play.player and not mr.outcome(play.after)
    return goes_on and play.before.options.protection == "one_turn"


@st.composite
def victors_and_taken_fields(draw):
    """A victor's choice of a field, while one or two other leaders stand on fields."""
    state = draw(positions("field"))
    fields = draw(st.permutations(state.board.names("field")))
    others = sorted(seats_in(state) - {state.victor})
    return with_leaders(state, dict(zip(others[:2], fields, strict=False)))


def nobody_fights(turn):
    return turn.after.board_cards and turn.after.victory_piles == turn.before.victory_piles


@pytest.mark.clause("pocket.field.no-landing")
@reaches(own=lambda walk: walk.to == here(walk.before).name and walk.before.protected)
@given(
    walks("field", onto="field", numbers=(1, 3, 5))
    | walks(onto="field", numbers=(2, 4), states=partial(protecting, "player"))
)
def test_no_move_ends_on_a_force_field(walk):
    assert destinations(walk.state).isdisjoint(walk.state.board.names("field"))
    if walk.state.phase == "move":
        assert refused(walk.state, walk.move.action) == "pocket.field.no-landing"


@pytest.mark.clause("pocket.field.crossing")
@reaches(own=lambda walk: walk.spin > 3 and crosses_own_field(walk))
@reaches(taken=lambda walk: walk.is_legal and walk.crossed & spaces_of(walk.before, "rival"))
@given(
    past_a_rival(blocking="active_field")
    | passings("field", blocking="active_field", states=partial(protecting, "player"))
)
def test_an_inactive_field_is_crossed_for_one_step_like_any_space(walk):
    active_fields = protected_spaces(walk.before) & spaces_of(walk.before, "field")
    assert walk.is_legal or walk.crossed & active_fields


@pytest.mark.clause("pocket.field.victor")
@reaches(defender=lambda fight: fight.after.victor == fight.defender)
@reaches(game_ends=lambda fight: not fight.after.board_cards and len(armed(fight.after)) < 2)
@given(fights())
def test_the_winner_goes_at_once_to_a_free_field_of_their_choice(fight):
    state, winner = fight.after, fight.events(pocket.Fought)[0].winner
    free = set(state.board.names("field")) - set(state.positions)
    assert legal(state) == {pocket.Field(winner, field) for field in free}
    for field in free:
        after = mr.apply(state, pocket.Field(winner, field))
        assert after.positions[winner] == field or not (after.board_cards or after.armies[winner])


@pytest.mark.clause("pocket.field.one-leader")
@reaches(two_taken=lambda state: len(spaces_of(state, "field") & set(state.positions)) == 2)
@given(victors_and_taken_fields())
def test_a_field_holds_one_leader_at_most(state):
    for field in spaces_of(state, "field") & set(state.positions):
        assert pocket.Field(state.victor, field) not in legal(state)
        assert refused(state, pocket.Field(state.victor, field)) == "pocket.field.one-leader"


@pytest.mark.clause("pocket.field.protects")
@reaches(by_landing=lambda move: rivals_on(move.before, move.action.to) & {*move.before.protected})
@given(
    landings("transporter", armies=True, states=protecting("rival"))
    | landings("plain", meeting=True, states=protecting("rival", protection="round_anywhere"))
)
def test_a_protected_leader_cannot_be_challenged_by_landing_or_by_transporter(move):
    protected = rivals(move.before) - unprotected(move.before)
    assert challengeable(move.after).isdisjoint(protected)
    for rival in protected if move.after.phase == "challenge" else ():
        assert refused(move.after, pocket.Challenge(move.player, rival)) == "pocket.field.protects"


@pytest.mark.clause("pocket.field.duration")
@reaches(again=lambda play: play.before.victor in play.before.protected)
@given(plays(positions("field") | positions("field", protection="round_anywhere")))
def test_each_victory_starts_protection_afresh(play):
    state, victor = play.after, play.before.victor
    if state.board_cards:
        assert victor in state.protected
        awaited = seats_in(state) - {victor} if state.options.protection in A_ROUND else set()
        assert set(state.waiting_for[victor]) == awaited


@pytest.mark.clause("pocket.field.duration")
@every_value("pocket.protection")
@reaches(runs_out=lambda turn: (turn.player,) in turn.before.waiting_for)
@given(turns(protecting("rival")).filter(nobody_goes_out))
def test_protection_lasts_for_a_turn_of_every_rival_or_of_one_or_until_the_leader_moves(turn):
    reading = turn.before.options.protection
    for seat in set(turn.before.protected) - {turn.player}:
        awaited = set(turn.before.waiting_for[seat]) - {turn.player}
        lasts = bool(awaited) if reading in A_ROUND else reading == "until_moved"
        assert (seat in turn.after.protected) == lasts
        assert set(turn.after.waiting_for[seat]) == awaited


@pytest.mark.clause("pocket.field.duration")
@every_value("pocket.protection")
@reaches(stays=lambda turn: not turn.events(pocket.Moved))
@given(turns(protecting("player")).filter(nobody_fights))
def test_moving_ends_a_leaders_protection_except_under_round_anywhere(turn):
    lasts = not turn.events(pocket.Moved) or turn.before.options.protection == "round_anywhere"
    assert (turn.player in turn.after.protected) == lasts


@pytest.mark.clause("pocket.field.duration")
@pytest.mark.option("pocket.protection", "round_anywhere")
@reaches(loses=lambda play: play.player in set(play.before.protected) - {play.before.victor})
@given(plays(positions("field", protection="round_anywhere")).filter(nobody_goes_out))
def test_round_anywhere_a_protected_challenger_stays_protected_even_if_they_lose(play):
    assert play.player in play.after.protected or play.player not in play.before.protected


@pytest.mark.clause("pocket.field.duration")
@pytest.mark.option("pocket.protection", "one_turn")
@reaches(mid_turn=leaves_one_turn_unfinished)
@given(resignations(protecting("rival"), unprotected).filter(nobody_goes_out))
def test_a_rival_who_leaves_is_no_longer_waited_for_and_ends_no_other_protection(play):
    for seat in play.before.protected:
        awaited = set(play.before.waiting_for[seat]) - {play.action.seat}
        lasts = bool(awaited) or play.before.options.protection not in A_ROUND
        assert (seat in play.after.protected) == lasts
        assert set(play.after.waiting_for[seat]) == awaited
