"""The parts of an observation that every game has."""

from collections.abc import Iterator, Sequence
from typing import Any

from monsterrules.core.view import View

Mark = tuple[str, int | tuple[int, ...], float]  # a part, an index in it, and the number there


def common_layout(players: int, phases: Sequence[str]) -> dict[str, tuple[int, ...]]:
    by_seat = dict.fromkeys(("seat", "turn", "to_act", "resigned"), (players,))
    return {"phase": (len(phases),), **by_seat}


def common_marks(view: View[Any, Any], phases: Sequence[str]) -> Iterator[Mark]:
    yield "phase", phases.index(view.phase), 1
    seats: dict[str, Sequence[object]] = {
        "seat": [view.seat],
        "turn": [view.turn],
        "to_act": view.to_act,
        "resigned": view.resigned,
    }
    for name, actors in seats.items():
        yield from ((name, seat, 1) for seat in actors if isinstance(seat, int))
