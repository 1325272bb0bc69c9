"""The register of clauses, and of the code that implements each."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from attrs import frozen

from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.words import listed, quote

F = TypeVar("F", bound=Callable[..., Any])


@frozen
class Clause:
    """One rule, as the library reads it."""

    id: str
    """Such as ``pocket.field.no-landing``. Refusals, events and tests cite it."""
    text: str
    """The rule, in our words."""
    source: str
    """The rulebook's title and sections, or "Our ruling" where it has none."""
    ruling: bool
    """Whether we decided some of it, because the book is silent or loose."""
    options: tuple[str, ...]
    """The fields of the game's ``Options`` that change it."""


_CLAUSES: dict[str, Clause] = {}
CITED_BY: defaultdict[str, list[Callable[..., Any]]] = defaultdict(list)


@frozen
class Rulebook:
    """Where a game writes its clauses."""

    prefix: str
    title: str

    def add(
        self, id: str, text: str, sections: str = "", *, ruling: bool = False, options: str = ""
    ) -> None:
        """Add a clause. One that cites no section is a ruling."""
        id = f"{self.prefix}.{id}"
        source = f"{self.title}: {sections}" if sections else "Our ruling"
        _CLAUSES[id] = Clause(id, text, source, ruling or not sections, tuple(options.split()))


def clause(id: str) -> Clause:
    """The clause with this id. An unknown id raises an error that offers the nearest ones."""
    if isinstance(id, str) and id in _CLAUSES:
        return _CLAUSES[id]
    from difflib import get_close_matches

    near = get_close_matches(quote(id), _CLAUSES)
    hint = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise MonsterRulesError(f"There is no clause {quote(id)}.{hint}")


def clauses() -> tuple[Clause, ...]:
    """Every clause, rulebook by rulebook, in the order in which a player meets them."""
    return tuple(_CLAUSES.values())


def implements(*ids: str) -> Callable[[F], F]:
    """Record the clauses that a function or a class carries out. It is not wrapped."""

    def record(code: F) -> F:
        for id in ids:
            CITED_BY[clause(id).id].append(code)
        return code

    return record
