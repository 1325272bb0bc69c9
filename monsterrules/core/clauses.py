"""Clauses, the rulebooks that hold them, and the decorator with which code cites them."""

from collections.abc import Callable, Iterable, Mapping
from inspect import cleandoc
from typing import Final, Protocol, TypeVar

from attrs import frozen

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.words import listed, quote

Code = TypeVar("Code", bound=Callable[..., object])

RULES_HEADING: Final = "Rules:"
_CITED: Final = "__clauses__"


@frozen
class Clause:
    """One rule of a game, as the library reads it. Refusals, events and tests cite it by its id.

    Get one from `clause`, `clauses` or `rules_in_force`.

    >>> rule = mr.clause("pocket.field.no-landing")
    >>> rule.text
    'A move cannot end on a force field.'
    >>> rule.source
    'Monster in My Pocket: Introduction; Special Spaces'
    """

    id: str
    """The clause's name, which never changes, such as ``"pocket.field.no-landing"``."""
    text: str
    """The rule, in our words."""
    source: str
    """The published rulebook's title and sections, or "Our ruling" if the book has none on it."""
    ruling: bool
    """Whether we decided some of the rule, because the book is silent or loose."""
    options: tuple[str, ...]
    """The names of the fields of the game's ``Options`` that change the rule."""
    title: str = ""
    """A few words that name the rule, such as "No landing on a force field"."""


class ByDefault(str):
    """The sentence of a rule that its options change. In a game, their readings take its place."""


@frozen(kw_only=True)
class Rule:
    """A clause as it is written in a `Rulebook`. The fields without comment are `Clause`'s."""

    id: str
    title: str
    text: str | tuple[str, ...]
    """The rule in our words. If options change it, it is in pieces, of which one is `ByDefault`."""
    sections: str = ""
    """The sections of the published rulebook that it comes from. With none, it is our ruling."""
    ruling: bool = False
    options: tuple[str, ...] = ()
    keywords: str = ""
    """Words that players use when they ask about it, for the search."""

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.text,) if isinstance(self.text, str) else self.text

    @property
    def each_section(self) -> list[str]:
        """The sections one by one: "Play 3, 5; Ending" gives "Play 3", "Play 5" and "Ending"."""
        found = []
        for group in filter(None, self.sections.split("; ")):
            first, *numbers = group.split(", ")
            found += [first, *(f"{first.rpartition(' ')[0]} {number}" for number in numbers)]
        return found


@frozen(kw_only=True)
class Rulebook:
    """The rules of one game, or of hosting, in the order in which a player meets them."""

    title: str
    rules: tuple[Rule, ...]

    def clause(self, rule: Rule) -> Clause:
        """Return one of this book's rules as users are given it."""
        source = f"{self.title}: {rule.sections}" if rule.sections else "Our ruling"
        ruling = rule.ruling or not rule.sections
        return Clause(rule.id, " ".join(rule.pieces), source, ruling, rule.options, rule.title)


def clauses_by_id(*books: Rulebook) -> dict[str, Clause]:
    """Return the clauses of these rulebooks, in order."""
    return {rule.id: book.clause(rule) for book in books for rule in book.rules}


def look_up(id: str, known: Mapping[str, Clause]) -> Clause:
    """Return the clause with this id, or raise an error that offers the nearest ids."""
    if isinstance(id, str) and id in known:
        return known[id]
    from difflib import get_close_matches  # slow to import, and seldom needed

    near = get_close_matches(quote(id), known)
    hint = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise MonsterRulesError(f"There is no clause {quote(id)}.{hint}")


class Decorator(Protocol):
    def __call__(self, code: Code, /) -> Code: ...


def cites(*ids: str) -> Decorator:
    """Record clauses on a function or a class, which is not wrapped. A test checks the ids.

    Use a rulebook's ``implements`` instead, except in the kernel, which cannot import a game's.
    """

    def record(code: Code) -> Code:
        setattr(code, _CITED, ids)
        return code

    return record


def clauses_cited_by(code: object) -> tuple[str, ...]:
    """Return the ids that a function or a class cites. A subclass does not inherit them."""
    ids: tuple[str, ...] = getattr(code, "__dict__", {}).get(_CITED, ())
    return ids


def rules_paragraph(cited: Iterable[Clause]) -> str:
    """Return the paragraph with which a docstring lists its clauses."""
    return "\n".join([RULES_HEADING, *(f"    - {each.id}: {each.title}" for each in cited)])


def make_implements(*books: Rulebook) -> Callable[..., Decorator]:
    """Return the decorator ``@implements(id, ...)`` for the clauses of these rulebooks.

    It records the ids on a function or a class, refuses an unknown one, and lists the clauses at
    the end of the docstring unless they are there already. An editor reads the source, so for
    public names ``tests/tools/generators/citations.py`` writes the same list into the file.
    """
    known = clauses_by_id(*books)

    def implements(*ids: str) -> Decorator:
        paragraph = rules_paragraph(look_up(id, known) for id in ids)

        def record(code: Code) -> Code:
            if RULES_HEADING not in (doc := code.__doc__ or ""):
                code.__doc__ = f"{cleandoc(doc)}\n\n{paragraph}".lstrip()
            return cites(*ids)(code)

        return record

    return implements
