"""Names, updates, take-backs and corrections, for both games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from tests.kit import viewers

from . import strategies as some
from .hard_cases import reaches
from .words import NAMES, begins_again, corrections, edited, is_stale, refusal, saved, seats, slips


@pytest.mark.clause("host.match.names")
@given(some.last_decisions())
def test_a_match_has_a_name_for_every_player_or_for_none(since):
    last, match = since
    names = NAMES[::-1][: match.state.players]
    renamed = match.rename([f" {name}  " for name in names])
    for kept in renamed, renamed.take_back(last.seat), saved(renamed):
        assert kept.names == kept.update(mr.SPECTATOR).names == names
    assert (match.names, match.rename(None).names) == (last.before.names, None)


@pytest.mark.clause("host.match.update", "host.match.ticket", "host.match.names")
@given(some.matches(most=1))
def test_new_names_make_clients_begin_again_and_leave_their_tickets_good(match):
    renamed = match.rename(NAMES[::-1][: match.state.players])
    assert begins_again(renamed, match)
    assert all(renamed.ticket(seat) == match.ticket(seat) for seat in seats(match))


@pytest.mark.clause("host.match.names")
@reaches("six players and a name in capitals")
@given(some.matches(most=0), st.sampled_from(["ADA", " Ada\t", "Ada", "", " \t", None]))
def test_no_name_is_missing_or_blank_and_no_two_are_alike(match, wrong):
    good = NAMES[: match.state.players]
    flawed = [[*good[:seat], wrong, *good[seat + 1 :]] for seat in seats(match)[1:]]
    for names in [], good[1:], [*good, "One More"], *flawed:
        for name_them in match.rename, lambda names: mr.Match.start(match.state, names=names):
            with pytest.raises(mr.InvalidSetupError, match=r"host\.match\.names"):
                name_them(names)


@pytest.mark.clause("host.match.update")
@reaches("the match is over", "the client is up to date")
@given(some.matches(), st.integers(0, 4))
def test_an_update_gives_the_view_the_choices_and_every_event_since_the_last(match, step):
    earlier = match.rewind(min(step, match.step))
    for viewer in viewers(match.state):
        last = earlier.update(viewer)
        update = match.update(viewer, last.cursor)
        assert (update.view, update.restart) == (match.view(viewer), False)
        assert tuple(choice.action for choice in update.choices) == update.view.legal_actions
        assert update.ticket == (None if viewer is mr.SPECTATOR else match.ticket(viewer))
        assert last.events == match.events(viewer, until=earlier.step)
        assert last.events + update.events == match.events(viewer)


@pytest.mark.clause("host.match.take-back", "host.match.ticket", "host.match.update")
@reaches("a resignation is taken back", "a pick is taken back", "a referee's draw is taken back")
@reaches("rivals have acted since", "the match has ended since", "a correction came since")
@given(some.last_decisions())
def test_a_take_back_undoes_a_seats_last_decision_and_all_since(since):
    last, match = since
    back = match.take_back(last.seat)
    again = back.play(last.action, seat=last.seat, ticket=back.ticket(last.seat))
    assert (back, again) == (last.before, last.after)
    assert [is_stale(back, match), is_stale(back, last.before)] == [True, True]
    assert [begins_again(back, match), begins_again(again, last.after)] == [True, True]
    corrected = any(isinstance(a, mr.Correction) for a in match.history[last.before.step :])
    assert back.update(0, last.before.update(0).cursor).restart == corrected


@pytest.mark.clause("host.match.take-back")
@given(some.matches(most=2))
def test_a_seat_that_has_made_no_decision_has_nothing_to_take_back(match):
    deciders = {a.seat for a in match.history if match.manual_chance or a.seat is not mr.CHANCE}
    for seat in {*seats(match), mr.CHANCE} - deciders:
        assert refusal(match.take_back, seat).clause == "host.match.take-back"


@pytest.mark.clause("host.match.correction", "host.match.ticket", "host.match.update")
@reaches("a battle is corrected", "a play is corrected", "two corrections running")
@given(some.matches(most=2))
def test_a_correction_keeps_the_game_so_far_and_every_viewer_is_told(before):
    for changes in corrections(before)[:1]:
        match = before.correct(**changes)
        assert match.states()[: before.step + 2] == (*before.states(), edited(before, changes))
        for viewer in viewers(match.state):
            assert match.events(viewer, since=before.step)[0] == mr.Corrected(
                clause="host.match.correction"
            )
        assert [is_stale(match, before), begins_again(match, before)] == [True, True]
        assert saved(match) == match


@pytest.mark.clause("host.match.correction")
@reaches("an impossible position")
@given(some.matches(most=1))
def test_a_referee_may_correct_to_any_possible_position_and_no_other(match):
    for changes in slips(match.state):
        if wanted := edited(match, changes):
            assert (match.correct(**changes) == match) == (wanted == match.state)
        else:
            with pytest.raises(mr.InvalidPositionError):
                match.correct(**changes)
