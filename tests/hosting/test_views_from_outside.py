"""`View.from_dict` takes what a game can show, and nothing else."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created, pocket, render, testing
from tests.kit import STARTS, both_games, play_on, rngs

VIEWS = {
    game.__name__.split(".")[1]: mr.Match.start(game.new_game(), seed=1).view(0).to_dict()
    for game in (pocket, created)
}


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("pocket", {"seat": 7}),
        ("pocket", {"turn": 2}),
        ("pocket", {"positions": ["z99", "e5"]}),
        ("pocket", {"positions": ["e5"]}),
        ("pocket", {"armies": [["tengu"], ["tengu"]]}),
        ("pocket", {"armies": [["nobody"], []]}),
        ("pocket", {"board_cards": {"d2": "tengu"}}),
        ("pocket", {"phase": "pick"}),
        ("pocket", {"phase": "over"}),
        ("pocket", {"to_act": [0, 1]}),
        ("pocket", {"legal_actions": ["1 move a1"]}),
        ("pocket", {"protected": [0]}),
        ("created", {"seat": "spectator"}),
        ("created", {"hand_sizes": [99, 3]}),
        ("created", {"hand_sizes": [4, -3]}),
        ("created", {"draw_pile_size": 10**9}),
        ("created", {"tables": []}),
        ("created", {"tables": [["mummy-head"], ["mummy-head"]]}),
        ("created", {"discards": ["wild"] * 3}),
        ("created", {"top_discard": "nobody"}),
        ("created", {"legal_actions": []}),
        ("created", {"resigned": [1]}),
    ],
    ids=str,
)
def test_a_view_that_no_game_can_have_is_refused(game, changes):
    with pytest.raises(mr.FormatError):
        mr.View.from_dict(VIEWS[game] | changes)


@both_games
@given(data=st.data(), rng=rngs)
def test_a_view_with_parts_of_another_is_refused_or_can_be_used(game, data, rng):
    one, other = (mr.view(data.draw(testing.states(STARTS[game])), 0).to_dict() for _ in "12")
    for key in one:
        for value in other[key], rng.choice([None, [], 0, 5, -1, [[]], [0, 0], [9]]):
            with suppress(mr.FormatError):
                view = mr.View.from_dict(one | {key: value})
                assert render.text(view)
                assert mr.view(mr.sample_state(view, rng), view.seat) == view


@both_games
@given(data=st.data(), rng=rngs, limit=st.integers(0, 9), manual=st.booleans())
def test_the_view_of_a_match_at_its_limit_is_possible(game, data, rng, limit, manual):
    match = mr.Match.start(data.draw(STARTS[game]), seed=0, max_actions=limit, manual_chance=manual)
    view = play_on(match, rng, 99).view(0)
    assert mr.View.from_dict(json.loads(json.dumps(view.to_dict()))) == view


@both_games
def test_a_view_that_lacks_a_field_is_refused(game):
    for key in VIEWS[game].keys() - {"game"}:
        with pytest.raises(mr.FormatError, match=f"{key} is missing"):
            mr.View.from_dict({name: value for name, value in VIEWS[game].items() if name != key})
