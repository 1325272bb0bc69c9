"""Refusing a board and spinner with which a game could never end."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set

from monsterrules.common.errors import InvalidSetupError
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.rules.paths import Paths


@implements("pocket.setup.finishable")
def check_finishable(paths: Paths, numbers: Iterable[int]) -> None:
    """A lone leader must be able to reach every plain space from wherever it may come to stand."""
    spins = sorted(numbers)
    # The lowest number, whose routes are few, nearly always settles it.
    if _stranded(paths, spins[:1], list(paths.board.spaces)) is None:
        return
    if gap := _stranded(paths, spins, [paths.board.start, *paths.board.names("field")]):
        raise InvalidSetupError(
            f"This board can never be cleared with this spinner and these options: a leader on "
            f"{gap[0]} can never land on {gap[1]}. [pocket.setup.finishable]"
        )


def _stranded(paths: Paths, spins: Sequence[int], origins: list[str]) -> tuple[str, str] | None:
    """Where a leader may stand, and a plain space that it never reaches from there.

    If there is none, all can go by way of one hub.
    """

    def moves(origin: str, to: str) -> bool:
        return any(to in paths.ends(origin, n) and paths.leads(origin, n, to) for n in spins)

    spaces, plain = paths.board.spaces, paths.board.names("plain")
    onward = {name: frozenset().union(*(paths.ends(name, n) for n in spins)) for name in spaces}
    back: dict[str, set[str]] = {name: set() for name in spaces}
    for origin, ends in onward.items():
        for end in ends:
            back[end].add(origin)
    hub = plain[0]
    reach_the_hub = _reached([hub], back, lambda to, origin: moves(origin, to))
    if cut_off := _reached(origins, onward, moves) - reach_the_hub:
        return min(cut_off), hub
    missed = set(plain) - _reached([hub], onward, moves)
    return (hub, min(missed)) if missed else None


def _reached(
    origins: list[str], near: Mapping[str, Set[str]], linked: Callable[[str, str], bool]
) -> set[str]:
    """A link costs a search for a route, so one is tried only if it leads somewhere new."""
    found, queue = set(origins), list(origins)
    for name in queue:
        new = [other for other in near[name] - found if linked(name, other)]
        queue += new
        found.update(new)
    return found
