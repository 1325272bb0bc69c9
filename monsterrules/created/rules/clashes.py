"""Which parts cannot share a table."""

from collections.abc import Mapping

from monsterrules.created.clauses import implements


class Clashes(dict[str, frozenset[str]]):
    """For each part, those that keep it off a table. Each is worked out when first asked for."""

    def __init__(
        self, building: str, slots: Mapping[str, str], monsters: Mapping[str, str]
    ) -> None:
        self._building, self._slots, self._monsters = building, slots, monsters

    def __missing__(self, part: str) -> frozenset[str]:
        self[part] = found = frozenset(other for other in self._slots if self._clash(part, other))
        return found

    @implements("created.part.one-per-slot", "created.part.mixed", "created.challenge.building")
    def _clash(self, part: str, placed: str) -> bool:
        if self._building in ("replace", "several"):
            return False
        if self._building == "matching" and self._monsters[part] != self._monsters[placed]:
            return True
        return self._slots[part] == self._slots[placed]
