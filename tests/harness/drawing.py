"""Drawing from a list inside a strategy, and finding the states in what was drawn."""

import dataclasses
from functools import cache

import attrs
from hypothesis import assume
from hypothesis import strategies as st

import monsterrules as mr


@cache
def _indexes(length):
    # Hypothesis checks every new strategy, which takes longer than drawing from it.
    return st.integers(0, length - 1)


def choose(draw, items):
    """One of the items, which shrinks to the first. With none, the example is discarded."""
    assume(items)
    return items[draw(_indexes(len(items)))]


def states_in(value):
    """The states and matches in a drawn value, in order, however deeply it holds them."""
    if isinstance(value, mr.State | mr.Match):
        return [value]
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    items = value if isinstance(value, list | tuple) else ()
    return [state for item in items for state in states_in(item)]
