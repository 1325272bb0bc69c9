"""What holds of actions and states in every game, under all options."""

import copy
import os
import pickle
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, testing
from tests.kit import ROOT, rngs, steps
from tests.laws.games import NAMES, check_state, check_step, conceivable, every_game, starts


def facts(state):
    """Every public property. Their values are immutable, so this is a snapshot."""
    return [getattr(state, name) for name in dir(state) if not name.startswith("_")]


def a_state(data, game):
    return data.draw(testing.states(starts(game)))


@every_game
@given(data=st.data())
def test_apply_accepts_exactly_the_listed_actions_and_resign(game, data):
    state = a_state(data, game)
    listed, accepted = mr.legal_actions(state), set()
    for action in conceivable(state):
        if refusal := mr.why_illegal(state, action):
            with pytest.raises(mr.IllegalActionError) as caught:
                mr.apply(state, action)
            assert caught.value.refusal == refusal
            assert mr.clause(refusal.clause).id.startswith(game)
        else:
            check_step(state, action, mr.apply(state, action))
            accepted.add(action)
    assert accepted == set(listed)
    assert not any(isinstance(action, mr.Resign) for action in listed)
    out = {seat for seat, space in enumerate(getattr(state, "positions", ())) if not space}
    may_resign = set(range(state.players)) - set(state.resigned) - out
    resigners = {seat for seat in range(8) if not mr.why_illegal(state, mr.Resign(seat))}
    assert resigners == (set() if state.phase in ("setup", "over") else may_resign)


@every_game
@given(data=st.data(), rng=rngs)
def test_every_step_of_a_game_keeps_the_laws(game, data, rng):
    for state, action in steps(data.draw(starts(game)), rng, resigning=0.005):
        listed, odds, frozen = mr.legal_actions(state), mr.probabilities(state), facts(state)
        assert isinstance(listed, tuple)
        assert len(set(listed)) == len(listed)
        assert {a.seat for a in listed} == set(mr.to_act(state))
        by_chance = mr.to_act(state) == (mr.CHANCE,)
        assert tuple(odds) == (listed if by_chance else ())
        assert sum(odds.values()) == by_chance
        assert all(isinstance(p, Fraction) and p > 0 for p in odds.values())
        after = mr.apply(state, action)
        check_step(state, action, after)
        check_state(after)
        assert facts(state) == frozen
        if facts(after) == frozen:
            assert isinstance(mr.events(state, action, 0)[-1], pocket.SpinsAgain)


@every_game
@given(data=st.data())
def test_states_are_frozen_values(game, data):
    state = a_state(data, game)
    assert len(pickle.dumps(state)) < 20_000
    edit = getattr(mr, state.game).edit
    for same in (
        pickle.loads(pickle.dumps(state)),
        copy.copy(state),
        copy.deepcopy(state),
        edit(state),
    ):
        assert (same, hash(same), repr(same), str(same)) == (
            state,
            hash(state),
            repr(state),
            str(state),
        )
        assert mr.legal_actions(same) == mr.legal_actions(state)
    for name in "turn", "phase", "anything":
        with pytest.raises(AttributeError):
            setattr(state, name, 0)


@every_game
@given(data=st.data())
def test_notation_round_trips_and_forgives_case_and_spacing(game, data):
    state = a_state(data, game)
    for action in *mr.legal_actions(state), *conceivable(state)[::23], mr.Resign(1):
        assert mr.parse_action(state, str(action)) == action
        assert (
            mr.parse_action(mr.view(state, 0), f" {action}\n".upper().replace(" ", " \t")) == action
        )
        assert pickle.loads(pickle.dumps(action)) == action


@every_game
@given(data=st.data())
def test_suggest_finds_each_action_from_its_notation_or_its_label(game, data):
    state = a_state(data, game)
    for seat in set(mr.to_act(state)) - {mr.CHANCE}:
        view = mr.view(state, seat)
        for action in view.legal_actions[:8]:
            assert mr.suggest(view, str(action)) == mr.suggest(view, str(action)[2:]) == (action,)
            names = NAMES[: state.players]
            assert mr.suggest(view, action.describe(names), names=names) == (action,)


@pytest.mark.parametrize(
    "state", [created.new_game(), pocket.edit(pocket.new_game(spinner=[1, 1, 1, 2]), turn=0)]
)
def test_random_action_follows_the_probabilities(state):
    rng = Random(0)
    counts = Counter(mr.random_action(state, rng) for _ in range(20_000))
    for action, odds in mr.probabilities(state).items():
        assert counts[action] / 20_000 == pytest.approx(float(odds), abs=0.01)


@pytest.mark.slow
def test_the_order_of_actions_and_events_does_not_depend_on_the_hash_seed():
    script = """
import hashlib, random, attrs, typing, monsterrules as mr
rng, digest = random.Random(0), hashlib.sha256()
for game in [mr.pocket, mr.created] * 6:
    options = {f.name: rng.choice(typing.get_args(f.type)) for f in attrs.fields(game.Options)}
    state = game.new_game(4, options=game.Options(**options))
    for _ in range(400):
        if mr.outcome(state):
            break
        action = mr.random_action(state, rng)
        digest.update(repr((mr.legal_actions(state), mr.events(state, action, 0))).encode())
        state = mr.apply(state, action)
    digest.update(mr.dumps(state).encode())
print(digest.hexdigest())
"""
    runs = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, cwd=ROOT
        )
        for seed in "012"
    )
    assert len(set(runs)) == 1
