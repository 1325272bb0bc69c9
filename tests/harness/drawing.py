"""Drawing inside a composite strategy, without the cost of a new strategy for each list."""

from functools import cache

from hypothesis import assume
from hypothesis import strategies as st


@cache
def _indexes(length):
    return st.integers(0, length - 1)


def choose(draw, items):
    """One of the items, which shrinks to the first. With none, the example is discarded."""
    assume(items)
    return items[draw(_indexes(len(items)))]
