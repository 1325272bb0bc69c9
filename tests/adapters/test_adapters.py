"""The encoding, PettingZoo and OpenSpiel, by those libraries' own tests."""

import pickle
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.test import api_test, render_test, seed_test

import monsterrules as mr
from monsterrules import adapters, created, pocket, testing
from tests.kit import SETUPS, STARTS, both_games, rngs, steps, viewers
from tests.worlds import twin

SMALL = {"pocket": pocket.new_game(3, card_count=6), "created": created.new_game(3)}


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
    assert len({encoding.observation(view).tobytes() for view in views}) == len(views)


@given(testing.pocket_options(), testing.created_options(), st.sampled_from("AB"))
def test_the_encoding_is_the_same_under_all_options(pocket_options, created_options, version):
    def numbers(state):
        encoding = adapters.Encoding(mr.view(state, 0))
        return encoding.layout, [encoding.action(id, 1) for id in range(encoding.action_count)]

    assert numbers(pocket.new_game(options=pocket_options)) == numbers(pocket.new_game())
    assert numbers(created.new_game(version=version, options=created_options)) == numbers(
        created.new_game()
    )


@both_games
@pytest.mark.filterwarnings("ignore::UserWarning")  # advice against dict observations
def test_pettingzoos_own_tests(game):
    def make(**render):
        return adapters.pettingzoo.env(SMALL[game], max_actions=300, **render)

    api_test(make(), num_cycles=400)
    seed_test(make, num_cycles=100)
    render_test(make)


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


@pytest.fixture
def pyspiel():
    module = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed on Windows")
    adapters.openspiel.register()
    return module


GAMES = [
    "monsterrules_pocket(max_actions=60)",
    "monsterrules_pocket(players=3,max_actions=60,tunnel_cost=1,start_space=attacker_chooses)",
    "monsterrules_created(max_actions=80)",
    "monsterrules_created(players=4,version=B,empty_pile=stalemate)",
]


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_random_sim_test(pyspiel, name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def advance(state, rng):
    odds = (
        state.chance_outcomes()
        if state.is_chance_node()
        else [(a, 1) for a in state.legal_actions()]
    )
    state.apply_action(rng.choices(*zip(*odds, strict=True))[0])


@both_games
def test_openspiels_ismcts_bot_plays_to_the_end(pyspiel, game):
    from open_spiel.python.algorithms import ismcts, mcts

    class Even(mcts.RandomRolloutEvaluator):
        def evaluate(self, state):  # a whole rollout for each step would take minutes
            return np.array(state.returns())

    spiel, rng = pyspiel.load_game(f"monsterrules_{game}"), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(spiel, Even(1, rng), 2.0, 4, random_state=rng)
    seeds, state = Random(0), spiel.new_initial_state()
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, seeds.random))
    while not state.is_terminal():
        advance(state, seeds) if state.is_chance_node() else state.apply_action(bot.step(state))
    assert state.match.outcome.reason != "limit"
    assert sum(state.returns()) == 0


@both_games
def test_a_resampled_state_keeps_its_players_information_and_nobody_elses(pyspiel, game):
    state, rng, differed = (
        pyspiel.load_game(f"monsterrules_{game}").new_initial_state(),
        Random(1),
        0,
    )
    for _ in range(120):
        advance(state, rng)
        if state.is_terminal():
            break
        assert state.returns() == [0, 0]
        sample = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(0.0, 1.0))
        for look in "information_state_string", "observation_string", "observation_tensor":
            assert getattr(sample, look)(0) == getattr(state, look)(0)
        assert sample.log(1) == state.log(mr.SPECTATOR)
        differed += sample.match.state != state.match.state
    assert differed > 20


def test_a_game_and_a_state_survive_pickle_and_clone(pyspiel):
    game = pickle.loads(pickle.dumps(pyspiel.load_game(GAMES[3])))
    state, rng = game.new_initial_state(), Random(0)
    for _ in range(20):
        advance(state, rng)
    assert (state.match.state.version, game.num_players()) == ("B", 4)
    assert state.clone().match is state.match
    assert str(pickle.loads(pickle.dumps(state))) == str(state)
    with pytest.raises(mr.InvalidSetupError, match="Option ties"):
        pyspiel.load_game("monsterrules_pocket(ties=duel)")
