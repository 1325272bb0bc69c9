"""What a game tells `hint` about a player's choices."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

A = TypeVar("A")


class Reason(NamedTuple, Generic[A]):
    """A sentence that speaks for some of a player's choices."""

    sentence: str
    actions: Sequence[A]  # the choices of which it is true; there may be none
    kind: Literal["winning", "obvious", "other"] = "other"  # obvious: what a beginner is taught
