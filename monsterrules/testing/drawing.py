"""Drawing from lists inside a composite strategy, without making a new strategy for each list.

Hypothesis checks every new strategy, which takes longer than drawing from it.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from hypothesis import assume
from hypothesis import strategies as st

T = TypeVar("T")


@cache
def _indexes(length: int) -> st.SearchStrategy[int]:
    return st.integers(0, length - 1)


@cache
def _orders(length: int) -> st.SearchStrategy[list[int]]:
    return st.permutations(range(length))


def choose(draw: st.DrawFn, items: Sequence[T]) -> T:
    """Return one of the items. It shrinks to the first."""
    return items[draw(_indexes(len(items)))]


def shuffled(draw: st.DrawFn, items: Sequence[T]) -> list[T]:
    """Return the items in any order. It shrinks to the order that they have."""
    return [items[index] for index in draw(_orders(len(items)))]


def take(draw: st.DrawFn, items: list[T], least: int, most: int) -> list[T]:
    """Remove between ``least`` and ``most`` items from a list, and return them."""
    assume(len(items) >= least)
    return take_exactly(draw, items, choose(draw, range(least, min(most, len(items)) + 1)))


def take_exactly(draw: st.DrawFn, items: list[T], wanted: int) -> list[T]:
    """Remove so many items from a list, or all if it has fewer, and return them."""
    count = min(wanted, len(items))
    # One byte chooses each item. That shrinks like a list of choices, and is far quicker to draw.
    chosen = draw(st.binary(min_size=count, max_size=count)) if count else b""
    return [items.pop(byte % len(items)) for byte in chosen]
