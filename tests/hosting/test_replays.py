"""Stepping through a match: its states, and the events of a part of its history."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import play_on

MATCHES = [
    play_on(mr.Match.start(pocket.new_game(3), seed=1), Random(0), 20),
    play_on(mr.Match.start(created.new_game(), seed=1), Random(0), 5).correct(turn=0, plays_left=2),
    play_on(mr.Match.start(created.new_game(), seed=1, max_actions=4), Random(0), 4),
    play_on(mr.Match.start(created.new_game(), seed=1), Random(0), 3).stop(),
    mr.Match.start(created.new_game(), manual_chance=True),
]


@pytest.mark.parametrize("match", MATCHES)
def test_each_state_is_the_one_before_its_action_and_the_last_is_the_present(match):
    *before, last = match.states()
    after = [mr.apply(*step) for step in zip(before, match.history, strict=True)]
    assert (after, last) == (list(match.states()[1:]), match.state)


def test_the_first_state_is_the_one_before_the_deal():
    assert MATCHES[0].states()[0] == pocket.new_game(3) != MATCHES[0].rewind(0).state


@pytest.mark.parametrize("match", MATCHES)
def test_the_events_of_single_steps_add_up_to_those_of_the_match(match):
    steps = [match.events(1, since=i, until=i + 1) for i in range(match.step)]
    assert sum(steps, ()) == match.events(1) == match.events(1, until=match.step)


@pytest.mark.parametrize("match", MATCHES[:4])
def test_an_empty_range_has_no_events(match):
    for since, until in (0, 0), (3, 3), (3, 1), (match.step, match.step), (match.step, 0):
        assert match.events(0, since=since, until=until) == ()


@pytest.mark.parametrize("until", [-1, 10**6, "3", 2.5, True])
def test_an_until_outside_the_history_is_refused(until):
    with pytest.raises(mr.MonsterRulesError, match="until must be"):
        MATCHES[0].events(0, until=until)


@pytest.mark.parametrize("changes", ["", "[1]", "{", None])
def test_a_correction_that_was_built_wrongly_is_a_clear_error(changes):
    with pytest.raises(mr.FormatError, match="A correction is an object in JSON"):
        mr.apply(created.new_game(), mr.Correction(changes))
