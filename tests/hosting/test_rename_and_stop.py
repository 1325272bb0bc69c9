"""What a host of a long game needs: giving a seat to someone else, and abandoning the match."""

import pickle
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, formats
from tests.kit import play_on

START = mr.Match.start(created.new_game(), seed=1, names=["Ann", "Bob"])
MATCH = play_on(START, Random(0), 4)
REFEREED = mr.Match.start(created.new_game(), manual_chance=True)
ACTION = mr.legal_actions(MATCH.state)[0]
COPIES = [
    lambda match: mr.loads(mr.dumps(match), mr.Match),
    lambda match: formats.read_record(formats.write_record(match), seed=1),
    lambda match: pickle.loads(pickle.dumps(match)),
]


def test_renaming_changes_the_names_and_nothing_of_the_game():
    renamed = MATCH.rename(["Ann", "Robot"])
    assert (renamed.names, MATCH.names) == (("Ann", "Robot"), ("Ann", "Bob"))
    assert (renamed.history, renamed.ticket(0)) == (MATCH.history, MATCH.ticket(0))
    assert renamed.rename(["Ann", "Bob"]) == MATCH != renamed
    assert MATCH.rename(None).names is None


@pytest.mark.parametrize("copy", [lambda match: match, *COPIES])
@pytest.mark.parametrize("seen", [START, MATCH])
def test_after_a_renaming_each_client_starts_its_log_again_once(copy, seen):
    renamed = copy(MATCH.rename(["Ann", "Robot"]))
    for viewer in 0, 1, mr.SPECTATOR:
        update = renamed.update(viewer, seen.update(viewer).cursor)
        assert (update.restart, update.events) == (True, renamed.events(viewer))
        assert not renamed.update(viewer, update.cursor).restart


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "ann"], ["Ann", " "], "Ann"])
def test_bad_names_are_refused_as_at_the_start(names):
    with pytest.raises(mr.InvalidSetupError):
        MATCH.rename(names)


@pytest.mark.parametrize("copy", [lambda match: match, *COPIES])
def test_a_stopped_match_is_over_with_no_winner_and_stays_so(copy):
    stopped = copy(MATCH.stop())
    assert (stopped.outcome.winners, stopped.outcome.reason) == ((), mr.Reason.LIMIT)
    assert (stopped.to_act, stopped.view(0).legal_actions) == ((), ())
    assert stopped == MATCH.stop() == stopped.stop() != MATCH
    with pytest.raises(mr.IllegalActionError) as refused:
        stopped.play(ACTION, seat=ACTION.seat)
    assert refused.value.refusal.code == "host.at_limit"


def test_a_client_is_told_once_that_the_match_was_stopped():
    stopped = MATCH.stop()
    update = stopped.update(0, MATCH.update(0).cursor)
    assert (update.restart, [type(event) for event in update.events]) == (False, [mr.GameOver])
    assert stopped.update(0, update.cursor).events == ()
    assert stopped.events(0) == MATCH.events(0) + update.events


def test_a_match_that_is_over_keeps_its_result():
    won = MATCH.play(mr.Resign(0), seat=0)
    assert won.stop() == won
    assert won.stop().outcome.winners == (1,)


def test_a_referee_can_stop_a_match_while_chance_is_due():
    stopped = mr.Match.start(created.new_game(), manual_chance=True).stop()
    assert mr.loads(mr.dumps(stopped), mr.Match).to_act == ()


def test_going_back_undoes_a_stop_and_a_correction_does_not():
    stopped = MATCH.stop()
    assert stopped.take_back(0) == MATCH.take_back(0)
    assert stopped.rewind(0) == START
    assert stopped.correct(plays_left=2).outcome.reason is mr.Reason.LIMIT
    assert stopped.take_back(0).update(0, stopped.update(0).cursor).restart


@pytest.mark.parametrize("match", [START, MATCH, REFEREED])
def test_rewinding_undoes_a_stop_whether_or_not_anyone_has_decided(match):
    for step in 0, match.step:
        assert match.stop().rewind(step) == match.rewind(step)


@pytest.mark.parametrize("copy", [lambda match: match, *COPIES])
def test_a_stop_outlasts_a_correction_that_finishes_the_game(copy):
    table = [f"mummy-{slot}" for slot in created.SLOTS]
    ending = {"phase": "over", "reason": "monster_built"}
    won = copy(START.stop().correct(tables=[table, []], hands=[[], []], discards=[], **ending))
    assert won.outcome.winners == (0,)
    assert won.events(0)[-1] == mr.Corrected(clause="host.match.correction")
    with pytest.raises(mr.IllegalActionError, match="The game is over"):
        won.play(mr.Resign(0), seat=0)
    back = won.correct(tables=[table[1:], []], hands=[["wild"], []], phase="play", reason=None)
    assert (back.to_act, back.outcome.reason) == ((), mr.Reason.LIMIT)


@pytest.mark.parametrize("match", [START, MATCH, REFEREED])
def test_events_split_at_any_step_tell_of_the_stop_once(match):
    stopped = match.stop()
    assert isinstance(stopped.events(0)[-1], mr.GameOver)
    for step in range(match.step + 1):
        assert stopped.events(0, until=step) + stopped.events(0, since=step) == stopped.events(0)


def test_a_stopped_match_does_not_speak_of_a_limit_and_says_whose_each_score_is():
    stopped = START.play(created.Place(0, "zombie-head"), seat=0).stop()
    assert stopped.outcome.describe(stopped.names) == (
        "The match was stopped before the game ended. Nobody wins (scores 1 for Ann and 0 for Bob)."
    )
    assert mr.why_illegal(stopped.view(0), mr.Resign(0)).message == "The match has been stopped."


@pytest.mark.parametrize(
    ("names", "seats"),
    [
        (["Ann", " ", "Cy"], (1,)),
        (["Ann", "Bob", "C" * 81], (2,)),
        (["\x1b", "Bob", "Cy"], (0,)),
        (["Ann", "Bob", "ann"], (0, 2)),
        (["Ann"], ()),
    ],
)
def test_the_error_for_a_wrong_name_says_whose_it_is(names, seats):
    with pytest.raises(mr.InvalidSetupError) as caught:
        mr.Match.start(created.new_game(3), names=names)
    assert pickle.loads(pickle.dumps(caught.value)).seats == seats
