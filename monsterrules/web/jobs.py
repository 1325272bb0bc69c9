"""The slow work. On a server it is done in other processes, so all of it can be pickled."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Protocol, TypeVar

from attrs import evolve

import monsterrules as mr
from monsterrules import bots
from monsterrules.web import lobby
from monsterrules.web.messages import NewGame, TableError

T = TypeVar("T")
A = TypeVar("A")
S = TypeVar("S")


class Runner(Protocol):
    """Calls a function, perhaps in another process, and gives its result when it is ready."""

    def __call__(self, work: Callable[..., T], /, *arguments: object) -> Awaitable[T]: ...


async def run_here(work: Callable[..., T], /, *arguments: object) -> T:
    """Run a job in this process, for a host that has no other."""
    return work(*arguments)


def bot_move(bot: str, view: mr.View[A, S], seed: int) -> A:
    """Return the action that the bot with this name chooses."""
    action: A = bots.by_name(bot)(view, Random(seed))
    return action


def first_state(form: NewGame) -> mr.AnyState:
    """Return the state that the lobby's form asks for, or raise an error with the wrong field."""
    try:
        return lobby.read_game(form)
    except mr.MonsterRulesError as error:
        field = error.field if isinstance(error, TableError) else None
        raise TableError(str(error), field or _wrong_field(form)) from None


def _wrong_field(form: NewGame) -> str | None:
    """Fill in a refused form again, a field at a time, until it is refused."""
    trials = {"seats": evolve(form, options=None, settings=None)}
    trials["options"] = trial = evolve(form, settings=None)
    # Numbers come last, since how many cards can be laid depends on the deck and the board.
    for name, value in sorted((form.settings or {}).items(), key=lambda s: isinstance(s[1], int)):
        trial = evolve(trial, settings=(trial.settings or {}) | {name: value})
        trials[f"settings.{name}"] = trial
    for field, trial in trials.items():
        try:
            lobby.read_game(trial)
        except mr.MonsterRulesError:
            return field if form.game in lobby.GAMES else "game"
    return None
