"""Names, updates, take-backs and corrections, for both games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from tests.harness.properties import reaches
from tests.kit import viewers
from tests.spec.host.strategies import (
    NAMES,
    corrections,
    edited,
    last_decisions,
    matches,
    refusal,
    seats,
    slips,
)

TOLD = mr.Corrected(clause="host.match.correction")


def is_stale(match, earlier):
    """Whether a match refuses every seat's ticket from an earlier one."""
    tried = [(mr.Resign(s), {"seat": s, "ticket": earlier.ticket(s)}) for s in seats(match)]
    return all(refusal(match.play, a, **by).clause == "host.match.ticket" for a, by in tried)


def begins_again(match, earlier):
    """Whether each client that is up to date with an earlier match is told everything anew."""
    updates = {v: match.update(v, earlier.update(v).cursor) for v in viewers(match.state)}
    return all(update.restart and update.events == match.events(v) for v, update in updates.items())


@pytest.mark.clause("host.match.names")
@given(last_decisions())
def test_a_match_has_a_name_for_every_player_or_for_none(decision_and_match):
    last, match = decision_and_match
    names = NAMES[::-1][: match.state.players]
    renamed = match.rename([f" {name}  " for name in names])
    for kept in renamed, renamed.take_back(last.seat), mr.loads(mr.dumps(renamed), mr.Match):
        assert kept.names == kept.update(mr.SPECTATOR).names == names
    assert (match.names, match.rename(None).names) == (last.before.names, None)


@pytest.mark.clause("host.match.update", "host.match.ticket", "host.match.names")
@given(matches(most=1))
def test_new_names_make_clients_begin_again_and_leave_their_tickets_good(match):
    renamed = match.rename(NAMES[::-1][: match.state.players])
    assert begins_again(renamed, match)
    assert all(renamed.ticket(seat) == match.ticket(seat) for seat in seats(match))


@pytest.mark.clause("host.match.names")
@reaches(six=lambda match, wrong: match.state.players == 6 and wrong == "ADA")
@given(matches(most=0), st.sampled_from(["ADA", " Ada\t", "Ada", "", " \t", None]))
def test_no_name_is_missing_or_blank_and_no_two_are_alike(match, wrong):
    good = NAMES[: match.state.players]
    flawed = [[*good[:seat], wrong, *good[seat + 1 :]] for seat in seats(match)[1:]]
    for names in [], good[1:], [*good, "One More"], *flawed:
        for name_them in match.rename, lambda names: mr.Match.start(match.state, names=names):
            with pytest.raises(mr.InvalidSetupError, match=r"host\.match\.names"):
                name_them(names)


@pytest.mark.clause("host.match.update")
@reaches(over=lambda match, _: match.outcome, nothing_new=lambda match, step: step > match.step > 0)
@given(matches(), st.integers(0, 4))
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
@reaches(**{v: lambda x, v=v: x[0].action.verb == v for v in ("resign", "pick", "draw")})
@reaches(rivals_since=lambda x: x[0].after != x[1], over=lambda x: x[1].outcome)
@reaches(corrected=lambda x: isinstance(x[1].history[-1], mr.Correction))
@given(last_decisions())
def test_a_take_back_undoes_a_seats_last_decision_and_all_since(decision_and_match):
    last, match = decision_and_match
    back = match.take_back(last.seat)
    again = back.play(last.action, seat=last.seat, ticket=back.ticket(last.seat))
    assert (back, again) == (last.before, last.after)
    assert [is_stale(back, match), is_stale(back, last.before)] == [True, True]
    assert [begins_again(back, match), begins_again(again, last.after)] == [True, True]
    corrected = any(isinstance(a, mr.Correction) for a in match.history[last.before.step :])
    assert back.update(0, last.before.update(0).cursor).restart == corrected


@pytest.mark.clause("host.match.take-back")
@given(matches(most=2))
def test_a_seat_that_has_made_no_decision_has_nothing_to_take_back(match):
    deciders = {a.seat for a in match.history if match.manual_chance or a.seat is not mr.CHANCE}
    for seat in {*seats(match), mr.CHANCE} - deciders:
        assert refusal(match.take_back, seat).clause == "host.match.take-back"


@pytest.mark.clause("host.match.correction", "host.match.ticket", "host.match.update")
@reaches(**{p: lambda m, p=p: m.state.phase == p and corrections(m) for p in ("pick", "play")})
@reaches(again=lambda m: m.step and isinstance(m.history[-1], mr.Correction) and corrections(m))
@given(matches(most=2))
def test_a_correction_keeps_the_game_so_far_and_every_viewer_is_told(before):
    for changes in corrections(before)[:1]:
        match = before.correct(**changes)
        assert match.states()[: before.step + 2] == (*before.states(), edited(before, changes))
        for viewer in viewers(match.state):
            assert match.events(viewer, since=before.step)[0] == TOLD
        assert [is_stale(match, before), begins_again(match, before)] == [True, True]
        assert mr.loads(mr.dumps(match), mr.Match) == match


@pytest.mark.clause("host.match.correction")
@reaches(impossible=lambda match: not all(edited(match, each) for each in slips(match.state)))
@given(matches(most=1))
def test_a_referee_may_correct_to_any_possible_position_and_no_other(match):
    for changes in slips(match.state):
        if wanted := edited(match, changes):
            assert (match.correct(**changes) == match) == (wanted == match.state)
        else:
            with pytest.raises(mr.InvalidPositionError):
                match.correct(**changes)
