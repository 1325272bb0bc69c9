"""Showing the state or the match on which a test failed."""

from contextvars import ContextVar
from typing import Any, TypeVar

from hypothesis import note
from hypothesis import strategies as st

from monsterrules import render
from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.state import AnyState, State
from monsterrules.hosting.match import Match
from monsterrules.testing.source import match_source, state_source

T = TypeVar("T", bound=AnyState | Match[Any])

_is_nested = ContextVar("is_nested", default=False)


def report(value: AnyState | Match[Any]) -> str:
    """Return the picture of a state or a match, and Python that rebuilds it.

    It shows every secret. The strategies add it to the report of a failing test, for what they
    drew. Pass it to ``hypothesis.note`` for a state that your test made from that.

    >>> print(mr.testing.report(created.new_game(3)).splitlines()[-1])
    state = created.Settings(players=3).new_game(first=0)

    :raises MonsterRulesError: If the value is neither a state nor a match.
    """
    if isinstance(value, Match):
        state, source = value.state, match_source(value)
    elif isinstance(value, State):
        state, source = value, state_source(value)
    else:
        raise MonsterRulesError(f"value must be a State or a Match, not {type(value).__name__}.")
    imports = f"import monsterrules as mr\nfrom monsterrules import {state.game}"
    return f"{render.text(state)}\n\n{imports}\n{source}"


class _Note:
    """A report that is made only if Hypothesis prints it, which it does once a test has failed."""

    def __init__(self, value: AnyState | Match[Any]) -> None:
        self.value = value

    def __repr__(self) -> str:
        return f"Drawn by monsterrules.testing:\n{report(self.value)}"


@st.composite
def reported(draw: st.DrawFn, strategy: st.SearchStrategy[T]) -> T:
    """Draw from a strategy, and add the value's `report` to that of a test that fails.

    Where one such strategy builds on another, only the outer one reports.
    """
    token = _is_nested.set(True)
    try:
        value = draw(strategy)
    finally:
        _is_nested.reset(token)
    if not _is_nested.get():
        note(_Note(value))
    return value
