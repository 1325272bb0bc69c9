"""Strategies that play either game."""

from typing import Any

from hypothesis import strategies as st

from monsterrules import api
from monsterrules.common.checks import check_int
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.actions import Resign
from monsterrules.core.state import S
from monsterrules.hosting.match import Match
from monsterrules.testing.arguments import check_strategy
from monsterrules.testing.drawing import choose
from monsterrules.testing.reporting import reported

_RESIGN = 255  # of the bytes that choose actions, the one that stands for resigning


def matches(
    setups: st.SearchStrategy[S], *, max_actions: int = 150, resignations: bool = True
) -> st.SearchStrategy[Match[S]]:
    """Return a strategy for matches in which some actions have been played. It shrinks to none.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.matches(mr.testing.created_setups(), max_actions=20))
    ... def test(match):
    ...     assert match.to_act or match.outcome
    >>> test()

    :param setups: A strategy for the first state, such as `pocket_setups` or `created_positions`.
    :param max_actions: The most actions that the players make. Chance's do not count.
    :param resignations: Whether players sometimes resign.
    :raises InvalidSetupError: If ``setups`` is not a strategy, or ``max_actions`` is not a count.
    """
    limit = check_int(max_actions, "max_actions", InvalidSetupError)
    return reported(_matches(check_strategy(setups, "setups"), limit, resignations))


@st.composite
def _matches(
    draw: st.DrawFn, setups: st.SearchStrategy[S], max_actions: int, resignations: bool
) -> Match[S]:
    match: Match[Any] = Match.start(draw(setups), seed=draw(st.integers(0, 2**32)))
    count = draw(st.integers(0, max_actions))
    # One byte chooses each action. That shrinks like a list of choices, and is far quicker to draw.
    for byte in draw(st.binary(min_size=count, max_size=count)):
        if match.outcome:
            break
        legal = api.legal_actions(match.state)
        action = legal[byte % len(legal)]
        if resignations and byte == _RESIGN:
            resign = Resign(draw(st.integers(0, match.state.players - 1)))
            action = action if api.why_illegal(match.state, resign) else resign
        match = match.play(action, seat=action.seat)
    return match


def states(
    setups: st.SearchStrategy[S], *, max_actions: int = 150, resignations: bool = True
) -> st.SearchStrategy[S]:
    """Return a strategy for states that play reaches. Rare phases come as often as common ones.

    >>> from hypothesis import given, settings
    >>> @settings(max_examples=5)
    ... @given(mr.testing.states(mr.testing.pocket_setups(), max_actions=20))
    ... def test(state):
    ...     assert mr.legal_actions(state) or mr.outcome(state)
    >>> test()

    :param setups: A strategy for the first state, as for `matches`.
    :param max_actions: The most actions that the players make on the way.
    :param resignations: Whether players sometimes resign.
    :raises InvalidSetupError: If ``setups`` is not a strategy, or ``max_actions`` is not a count.
    """
    return reported(_states(matches(setups, max_actions=max_actions, resignations=resignations)))


@st.composite
def _states(draw: st.DrawFn, played: st.SearchStrategy[Match[S]]) -> S:
    match: Match[Any] = draw(played)
    by_phase: dict[str, list[S]] = {}
    for state in match.states():
        by_phase.setdefault(state.phase, []).append(state)
    return choose(draw, choose(draw, list(by_phase.values())))
