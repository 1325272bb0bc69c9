"""Drawing from lists inside a composite strategy, without making a new strategy for each list."""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from hypothesis import assume
from hypothesis import strategies as st

T = TypeVar("T")


@cache
def _indexes(length: int) -> st.SearchStrategy[int]:
    return st.integers(0, length - 1)


def choose(draw: st.DrawFn, items: Sequence[T]) -> T:
    """Return one of the items. It shrinks to the first."""
    return items[draw(_indexes(len(items)))]


def take(draw: st.DrawFn, items: list[T], least: int, most: int) -> list[T]:
    """Remove between ``least`` and ``most`` items from a list, and return them."""
    assume(len(items) >= least)
    count = choose(draw, range(least, min(most, len(items)) + 1))
    # One byte chooses each item. That shrinks like a list of choices, and is far quicker to draw.
    chosen = draw(st.binary(min_size=count, max_size=count)) if count else b""
    return [items.pop(byte % len(items)) for byte in chosen]
