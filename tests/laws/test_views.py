"""What holds of views and events in every game, under all options."""

import json
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import formats, render
from monsterrules.core.clauses import clauses_cited_by
from monsterrules.core.state import rules_of
from monsterrules.games import GAMES
from tests.kit import meets, met, rngs, steps, viewers
from tests.laws.client import Client
from tests.laws.games import (
    NAMES,
    a_step_of_each_phase,
    check_state,
    conceivable,
    every_game,
    starts,
    twin,
)

pytestmark = pytest.mark.slow


def all_that_is_sent(state, action, viewer):
    view, events = mr.view(state, viewer), mr.events(state, action, viewer) if action else ()
    tries = (
        [a for a in conceivable(state) if a.seat == viewer][::5]
        if viewer is not mr.SPECTATOR
        else []
    )
    refusals = [mr.why_illegal(state, action) for action in tries]
    match = mr.Match.start(state, manual_chance=True, names=NAMES[: state.players])
    first = match.update(viewer)
    later = match.play(action, seat=action.seat).update(viewer, first.cursor) if action else first
    return (
        [view, hash(view), repr(view), json.dumps(view.to_dict()), render.text(view)],
        [(event, repr(event), str(event), event.to_dict()) for event in events],
        [refusal and (refusal, refusal.to_dict()) for refusal in refusals],
        [(choice.to_dict(), mr.preview(view, choice.action)) for choice in mr.choices(view)[:6]],
        [first.to_dict(), later.to_dict()],
    )


@every_game
def test_worlds_that_differ_only_in_secrets_look_the_same(game):
    @meets(*rules_of(GAMES[game].state).phases, "the worlds differ")
    @given(starts(game), rngs)
    def check(start, rng):
        for state, action in a_step_of_each_phase(start, rng):
            met(state.phase)
            for viewer in viewers(state):
                other, its_action = twin(state, viewer, rng, action)
                met(other != state and "the worlds differ")
                assert all_that_is_sent(other, its_action, viewer) == all_that_is_sent(
                    state, action, viewer
                )

    check()


@every_game
@given(data=st.data(), rng=rngs)
def test_events_explain_every_change_of_a_view(game, data, rng):
    start = data.draw(starts(game))
    viewer = rng.choice(viewers(start))
    client = Client(mr.view(start, viewer))
    for state, action in steps(start, rng, 300, resigning=0.005):
        events, view = mr.events(state, action, viewer), mr.view(mr.apply(state, action), viewer)
        assert events or view == mr.view(state, viewer)
        assert all(event.clause in clauses_cited_by(type(event)) for event in events)
        for event in events:
            client.hear(event)
        assert client.facts() == Client(view).facts()


@every_game
@given(data=st.data(), rng=rngs)
def test_views_and_events_survive_json_and_pickle(game, data, rng):
    def through_json(value):
        assert json.loads(json.dumps(value.to_dict())) == value.to_dict()
        return json.loads(json.dumps(value.to_dict()))

    for state, action in a_step_of_each_phase(data.draw(starts(game)), rng):
        viewer = rng.choice(viewers(state))
        view = mr.view(state, viewer)
        for value in view, *(mr.events(state, action, viewer) if action else ()):
            base = mr.View if value is view else mr.Event
            for same in (
                type(value).from_dict(through_json(value)),
                base.from_dict(through_json(value)),
            ):
                assert (same, hash(same), same.to_dict()) == (value, hash(value), value.to_dict())
            assert pickle.loads(pickle.dumps(value)) == value
            assert value is view or value.describe(NAMES).endswith(".")


@every_game
@given(data=st.data(), rng=rngs)
def test_a_sampled_state_has_exactly_the_view_and_can_be_played_on(game, data, rng):
    for state, _ in a_step_of_each_phase(data.draw(starts(game)), rng):
        viewer = rng.choice(viewers(state))
        sample = mr.sample_state(mr.view(state, viewer), rng)
        assert mr.view(sample, viewer).to_dict() == mr.view(state, viewer).to_dict()
        for reached, _ in steps(sample, rng, 5):
            check_state(reached)


@every_game
@given(data=st.data(), rng=rngs)
def test_a_view_agrees_with_its_state(game, data, rng):
    for state, _ in a_step_of_each_phase(data.draw(starts(game)), rng):
        viewer = rng.choice(viewers(state))
        view = mr.view(state, viewer)
        for name in attrs.fields_dict(type(view)).keys() & set(dir(state)) - {"battle"}:
            assert getattr(view, name) == getattr(state, name)
        assert (view.seat, view.to_act, view.outcome) == (
            viewer,
            mr.to_act(state),
            mr.outcome(state),
        )
        assert view.legal_actions == tuple(a for a in mr.legal_actions(state) if a.seat == viewer)


@every_game
@given(data=st.data(), rng=rngs)
def test_a_state_of_any_phase_survives_a_save_and_a_record(game, data, rng):
    for state, _ in a_step_of_each_phase(data.draw(starts(game)), rng):
        loaded = mr.loads(mr.dumps(state), type(state))
        assert (loaded, mr.view(loaded, 0).to_dict()) == (state, mr.view(state, 0).to_dict())
        record = formats.write_record(mr.Match.start(state, manual_chance=True))
        assert formats.read_record(record).state == state
