"""Cursors, take-backs and corrections, at their edges. The laws play them at random."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, formats, pocket
from monsterrules.common.limits import MAX_CORRECTIONS
from tests.kit import play_on

START = mr.Match.start(created.new_game(), seed=1, names=["Ann", "Bob"])
LATER = play_on(START, Random(0), 6)


def test_a_client_that_is_up_to_date_is_told_nothing_twice():
    stopped = play_on(mr.Match.start(created.new_game(), seed=1, max_actions=0), Random(0), 1)
    for match in LATER, stopped:
        first = match.update(0)
        again = match.update(0, first.cursor)
        assert (first.restart, first.events) == (False, match.events(0))
        assert (again.restart, again.events, again.cursor) == (False, (), first.cursor)


def test_a_cursor_from_before_an_undo_goes_on_and_one_from_after_it_restarts():
    undone = LATER.take_back(0)
    assert not undone.update(1, START.update(1).cursor).restart
    update = undone.update(1, LATER.update(1).cursor)
    assert (update.restart, update.events) == (True, undone.events(1))


@pytest.mark.parametrize(
    "other",
    [
        play_on(mr.Match.start(created.new_game(), seed=2), Random(0), 3),
        play_on(LATER, Random(0), 3),
        LATER.take_back(0),
    ],
    ids=["another match", "a step that was rewound", "a take-back that was lost"],
)
def test_a_cursor_that_this_match_never_gave_restarts(other):
    assert LATER.update(0, other.update(0).cursor).restart


@pytest.mark.parametrize("since", [3, "", "1.2", "0.1.zzzzzzzzzzzz", b"0.0.000000000000"])
def test_what_is_no_cursor_is_refused(since):
    with pytest.raises(mr.MonsterRulesError, match="since must be the cursor of an update"):
        LATER.update(0, since)


def test_a_spectator_has_no_ticket_and_no_choices():
    update = LATER.update(mr.SPECTATOR)
    assert (update.ticket, update.choices, update.names) == (None, (), ("Ann", "Bob"))


def test_a_correction_is_told_without_its_secrets_and_cannot_be_played():
    corrected = START.correct(hands={1: ["wild", "mummy-head"]}, draw_pile=["igor-body"])
    assert corrected.state.hands[1] == ("mummy-head", "wild")
    assert corrected.events(0, since=START.step) == (mr.Corrected(clause="host.match.correction"),)
    for seat in 0, mr.CHANCE:
        with pytest.raises(mr.IllegalActionError, match="well-formed"):
            START.play(corrected.history[-1], seat=seat)


def test_corrections_have_a_limit_that_a_record_keeps_too():
    match = START
    for count in range(MAX_CORRECTIONS):
        match = match.correct(turn=(count + 1) % 2)
    with pytest.raises(mr.InvalidPositionError, match=f"limit of {MAX_CORRECTIONS} corrections"):
        match.correct(turn=1 - match.state.turn)
    with pytest.raises(mr.FormatError, match="corrections"):
        formats.read_record(f"{formats.write_record(match)}{match.history[-2]}")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ann"], "2 players need 2 names"),
        ("AB", "must be a list"),
        (["Ann", None], "Seat 1's name must be text"),
        (["Ann", "B" * 81], "at most 80"),
        (["Ann", " \t"], "Seat 1's name is blank"),
        (["\u200b\u3164", "Bob"], "Seat 0's name is blank"),
        (["Ann", "B\x1b[2J"], "not text"),
        (["Ann Lee", " ann  LEE"], "the same name"),
        (["Zoë", "Zoe\u0308"], "the same name"),
    ],
)
def test_names_that_could_mislead_are_refused(names, cause):
    with pytest.raises(mr.InvalidSetupError, match=cause):
        mr.Match.start(pocket.new_game(), names=names)


@pytest.mark.parametrize("name", ["A, B", "#1", "[Bob]", "x: y", "'Él' – «z»", "> 1. Bob.", "👾"])  # noqa: RUF001
def test_any_name_survives_a_save_and_a_record(name):
    match = mr.Match.start(created.new_game(), seed=1, names=[name, "Ann"])
    assert formats.read_record(formats.write_record(match)).names == (name, "Ann")
    assert mr.loads(mr.dumps(match), mr.Match).names == (name, "Ann")


def test_a_cursor_from_before_a_rewind_is_not_believed_just_because_the_view_is_equal():
    hands = [["mummy-head", "mummy-body", "mad-scientist"], ["wild"]]
    state = created.edit(created.new_game(), hands=hands, plays_left=3)
    start, head, body = mr.Match.start(state, seed=1), "mummy-head", "mummy-body"
    one = start.play(created.Place(0, head), seat=0).play(created.Place(0, body), seat=0)
    other = one.rewind(0).play(created.Place(0, body), seat=0).play(created.Place(0, head), seat=0)
    assert one.view(1) == other.view(1)
    update = other.update(1, one.update(1).cursor)
    assert (update.restart, update.events) == (True, other.events(1))


@pytest.mark.parametrize("match", [LATER, LATER.take_back(0), LATER.take_back(0).take_back(1)])
def test_a_ticket_that_a_correction_called_off_stays_stale_through_a_record(match):
    corrected = match.correct(plays_left=2)
    again = formats.read_record(formats.write_record(corrected))
    action = mr.legal_actions(again.state)[0]
    with pytest.raises(mr.StaleActionError):
        again.play(action, seat=action.seat, ticket=match.ticket(action.seat))
