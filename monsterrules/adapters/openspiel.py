"""Both games in OpenSpiel. This needs the ``openspiel`` extra."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import ClassVar, Final

from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.extras import needs
from monsterrules.core.actors import CHANCE
from monsterrules.core.state import AnyState
from monsterrules.games import GAMES, position_json
from monsterrules.hosting.match import Match
from monsterrules.words.rulebook import implements

with needs("openspiel"):
    import pyspiel

    from monsterrules.adapters.encoding import returns
    from monsterrules.adapters.features import Parameters
    from monsterrules.adapters.observers import Observer, RecallingObserver, SecretObserver
    from monsterrules.adapters.parameters import default_parameters, new_game
    from monsterrules.adapters.tree import Node, Tree

__all__ = ["register"]

_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)
_HORIZONS: Final = {"max_actions": 2000, "max_history": 0}


@implements("host.match.limit")
def register() -> None:
    """Make ``monsterrules_pocket`` and ``monsterrules_created`` known to ``pyspiel.load_game``.

    Their parameters are the game's `~monsterrules.Settings.fields`, which include each option, and
    two horizons: ``max_actions`` counts the players' actions, and ``max_history`` counts chance's
    too. Loading a game raises `~monsterrules.InvalidSetupError` if they are wrong. It is safe to
    call this twice.

    >>> import pyspiel
    >>> mr.adapters.openspiel.register()
    >>> pyspiel.load_game("monsterrules_created(players=3)").num_players()
    3

    Rules:
        - host.match.limit: When a match is stopped
    """
    for name in GAMES:
        pyspiel.register_game(_game_type(name), _game_class(name))


def _game_type(name: str, *, recall_tensor: bool = False) -> pyspiel.GameType:
    game = GAMES[name]
    return pyspiel.GameType(
        short_name=f"monsterrules_{name}",
        long_name=game.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=recall_tensor,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**default_parameters(name), **_HORIZONS},
    )


@cache
def _game_class(name: str) -> type["_Game"]:
    # OpenSpiel lets go of its factories after Python has shut down, which only a class survives.
    return type(f"_{name.title()}Game", (_Game,), {"NAME": name})


class _Game(pyspiel.Game):  # type: ignore[misc]
    NAME: ClassVar[str]

    def __init__(self, params: Parameters | None = None) -> None:
        defaults = _game_type(self.NAME).parameter_specification
        # OpenSpiel restores a game from these alone, by way of its string, and so does a pickle.
        start, params = new_game(self.NAME, {**defaults, **(params or {})})
        self.tree = tree = Tree(start, int(params["max_actions"]), int(params["max_history"]))
        info = pyspiel.GameInfo(
            num_distinct_actions=tree.encoding.action_count,
            max_chance_outcomes=tree.chance_count,
            num_players=start.players,
            min_utility=-1 / (start.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=tree.most_decisions,
        )
        super().__init__(_game_type(self.NAME, recall_tensor=tree.max_history > 0), info, params)

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickle would lose the Python half, and need the game to be registered.
        return _unpickled_game, (self.NAME, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self, self.tree.root)

    def max_chance_nodes_in_history(self) -> int:
        return self.tree.most_chances

    def make_py_observer(
        self,
        iig_obs_type: pyspiel.IIGObservationType | None = None,
        params: Parameters | None = None,
    ) -> Observer | None:
        """An observer of that kind, or None if the game has no such observation."""
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves out the type when it has none
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise InvalidSetupError("These games' observers take no parameters.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        if kind.public_info:
            observer = RecallingObserver if kind.perfect_recall else Observer
            return observer(self.tree, private=private)
        if private and not kind.perfect_recall:
            return SecretObserver(self.tree, private=True)
        return None


def _unpickled_game(name: str, params: Parameters) -> _Game:
    register()
    return _game_class(name)(params)


class _State(pyspiel.State):  # type: ignore[misc]
    # OpenSpiel copies and serializes what is in __dict__, and the tree belongs to the game.
    __slots__ = ("__dict__", "_tree")

    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self._tree, self.node = game.tree, node

    @property
    def match(self) -> Match[AnyState]:
        """The game as this library has it, for its views, pictures and bots."""
        return self.node.match

    def current_player(self) -> int:
        actor = self.node.actor
        return _TERMINAL if actor is None else _CHANCE if actor is CHANCE else actor

    def is_terminal(self) -> bool:
        return self.node.actor is None

    def is_chance_node(self) -> bool:
        return self.node.actor is CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        # OpenSpiel's own would call back into Python five times to learn who is to act.
        if player is None and isinstance(self.node.actor, int):
            return self._tree.decisions(self.node)
        return list(super().legal_actions(self.current_player() if player is None else player))

    def _legal_actions(self, player: int) -> list[int]:
        return self._tree.decisions(self.node)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._tree.chances(self.node) if self.node.actor is CHANCE else []

    def _apply_action(self, action: int) -> None:
        self.node = self._tree.child(self.node, action)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._tree.encoding.action(action, CHANCE if player == _CHANCE else player))

    def returns(self) -> list[float]:
        return returns(self.match.outcome, self._tree.start.players)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state with this player's information state."""
        if self.is_terminal():
            return self.clone()  # type: ignore[no-any-return]
        return _State(self.get_game(), self._tree.resampled(self.node, player, Random(sampler())))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled_state, (self.get_game(), self.serialize())

    def __copy__(self) -> pyspiel.State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> pyspiel.State:
        return self.clone()

    def __str__(self) -> str:
        return position_json(self.match.state)


def _unpickled_state(game: _Game, serialized: str) -> pyspiel.State:
    return game.deserialize_state(serialized)
