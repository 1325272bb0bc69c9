"""Clauses, the rulebooks that hold them, and the decorator with which code cites them."""

from collections.abc import Callable, Iterable, Mapping
from inspect import cleandoc
from typing import Any, Final, Generic, Protocol, TypeVar

from attrs import frozen

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.words import listed, quote

Code = TypeVar("Code", bound=Callable[..., object])
V = TypeVar("V")  # a game's view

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
    title: str
    """A few words that name the rule, such as "No landing on a force field"."""


class ByDefault(str):
    """The sentence of a rule that its options change. In a game, their readings take its place."""


@frozen(kw_only=True)
class Wording(Generic[V]):
    """Other words for a clause, in the games whose set-up needs them. Its readings follow them."""

    when: Callable[[V], object] = lambda view: True
    text: str | Callable[[V, MessageFormatter], str]
    """The sentences or, if they have the game's own numbers, a function that says them."""
    replaces: str = ""
    """An option whose reading is left out, because these words say it for such a game."""


@frozen(kw_only=True)
class Entry(Generic[V]):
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
    applies: Callable[[V], object] = lambda view: True
    """Whether it is in force in the game that has this view."""
    wordings: tuple[Wording[V], ...] = ()
    """In a game, the first of these that fits takes the place of the text."""

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.text,) if isinstance(self.text, str) else self.text


@frozen(kw_only=True)
class Rulebook(Generic[V]):
    """The rules of one game, or of hosting, in the order in which a player meets them."""

    title: str
    ignored_option: Callable[[V], str | None] = lambda view: None
    """The option, if any, that has no effect in the game that has this view."""
    entries: tuple[Entry[V], ...]

    def clause(self, entry: Entry[V]) -> Clause:
        """Return one of this book's entries as users are given it."""
        source = f"{self.title}: {entry.sections}" if entry.sections else "Our ruling"
        ruling = entry.ruling or not entry.sections
        return Clause(entry.id, " ".join(entry.pieces), source, ruling, entry.options, entry.title)


def clauses_by_id(*books: Rulebook[Any]) -> dict[str, Clause]:
    """Return the clauses of these rulebooks, in order."""
    return {entry.id: book.clause(entry) for book in books for entry in book.entries}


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


def make_implements(*books: Rulebook[Any]) -> Callable[..., Decorator]:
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
