"""The PettingZoo environment, by that library's own tests and ours."""

import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state as state_test
from pettingzoo.test.state_test import test_state_space as state_space_test
from pettingzoo.utils import TerminateIllegalWrapper

import monsterrules as mr
from monsterrules import adapters, created, pocket
from tests.kit import both_games

UNKNOWN = pocket.DECK.unrated()
SMALL = {"pocket": pocket.new_game(3, card_count=6), "created": created.new_game(3)}
HOUSE_RULES = [
    pocket.new_game(card_count=6, deck=UNKNOWN, options=pocket.Options(empty_trade="spin_again")),
    created.new_game(hand_size=7),
]


@pytest.mark.parametrize("start", [*SMALL.values(), *HOUSE_RULES], ids=repr)
@pytest.mark.filterwarnings("ignore::UserWarning")  # advice against dict observations
def test_pettingzoos_own_tests(start):
    def make(**render):
        return adapters.pettingzoo.env(start, max_actions=300, **render)

    api_test(make(), num_cycles=400)
    seed_test(make, num_cycles=100)
    render_test(make)
    state_space_test(make())
    # That test plays without regard to the mask.
    state_test(TerminateIllegalWrapper(make(), illegal_reward=-1), num_cycles=5)


def episode(env, seed):
    rng, paid = Random(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        assert observation["action_mask"].dtype == np.int8
        if terminated or truncated:
            paid[agent] = reward, terminated, truncated
            env.step(None)
        else:
            assert (reward, paid) == (0, {})
            env.step(rng.choice(observation["action_mask"].nonzero()[0]))
    return [paid[agent] for agent in env.possible_agents]


def test_a_player_who_is_out_gets_its_winning_reward_once_at_the_end():
    options = pocket.Options(ties="last_victor")
    state = pocket.edit(
        pocket.new_game(3, options=options),
        positions={2: None},
        armies=[["roc"], ["ogre"], []],
        victory_piles={2: ["tengu", "ghoul", "witch", "mummy"]},
    )
    env = adapters.pettingzoo.env(state)
    for seed in 1, 2:
        assert episode(env, seed) == [(-0.5, True, False), (-0.5, True, False), (1, True, False)]
        assert env.unwrapped.match.state.options == options


def test_the_limit_truncates_and_an_illegal_id_changes_nothing():
    env = adapters.pettingzoo.env(SMALL["created"], max_actions=4)
    assert episode(env, 0) == [(0, False, True)] * 3
    env.reset(seed=0)
    before = env.unwrapped.match
    for id in env.last()[0]["action_mask"].argmin(), 10**6, None:
        with pytest.raises(mr.MonsterRulesError):
            env.step(id)
    assert env.unwrapped.match is before


@both_games
@pytest.mark.parametrize("limit", [1, 3, 8])
def test_at_the_limit_each_agent_observes_the_game_as_if_it_were_going_on(game, limit):
    cut, whole = (adapters.pettingzoo.env(SMALL[game], most) for most in (limit, None))
    for env in cut, whole:
        env.reset(seed=2)
        for _ in range(limit):
            env.step(env.last()[0]["action_mask"].argmax())
    assert all(cut.truncations.values())
    assert cut.unwrapped.match.outcome.reason == "limit"
    assert whole.last()[0]["action_mask"].any()
    assert (cut.state() == whole.state()).all()
    for agent in whole.agents:
        for part in "observation", "action_mask":
            assert (cut.observe(agent)[part] == whole.observe(agent)[part]).all()


def test_an_unrated_deck_is_rated_afresh_in_each_episode():
    env, ratings = adapters.pettingzoo.env(pocket.new_game(deck=UNKNOWN, card_count=8)), {}
    for seed in range(4):
        episode(env, seed)
        for action in env.unwrapped.match.history:
            if isinstance(action, pocket.Rate):
                ratings.setdefault(action.card, set()).add(action.rating)
        env.reset()
        assert env.unwrapped.match.state.deck == UNKNOWN
    assert any(len(given) > 1 for given in ratings.values())


def test_the_state_is_every_agents_observation_and_so_holds_every_hand():
    env = adapters.pettingzoo.env(SMALL["created"])
    env.reset(seed=3)
    assert env.state_space.contains(env.state())
    encoding, hands = env.unwrapped.encoding, env.unwrapped.match.state.hands
    names = list(dict.fromkeys(created.Deck().cards))
    for observation, hand in zip(env.state().reshape(3, -1), hands, strict=True):
        assert {names[at] for at in encoding.parts(observation)["hand"].nonzero()[0]} == set(hand)


@both_games
@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_finishes_the_episode_and_then_plays_games_of_its_own(game, copied):
    def next_games(env):
        env.reset()
        return env.unwrapped.match.history, [
            env.action_space("player_0").sample() for _ in range(20)
        ]

    def seeded():
        env = adapters.pettingzoo.env(SMALL[game])
        env.reset(seed=1)
        env.action_space("player_0").seed(1)
        return env

    env = seeded()
    one, other, before = copied(env), copied(env), env.unwrapped.match
    action = env.last()[0]["action_mask"].argmax()
    one.step(action)
    assert env.unwrapped.match is before
    env.step(action)
    assert one.unwrapped.match == env.unwrapped.match
    played = [next_games(each) for each in (one, other, env)]
    assert played[-1] == next_games(seeded())
    assert len({history for history, _ in played}) == len({str(ids) for _, ids in played}) == 3


def test_nothing_is_given_before_the_first_reset():
    env = adapters.pettingzoo.env(SMALL["created"])
    assert str(env) == "monsterrules_created_v0"
    for ask in env.last, lambda: env.agents, lambda: env.agent_selection:
        with pytest.raises(AttributeError, match="before reset"):
            ask()
