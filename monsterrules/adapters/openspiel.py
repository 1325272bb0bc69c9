"""Both games in OpenSpiel. This needs the ``openspiel`` extra."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, cast

from attrs import asdict

from monsterrules import api, created, pocket
from monsterrules.core.actors import CHANCE, SPECTATOR, Viewer
from monsterrules.core.errors import InvalidSetupError
from monsterrules.core.extras import needs
from monsterrules.core.rulebook import implements
from monsterrules.core.state import AnyState
from monsterrules.core.values import whole
from monsterrules.formats.positions import write_position
from monsterrules.match import Match

with needs("openspiel"):
    import numpy as np
    import pyspiel

    from monsterrules.adapters.encoding import Encoding, returns

__all__ = ["register"]

_PACKAGES: dict[str, Any] = {"pocket": pocket, "created": created}
_FIXED = ("options", "board", "spinner", "titles", "leaders", "deck", "version", "legal_actions")


@implements("host.match.limit")
def register() -> None:
    """Make ``monsterrules_pocket`` and ``monsterrules_created`` known to ``pyspiel.load_game``.

    Their parameters are ``players``, each option, ``max_actions`` (the horizon, in players'
    actions) and, for created, ``version``. It is safe to call twice.
    """
    for kind in _PocketGame, _CreatedGame:
        pyspiel.register_game(kind.TYPE, kind)


def _game_type(name: str, title: str, most_players: int, **parameters: str) -> Any:
    return pyspiel.GameType(
        short_name=f"monsterrules_{name}",
        long_name=title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=most_players,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, "max_actions": 2000, **parameters}
        | asdict(_PACKAGES[name].Options()),
    )


@lru_cache(maxsize=16)
def _opening(name: str, **parameters: Any) -> tuple[Match[Any], Encoding]:
    limit = whole(parameters.pop("max_actions"), "max_actions", InvalidSetupError, 1)
    setup = {key: parameters.pop(key) for key in ("players", "version") if key in parameters}
    state = _PACKAGES[name].new_game(**setup, options=_PACKAGES[name].Options(**parameters))
    return _host(state, limit), _encoding_for(name, state.players)


def _host(state: AnyState, limit: int) -> Match[Any]:
    return Match.start(state, seed=0, max_actions=limit, manual_chance=True)


class _Game(pyspiel.Game):  # type: ignore[misc]
    NAME: ClassVar[str]
    TYPE: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = self.TYPE.parameter_specification | (params or {})
        match, encoding = _opening(self.NAME, **params)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count,
            max_chance_outcomes=encoding.chance_count,
            num_players=match.state.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=params["max_actions"],
        )
        super().__init__(self.TYPE, info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle would lose the Python half, and need the game to be registered.
        return type(self), (self.get_parameters(),)

    def opening(self) -> tuple[Match[Any], Encoding]:
        return _opening(self.NAME, **self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(100 + 10 * self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves out the type when it has none
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise InvalidSetupError("These games' observers take no parameters.")
        return _Observer(
            self.opening()[1], iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        )


class _PocketGame(_Game):
    NAME, TYPE = "pocket", _game_type("pocket", "Monster in My Pocket", 4)


class _CreatedGame(_Game):
    NAME, TYPE = "created", _game_type("created", "I've Created a Monster", 6, version="A")


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep-copying its attributes. A match copies as itself."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.match = game.opening()[0]
        self._heard: dict[Viewer, tuple[int, str]] = {}  # each log, and the step it is good to

    def _encoding(self) -> Encoding:
        return _encoding_for(self.match.state.game, self.match.state.players)

    def current_player(self) -> int:
        actors = self.match.to_act
        if not actors:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if actors[0] is CHANCE else actors[0]

    def is_terminal(self) -> bool:
        return not self.match.to_act

    def _legal_actions(self, player: int) -> list[int]:
        actions = api.legal_actions(self.match.state)
        return sorted(map(self._encoding().action_id, (a for a in actions if a.seat == player)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        odds, encoding = api.probabilities(self.match.state), self._encoding()
        return sorted((encoding.action_id(action), float(p)) for action, p in odds.items())

    def _apply_action(self, action: int) -> None:
        actor = self.match.to_act[0]
        self.match = self.match.play(self._encoding().action(action, actor), seat=actor)

    def _action_to_string(self, player: int, action: int) -> str:
        actor = CHANCE if player == pyspiel.PlayerId.CHANCE else player
        return str(self._encoding().action(action, actor))

    def returns(self) -> list[float]:
        return returns(self.match.outcome, self.match.state.players)

    def log(self, viewer: Viewer) -> str:
        """All that a viewer has seen happen."""
        since, text = self._heard.get(viewer, (0, ""))
        text += "".join(f"{event}\n" for event in self.match.events(viewer, since=since))
        self._heard[viewer] = self.match._now.step, text
        return text

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state with this player's information state. The others recall only what was public."""
        view = self.match.view(player)
        if view.outcome:
            return cast(_State, self.clone())
        sample = _State(self.get_game())
        actions_left = cast(int, self.match.max_actions) - self.match._now.decisions
        sample.match = _host(api.sample_state(view, Random(sampler())), actions_left)
        viewers: list[Viewer] = [*range(view.players), SPECTATOR]
        sample._heard = dict.fromkeys(viewers, (0, self.log(SPECTATOR)))
        sample._heard[player] = 0, self.log(player)
        return sample

    def __str__(self) -> str:
        return write_position(self.match.state)


@lru_cache(maxsize=16)
def _encoding_for(name: str, players: int) -> Encoding:
    return Encoding(api.view(_PACKAGES[name].new_game(players), SPECTATOR))


class _Observer:
    def __init__(self, encoding: Encoding, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InvalidSetupError("These games give one player's view, or the public one.")
        self._encoding, self._recalls = encoding, kind.perfect_recall
        self._public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None if self._recalls else np.zeros(encoding.size, np.float32)
        self.dict = {} if self.tensor is None else encoding.parts(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            view = state.match.view(SPECTATOR if self._public else player)
            self.tensor[:] = self._encoding.observation(view)

    def string_from(self, state: _State, player: int) -> str:
        viewer = SPECTATOR if self._public else player
        facts = asdict(state.match.view(viewer), recurse=False)
        now = " ".join(f"{key}={value!r}" for key, value in facts.items() if key not in _FIXED)
        return state.log(viewer) + now if self._recalls else now
