"""What a client can ask of its view alone, in every game and under all options."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import meets, met, rngs, steps, viewers
from tests.laws.games import NAMES, a_step_of_each_phase, conceivable, every_game, starts

pytestmark = pytest.mark.slow


@every_game
@given(data=st.data(), rng=rngs)
def test_why_illegal_from_a_view_is_what_the_state_says(game, data, rng):
    for state, _ in a_step_of_each_phase(data.draw(starts(game)), rng):
        tries = conceivable(state)
        for seat in {rng.randrange(state.players), *mr.to_act(state)} - {mr.CHANCE}:
            view, own = mr.view(state, seat), [a for a in tries if a.seat == seat]
            some = rng.sample(own, min(len(own), 12))
            for action in *some, *view.legal_actions[:2], mr.Resign(seat), "pass":
                ours, true = mr.why_illegal(view, action), mr.why_illegal(state, action)
                assert (ours and ours.to_dict()) == (true and true.to_dict())
                assert not true or None not in true.details.values()


@every_game
@given(data=st.data(), rng=rngs)
def test_a_view_answers_for_no_other_actor(game, data, rng):
    for state, action in a_step_of_each_phase(data.draw(starts(game)), rng)[:-1]:
        for viewer in set(viewers(state)) - {action.seat}:
            view = mr.view(state, viewer)
            assert mr.why_illegal(view, action).clause == "host.match.own-seat"
            with pytest.raises(mr.IllegalActionError, match="own-seat"):
                mr.preview(view, action)


@every_game
def test_a_preview_is_the_true_events_up_to_the_first_that_hangs_on_a_secret(game):
    @meets("whole", *["cut short"] * (game != "created"))
    @given(starts(game), rngs)
    def check(start, rng):
        played = [step for step in steps(start, rng, 300) if step[1].seat is not mr.CHANCE]
        picks = [step for step in played if isinstance(step[1], pocket.Pick)]
        for state, action in *rng.sample(played, min(len(played), 8)), *picks[:2]:
            view = mr.view(state, action.seat)
            for tried in action, mr.Resign(action.seat):
                foreseen, true = mr.preview(view, tried), mr.events(state, tried, tried.seat)
                assert foreseen == true[: len(foreseen)]
                rest = true[len(foreseen) :]
                if rest:
                    assert isinstance(rest[0], pocket.Fought | pocket.Shown)
                assert not any(isinstance(e, pocket.Fought | pocket.Shown) for e in foreseen)
                met("cut short" if rest else "whole")

    check()


def what_happens(state, action):
    """The parts of a choice, from what playing it does."""
    found = dict.fromkeys(["card", "target", "rival", "space", "territory"])
    for event in reversed(mr.events(state, action, action.seat)):
        match event:
            case pocket.Moved(_, _, space) | pocket.Protected(_, space):
                found["space"] = space
            case pocket.Collected(_, card):
                found["target"] = card
            case pocket.Gave(_, card, rival):
                found |= {"card": card, "rival": rival}
            case pocket.Took(_, card, rival) | created.Stole(_, card, rival):
                found |= {"target": card, "rival": rival}
            case pocket.Summoned(_, rival):
                found["rival"] = rival
            case pocket.Challenged(seat, rival, territory):
                on_start = state.positions[seat] == state.board.start
                found |= {"rival": rival, "territory": territory if on_start else None}
            case pocket.Picked(_, card) | created.Placed(_, card):
                found["card"] = card
            case created.Discarded(_, card, "hand"):
                found["card"] = card
    return found


@every_game
@given(data=st.data(), rng=rngs)
def test_choices_say_what_each_legal_action_is_about(game, data, rng):
    for state, _ in a_step_of_each_phase(data.draw(starts(game)), rng):
        for viewer in viewers(state):
            view, names = mr.view(state, viewer), NAMES[: state.players]
            choices = mr.choices(view, names)
            assert tuple(choice.action for choice in choices) == view.legal_actions
            assert choices == mr.choices(view)
            assert len({choice.label for choice in choices}) == len(choices)
            for choice in choices:
                sent = json.loads(json.dumps(choice.to_dict()))
                assert mr.parse_action(view, sent.pop("action")) == choice.action
                assert sent.pop("verb") == str(choice.action).split()[1]
                assert sent.pop("label") == mr.Narrator(view, names).say(choice)
                assert sent == what_happens(state, choice.action)
