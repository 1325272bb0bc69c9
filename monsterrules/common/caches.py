"""A cache for values that are costly to make, and that many games share."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Final, ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")

RECENT: Final = 16


def cache_while_in_use(make: Callable[P, T]) -> Callable[P, T]:
    """Decorate a function so that equal arguments give the same object while anything holds it.

    So a host may have any number of set-ups in play, and the memory of each is given back when its
    last match goes. The `RECENT` newest results are kept in any case, for the next game like them.
    """
    in_use: WeakValueDictionary[object, T] = WeakValueDictionary()
    recent: deque[T] = deque(maxlen=RECENT)

    @wraps(make)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        key = args, *kwargs.items()
        if (found := in_use.get(key)) is None:
            found = in_use[key] = make(*args, **kwargs)
            recent.append(found)
        return found

    cached.cache_clear = in_use.clear  # type: ignore[attr-defined]
    return cached
