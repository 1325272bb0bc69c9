"""A match, with clients that misbehave."""

import copy
import json
import pickle
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, formats, pocket, testing
from tests.kit import SETUPS, both_games, play, play_on, refused, rngs, viewers


def in_battle(players=2):
    positions = dict.fromkeys(range(2), "a1")
    armies = {0: ["tengu", "roc"], 1: ["kraken", "ghoul"]}
    battle = pocket.Battle(0, 1, "ice")
    game = pocket.new_game(players)
    return pocket.edit(
        game, positions=positions, armies=armies, battle=battle, board_cards={"i9": "ogre"}
    )


def test_both_picks_may_arrive_in_either_order_with_tickets_taken_before():
    start = mr.Match.start(in_battle(), seed=1)
    picks = [pocket.Pick(0, "tengu"), pocket.Pick(1, "kraken")]
    ends = []
    for order in picks, picks[::-1]:
        match = start
        for pick in order:
            match = match.play(pick, seat=pick.seat, ticket=start.ticket(pick.seat))
        ends.append(match.state)
    assert ends[0] == ends[1]
    assert ends[0].phase == "field"


def test_a_double_click_plays_once_even_when_the_same_play_is_legal_again():
    state = created.edit(created.new_game(), hands={0: ["wild", "wild", "igor-head"]}, plays_left=2)
    match, discard = mr.Match.start(state), created.Discard(0, "wild")
    once = match.play(discard, seat=0, ticket=match.ticket(0))
    assert discard in once.view(0).legal_actions
    with pytest.raises(mr.StaleActionError):
        once.play(discard, seat=0, ticket=match.ticket(0))


def test_the_ticket_of_a_battle_that_was_called_off_is_stale():
    match = mr.Match.start(in_battle(3), seed=1)
    assert match.play(mr.Resign(2), seat=2).ticket(1) == match.ticket(1)
    assert match.play(mr.Resign(0), seat=0).ticket(1) != match.ticket(1)


@both_games
@given(data=st.data(), rng=rngs)
def test_a_client_that_reconnects_gets_just_the_events_that_it_missed(game, data, rng):
    early = data.draw(testing.matches(SETUPS[game], max_actions=20))
    late, viewer = play_on(early, rng, 10), rng.choice(viewers(early.state))
    missed = late.events(viewer, since=len(early.history))
    assert early.events(viewer) + missed == late.events(viewer)


@both_games
@given(data=st.data(), rng=rngs)
def test_rewinding_and_playing_the_same_brings_the_same_chance(game, data, rng):
    match = data.draw(testing.matches(SETUPS[game], max_actions=30))
    step = rng.randint(0, len(match.history))
    again = match.rewind(step)
    assert again.history[:step] == match.history[:step]
    assert all(action.seat is mr.CHANCE for action in again.history[step:])
    assert mr.CHANCE not in again.to_act
    for action in match.history[step:]:
        if action.seat is not mr.CHANCE:
            again = again.play(action, seat=action.seat)
    assert (again, hash(again)) == (match, hash(match))


@both_games
@given(data=st.data(), rng=rngs)
def test_anyone_still_in_may_resign_in_any_phase_and_the_match_goes_on(game, data, rng):
    match = data.draw(testing.matches(SETUPS[game], max_actions=60))
    for seat in range(match.state.players):
        if resigns := mr.suggest(match.view(seat), "resign"):
            after = match.play(resigns[0], seat=seat)
            assert bool(after.to_act) != bool(after.outcome)
            end = play_on(after, rng, 30)
            assert seat not in end.to_act
            assert not end.outcome or seat not in end.outcome.winners
        else:
            assert refused(match.state, mr.Resign(seat))


def test_numpy_integers_pass_for_every_number_and_come_out_as_ints():
    one, two = np.int64(1), np.uint8(2)
    options = pocket.Options(tunnel_cost=one)
    game = pocket.new_game(two, first=one, card_count=two, options=options, spinner=np.arange(1, 4))
    match = mr.Match.start(game, seed=np.int32(7), max_actions=np.int16(5))
    move = pocket.Move(one, np.str_(match.view(one).legal_actions[0].to))
    match = match.play(move, seat=one, ticket=np.int64(match.ticket(one)))
    assert type(move.seat) is int
    assert mr.loads(mr.dumps(match), mr.Match) == match
    json.dumps([match.view(one).to_dict(), *(e.to_dict() for e in match.events(one, since=one))])


@pytest.mark.parametrize(
    "seat", [True, np.True_, -1, 2, 0.0, "0", None, mr.CHANCE, pytest.param(10**5000, id="huge")]
)
def test_what_is_not_a_seat_sees_nothing_and_plays_nothing(seat):
    match = mr.Match.start(created.new_game())
    action = match.view(0).legal_actions[0]
    for attempt in match.view, match.events, lambda seat: match.play(action, seat=seat):
        with pytest.raises(mr.MonsterRulesError):
            attempt(seat)


def test_a_player_who_only_discards_is_stopped_by_the_limit_and_the_long_match_pickles():
    match = mr.Match.start(created.new_game(), seed=3, max_actions=10_000)
    while match.to_act:
        seat = match.to_act[0]
        match = match.play(created.Discard(seat, match.state.hands[seat][0]), seat=seat)
    assert (match.outcome.reason, match.outcome.winners) == ("limit", ())
    assert (match.max_actions, match.manual_chance) == (10_000, False)
    assert pickle.loads(pickle.dumps(match)) == copy.deepcopy(match) == copy.copy(match) == match
    assert mr.loads(mr.dumps(match), mr.Match).outcome == match.outcome


@both_games
def test_the_seed_is_random_by_default_and_in_nothing_that_is_shown(game):
    start = getattr(mr, game).new_game()
    seeds = {int(json.loads(mr.dumps(mr.Match.start(start)))["match"]["seed"]) for _ in range(9)}
    assert len(seeds) == 9
    assert max(seeds).bit_length() in range(120, 129)
    one = play_on(mr.Match.start(start, seed=max(seeds)), Random(0), 20)
    other = formats.read_record(formats.write_record(one), seed=5)

    def shown(match):
        with pytest.raises(mr.IllegalActionError) as caught:
            match.play(mr.Resign(0), seat=0, ticket=-1)
        seen = [(match.view(v), match.events(v)) for v in viewers(start)]
        return repr(match), str(match), seen, repr(caught.value), match.ticket(0)

    assert shown(one) == shown(other)
    assert one != other


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda m: mr.Match.start(m), "Expected a state"),
        (lambda m: mr.Match.start(m.state, seed="lucky"), "seed must be an integer"),
        (lambda m: mr.Match.start(m.state, seed=2**600), "at most 512 bits"),
        (lambda m: mr.Match.start(m.state, max_actions=-1), "max_actions"),
        (lambda m: mr.Match.start(m.state, manual_chance="no"), "manual_chance"),
        (lambda m: m.play("0 discard wild", seat=0), "parse_action"),
        (lambda m: m.play(mr.Resign(0), seat=0, ticket="0"), "A ticket is an int"),
        (lambda m: m.events(0)[0].describe({"Al", "Bo"}), "must list a name"),
        (lambda m: m.correct(self=1), "'self'"),
        (lambda m: m.rewind(999), "step must be a whole number from 0 to 8"),
        (lambda m: m.events(0, since=999), "since"),
        (lambda m: mr.legal_actions(m), "Expected a state"),
        (lambda m: mr.apply(m.view(0), mr.Resign(0)), "Expected a state"),
        (lambda m: mr.random_action(m.state, None), "rng must be a Random"),
        (lambda m: mr.random_action(play(m.state, "0 resign"), Random()), "game is over"),
        (lambda m: mr.sample_state(m.state, Random()), "view must be a View"),
        (lambda m: mr.sample_state(m.view(0), Random(), deck=pocket.DECK), "is for pocket"),
        (
            lambda m: mr.sample_state(mr.Match.start(m.state, max_actions=0).view(0), Random()),
            "has been stopped",
        ),
        (lambda m: m.events(0)[0].describe([]), "none for seat 0"),
    ],
)
def test_a_wrong_argument_names_its_cause(call, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause) as caught:
        call(mr.Match.start(created.new_game()))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_failing_property_reports_a_state_or_a_match_in_one_line():
    from hypothesis.vendor.pretty import pretty

    match = mr.Match.start(pocket.new_game())
    assert (pretty(match), pretty(match.state)) == (repr(match), repr(match.state))
