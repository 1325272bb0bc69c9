"""Actions as ids, and views as arrays."""

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import adapters, created, pocket, testing
from tests.kit import SETUPS, STARTS, both_games, play, rngs, steps, viewers
from tests.worlds import twin


@both_games
@given(data=st.data(), rng=rngs)
def test_the_encoding_round_trips_actions_and_keeps_secrets(game, data, rng):
    state = data.draw(testing.states(STARTS[game]))
    encoding = adapters.Encoding(mr.view(state, mr.SPECTATOR))
    for action in mr.legal_actions(state):
        assert encoding.action(encoding.action_id(action), action.seat) == action
    for viewer in viewers(state):
        view, other = mr.view(state, viewer), mr.view(twin(state, viewer, rng)[0], viewer)
        observation, mask = encoding.observation(view), encoding.mask(view)
        assert 0 <= observation.min() <= observation.max() <= 1
        assert {encoding.action(id, viewer) for id in mask.nonzero()[0]} == set(view.legal_actions)
        assert (observation == adapters.Encoding(other).observation(other)).all()
        assert (mask == encoding.mask(other)).all()


@both_games
@given(data=st.data(), rng=rngs)
def test_views_that_differ_have_observations_that_differ(game, data, rng):
    start = data.draw(SETUPS[game])
    encoding = adapters.Encoding(mr.view(start, 0))
    views = {mr.view(state, 0) for state, _ in steps(start, rng, 100)}
    if game == "created":  # which discard lies on top bears on no rule, and is not observed
        views = {attrs.evolve(view, top_discard=None) for view in views}
    assert len({encoding.observation(view).tobytes() for view in views}) == len(views)


@given(
    testing.pocket_options(), testing.created_options(), st.sampled_from("AB"), st.integers(1, 10)
)
def test_the_encoding_is_the_same_under_all_options(pocket_options, created_options, version, hand):
    def numbers(state):
        encoding = adapters.Encoding(mr.view(state, 0))
        return encoding.layout, [encoding.action(id, 1) for id in range(encoding.action_count)]

    assert numbers(pocket.new_game(options=pocket_options)) == numbers(pocket.new_game())
    assert numbers(
        created.new_game(version=version, hand_size=hand, options=created_options)
    ) == numbers(created.new_game())


def test_a_battle_that_waits_for_ratings_shows_both_picks_and_what_chance_has_given():
    unknown = pocket.Deck(pocket.Card(card.title, *[None] * 4) for card in pocket.DECK)
    start = pocket.new_game(deck=unknown)
    encoding, names = adapters.Encoding(mr.view(start, 0)), sorted(mr.view(start, 0).titles)
    state = pocket.edit(start, armies=[["roc"], ["ogre"]], positions=["a1", "a2"], spin=1)
    state = play(state, "0 move a2", "0 challenge 1", "0 pick roc", "1 pick ogre")

    def marked(state, part):
        numbers = encoding.parts(encoding.observation(mr.view(state, mr.SPECTATOR)))[part]
        return {name: row.tolist() for name, row in zip(names, numbers, strict=True) if row.any()}

    ids = [encoding.action_id(action) for action in mr.legal_actions(state)]
    assert [encoding.action(id, mr.CHANCE) for id in ids] == list(mr.legal_actions(state))
    assert (marked(state, "pick"), marked(state, "revealed")) == ({"roc": 1, "ogre": 0.5}, {})
    state = play(state, "chance rate roc strong")
    assert marked(state, "pick") == {"roc": 0.5, "ogre": 1}
    assert marked(state, "revealed") == {"roc": [0, 0, 0.75, 0]}
    state = play(state, "chance rate ogre weak")
    assert marked(state, "revealed") == {"roc": [0, 0, 0.75, 0], "ogre": [0, 0, 0.25, 0]}


def test_every_number_of_plays_that_free_scientists_give_is_observed():
    game = created.new_game(options=created.Options(scientist_cost=0))
    encoding = adapters.Encoding(mr.view(game, 0))
    states = [created.edit(game, hands={0: ["wild"]}, plays_left=n) for n in range(1, 10)]
    assert len({encoding.observation(mr.view(state, 0)).tobytes() for state in states}) == 9


def test_what_belongs_to_another_set_up_is_refused():
    encoding = adapters.Encoding(mr.view(created.new_game(2), 0))
    for action in mr.Resign(0), created.Place(2, "mummy-head"), pocket.Pass(0), "0 scientist", []:
        with pytest.raises(mr.MonsterRulesError, match="has no id"):
            encoding.action_id(action)
    board_game = mr.Match.start(pocket.new_game(), seed=1)
    for view in board_game.view(board_game.to_act[0]), None:
        for encode in encoding.mask, encoding.observation:
            with pytest.raises(mr.MonsterRulesError, match="not a view of this"):
                encode(view)
    with pytest.raises(mr.MonsterRulesError, match="not a view of this"):
        encoding.observation(mr.view(created.new_game(3), 0))
