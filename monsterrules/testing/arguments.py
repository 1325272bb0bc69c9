"""Reading the arguments that the strategies of both games take."""

from collections.abc import Mapping
from typing import TypeVar

from hypothesis import strategies as st

from monsterrules.common.checks import check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.core.options import BaseOptions
from monsterrules.testing.drawing import choose

T = TypeVar("T")
OptionsT = TypeVar("OptionsT", bound=BaseOptions)


def check_strategy(value: st.SearchStrategy[T], what: str) -> st.SearchStrategy[T]:
    """Return the argument named ``what``, or raise `InvalidSetupError` if it is no strategy."""
    check_type(value, st.SearchStrategy, what, InvalidSetupError)
    return value


def any_options(
    kind: type[OptionsT], fixed: Mapping[str, str | int]
) -> st.SearchStrategy[OptionsT]:
    """Return a strategy for a game's options, of which those in ``fixed`` do not vary."""
    kind(**fixed)  # a wrong name or value should fail here, not in the middle of a test
    values = {name: list(readings) for name, readings in kind.readings().items()}
    values |= {name: [value] for name, value in fixed.items()}

    @st.composite
    def options(draw: st.DrawFn) -> OptionsT:
        return kind(**{name: choose(draw, valid) for name, valid in values.items()})

    return options()
