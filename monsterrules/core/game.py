"""The description of a game, from which every tool works."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Literal, TypeAlias

from attrs import frozen

from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import MonsterRulesError

# What the functions that serve every game carry out: who acts, what chance does, what is hidden,
# and who has won.
Topic: TypeAlias = Literal["actors", "chance", "secrets", "winning"]


@frozen(kw_only=True, eq=False)
class Game:
    """All that the rest of the library knows of a game."""

    state: Any
    view: Any
    options: Any
    events: tuple[Any, ...]
    players: range
    clauses: Mapping[Topic, tuple[str, ...]]
    edit: Callable[..., Any]
    sample: Callable[..., Any]  # a position with a view: takes it, a Random, a deck and events
    parts: Callable[[Any, Any], Mapping[str, Any]]  # of a `Choice`, from a view and an action
    saved_setup: Any
    saved_position: Any
    fits_version_1: Callable[[Any], bool] = lambda state: False

    @property
    def rules(self) -> Any:
        return self.state._rules

    @property
    def name(self) -> str:
        name: str = self.rules.name
        return name

    @property
    def actions(self) -> tuple[Any, ...]:
        actions: tuple[Any, ...] = self.rules.actions
        return actions

    def public(self, view: object) -> Any:
        """Some position with this view. It will answer whatever no secret bears on."""
        return self.sample(view, Random(0), None, ())


# Filled by `monsterrules.games`, which lies above the games as this lies below them.
GAMES: dict[str, Game] = {}


def game_named(name: object, error: type[MonsterRulesError], what: str = "game") -> Game:
    return GAMES[check_one_of(name, GAMES, what, error)]


def cited(topic: Topic) -> list[str]:
    """Every game's clauses on a topic."""
    return [clause for game in GAMES.values() for clause in game.clauses[topic]]
