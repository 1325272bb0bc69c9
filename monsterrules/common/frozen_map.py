"""A mapping that can be part of a frozen value."""

from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class FrozenMap(dict[K, T]):
    """A dict that hashes and cannot be changed."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("This mapping is read-only; copy it with dict().")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def without(self, key: K) -> "FrozenMap[K, T]":
        rest = dict(self)
        del rest[key]
        return FrozenMap(rest)
