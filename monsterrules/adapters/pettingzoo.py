"""Both games as PettingZoo AEC environments. This needs the ``pettingzoo`` extra."""

from copy import deepcopy
from operator import attrgetter
from random import Random
from typing import ClassVar, Self

from monsterrules import api
from monsterrules.common.checks import check_int, check_one_of
from monsterrules.common.errors import InvalidSetupError, MonsterRulesError
from monsterrules.common.extras import needs
from monsterrules.common.seeds import to_seed
from monsterrules.core.actions import to_seat
from monsterrules.core.actors import SPECTATOR
from monsterrules.core.outcome import Reason
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match
from monsterrules.words.rulebook import implements

with needs("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper

    from monsterrules.adapters.encoding import Encoding, returns

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


@implements("host.match.limit")
def env(
    state: AnyState, max_actions: int | None = 2000, *, render_mode: str | None = None
) -> AECEnv:
    """Return an AEC environment whose every episode starts from this state.

    The agents are ``player_0`` and on. An observation is a dict of ``"observation"`` and an int8
    ``"action_mask"``. An illegal action raises `~monsterrules.IllegalActionError`, and changes
    nothing. ``env.unwrapped`` has the `~monsterrules.adapters.Encoding` as ``encoding``, and the
    `~monsterrules.Match` as ``match``. ``env.state()`` is every agent's observation, end to end.

    In the board game, a deck's secret ratings are the same in every episode, so an agent can learn
    them by heart, as a veteran does. To rule that out, start from ``pocket.DECK.unrated()``: chance
    then rates each card afresh when it fights.

    A copy, or a pickle, goes on with the episode at hand. It has generators of its own, so its
    later episodes are not the original's.

    :param max_actions: The players' actions after which an episode is truncated. Its last
        observations are then those of the position that it reached, as if it were going on.
    :param render_mode: "ansi" returns a spectator's text picture, and "human" prints it.
    :raises InvalidSetupError: If the game is over, or another argument is wrong.

    >>> env = mr.adapters.pettingzoo.env(pocket.new_game(deck=pocket.DECK.unrated()))
    >>> env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.last()
    >>> env.agent_selection, reward, terminated
    ('player_0', 0.0, False)
    >>> env.step(observation["action_mask"].argmax())

    Rules:
        - host.match.limit: When a match is stopped
    """
    return _FastOrderWrapper(_Environment(state, max_actions, render_mode))


class _FastOrderWrapper(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's checks, without its search for each attribute, which costs as much as a step."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> object:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: int | None) -> None:
        if not (self._has_reset and self.env.agents):
            return super().step(action)  # type: ignore[no-any-return]
        self._has_updated = True
        self.env.step(action)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __str__(self) -> str:
        return str(self.env)


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, object]] = {
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, state: AnyState, max_actions: int | None, render_mode: str | None) -> None:
        super().__init__()
        self.encoding = Encoding(api.view(state, SPECTATOR))
        if api.outcome(state):
            raise InvalidSetupError("An environment cannot start from a finished game.")
        if max_actions is not None:
            check_int(max_actions, "max_actions", InvalidSetupError, 1)
        if render_mode is not None:
            check_one_of(render_mode, _RENDER_MODES, "render_mode", InvalidSetupError)
        self.metadata = {**self.metadata, "name": f"monsterrules_{state.game}_v0"}  # type: ignore[misc]
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(state.players)]
        self._start, self._max_actions = state, max_actions
        self._make_generators()

    def _make_generators(self) -> None:
        """Make the generator of the episodes' seeds, and the spaces, which have one each."""
        encoding, self._seeds = self.encoding, Random()
        agents = self.possible_agents
        self.action_spaces = {agent: spaces.Discrete(encoding.action_count) for agent in agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
            )
            for agent in agents
        }
        self.state_space = spaces.Box(0, 1, (self._start.players * encoding.size,), np.float32)

    def __setstate__(self, attributes: dict[str, object]) -> None:
        # Vector environments are made by copying one, and must not all play the same games.
        self.__dict__.update(attributes)
        self._make_generators()

    def __copy__(self) -> Self:
        return deepcopy(self)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Space[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(to_seed(seed))
        self.match = Match.start(self._start, seed=self._seeds.getrandbits(128))
        self._actions_taken = 0
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._update_agents()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise MonsterRulesError(f"{agent} is still playing, and needs an action.")
        seat = self.possible_agents.index(agent)
        self.match = self.match.play(self.encoding.action(action, seat), seat=seat)
        self._actions_taken += 1
        self._update_agents()
        if self.render_mode == "human":
            self.render()

    def _update_agents(self) -> None:
        """Update the agents from the match. All stay to the end: a player who is out can win."""
        # The match has no limit of its own. That would stop it before chance could act, and
        # learners bootstrap from the next decision.
        if self._actions_taken == self._max_actions:
            self.match = self.match.stop()
        actors = self.match.to_act
        self.agent_selection: str = self.agents[to_seat(actors[0]) if actors else 0]
        if not actors and (outcome := self.match.outcome):
            truncated = outcome.reason is Reason.LIMIT
            self.rewards = dict(zip(self.agents, returns(outcome, len(self.agents)), strict=True))
            self.truncations = dict.fromkeys(self.agents, truncated)
            self.terminations = dict.fromkeys(self.agents, not truncated)
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[np.float32] | NDArray[np.int8]]:
        view = api.view(self.match.state, self.possible_agents.index(agent))
        mask = self.encoding.mask(view)
        if view.seat not in view.to_act[:1]:  # in a battle both may pick, but here they take turns
            mask.fill(0)
        return {"observation": self.encoding.observation(view), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        views = (api.view(self.match.state, seat) for seat in range(self._start.players))
        return np.concatenate([self.encoding.observation(view) for view in views])

    def render(self) -> str | None:
        picture = str(self.match.view(SPECTATOR))
        if self.render_mode == "human":
            print(picture)
        return picture if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
