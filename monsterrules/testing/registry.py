"""The strategies that ``hypothesis.strategies.from_type`` gives for the games' classes."""

from typing import Any, get_args

from hypothesis import strategies as st

from monsterrules import created, pocket
from monsterrules.hosting.match import Match
from monsterrules.testing.board_positions import pocket_positions
from monsterrules.testing.board_setups import pocket_boards, pocket_options, pocket_setups
from monsterrules.testing.card_positions import created_positions
from monsterrules.testing.card_setups import created_options, created_setups
from monsterrules.testing.playing import matches, states


def register() -> None:
    """Tell Hypothesis how to draw states, matches, settings, options and boards."""
    # As functions, so that no strategy is built until it is asked for.
    add = st.register_type_strategy
    add(pocket.State, lambda _: states(pocket_setups()) | pocket_positions())
    add(created.State, lambda _: states(created_setups()) | created_positions())
    add(pocket.Settings, lambda _: pocket_setups().map(lambda game: game.settings))
    add(created.Settings, lambda _: created_setups().map(lambda game: game.settings))
    add(pocket.Options, lambda _: pocket_options())
    add(created.Options, lambda _: created_options())
    add(pocket.Board, lambda _: pocket_boards())
    add(Match, _matches)


def _matches(kind: type) -> st.SearchStrategy[Match[Any]]:
    """Return a strategy for ``Match[pocket.State]``, ``Match[created.State]``, or either."""
    if get_args(kind) == (pocket.State,):
        return matches(pocket_setups())
    if get_args(kind) == (created.State,):
        return matches(created_setups())
    return matches(pocket_setups() | created_setups())
