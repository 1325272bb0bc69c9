"""Checks on the arguments that users pass in. Each returns the value, or raises `error`."""

import operator
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.limits import MAX_ITEMS, MAX_JSON_INTEGER
from monsterrules.common.words import as_name, listed, quote

T = TypeVar("T")

Error = Callable[[str], MonsterRulesError]


def as_integer(value: Any) -> int | None:
    """Return a plain int for an integer, NumPy's included, or None for a bool or anything else."""
    if type(value) is int:
        return value
    # By name, because NumPy 1 lets its own bool pass as an index.
    if type(value).__name__ in ("bool", "bool_"):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def check_int(value: object, what: str, error: Error, low: int = 0, high: int | None = None) -> int:
    """Return the value as an int from `low` to `high`, or raise an error that names `what`."""
    number = as_integer(value)
    if number is None or not low <= number <= (MAX_JSON_INTEGER if high is None else high):
        span = f"from {low}" if high is None else f"from {low} to {high}"
        raise error(f"{what} must be a whole number {span}, not {quote(value)}.")
    return number


def check_one_of(value: object, valid: Iterable[T], what: str, error: Error) -> T:
    """Return the valid word or number that the value equals, or raise an error that lists them."""
    given = value if isinstance(value, str) else as_integer(value)
    for candidate in valid:
        if candidate == given:
            return candidate
    raise error(f"{what} must be {listed(map(repr, valid), 'or')}, not {quote(value)}.")


def check_name(value: object, what: str, error: Error) -> str:
    """Return the value as a name in notation, or raise an error that names `what`."""
    name = as_name(value)
    if name is None:
        raise error(f"{what} must be a short name with a letter or a digit, not {quote(value)}.")
    return name


def check_list(value: object, what: str, error: Error, most: int = MAX_ITEMS) -> tuple[Any, ...]:
    """Return the items of a collection. Text is refused, since it would fall apart into letters.

    Anything but a list or a tuple may be endless, and is refused once it gives over `most` items.
    """
    if type(value) is tuple or type(value) is list:
        return tuple(value)
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise error(f"{what} must be a list, not {quote(value)}.")
    if len(items := tuple(islice(value, most + 1))) > most:
        raise error(f"{what} must not have more than {most:,} items.")
    return items


def check_type(value: object, kind: type[T], what: str, error: Error) -> T:
    """Return the value if it is of that class."""
    if not isinstance(value, kind):
        # Both games have a State, a View and a Deck, so say whose is wanted.
        game = "".join(f"{p}." for p in kind.__module__.split(".") if p in ("pocket", "created"))
        raise error(f"{what} must be a {game}{kind.__name__}, not {quote(value)}.")
    return value
