"""The register of clauses, and of the code that implements each."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from attrs import evolve, frozen

from monsterrules.common.checks import check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.limits import MAX_ACTION_LENGTH
from monsterrules.common.words import listed, quote
from monsterrules.core.options import readings
from monsterrules.core.view import AnyView, View

F = TypeVar("F", bound=Callable[..., Any])

_DEFAULT = re.compile(r" ?By default[^.]*\. ?")
_PUNCTUATION = "[]().,:;?!'\"`"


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
_ONLY: dict[str, Mapping[str, object]] = {}
CITED_BY: defaultdict[str, list[Callable[..., Any]]] = defaultdict(list)


@frozen
class Rulebook:
    """Where a game writes its clauses."""

    prefix: str
    title: str

    def add(
        self,
        id: str,
        text: str,
        sections: str = "",
        *,
        ruling: bool = False,
        options: str = "",
        only: Mapping[str, object] | None = None,
    ) -> None:
        """Add a clause. One that cites no section is a ruling.

        :param text: What the options change goes in one sentence that begins "By default".
        :param only: What a view's fields must be for the clause to be in force.
        """
        id = f"{self.prefix}.{id}"
        source = f"{self.title}: {sections}" if sections else "Our ruling"
        _CLAUSES[id] = Clause(id, text, source, ruling or not sections, tuple(options.split()))
        _ONLY[id] = only or {}


def clause(id: str) -> Clause:
    """The clause with this id. An unknown id raises an error that offers the nearest ones."""
    if isinstance(id, str) and id in _CLAUSES:
        return _CLAUSES[id]
    from difflib import get_close_matches

    near = get_close_matches(quote(id), _CLAUSES)
    hint = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise MonsterRulesError(f"There is no clause {quote(id)}.{hint}")


def clauses(*, search: str | None = None) -> tuple[Clause, ...]:
    """Every clause, rulebook by rulebook, in the order in which a player meets them.

    :param search: A clause's id, or words that must all be in its id, text or options' names.
        Those with the words in their id come first, and a misspelt word is forgiven.
    """
    if search is None:
        return tuple(_CLAUSES.values())
    if not isinstance(search, str) or len(search) > MAX_ACTION_LENGTH:
        raise MonsterRulesError(
            f"search must be text of at most {MAX_ACTION_LENGTH:,} characters, not {quote(search)}."
        )
    typed = [word.strip(_PUNCTUATION) for word in search.lower().split()]
    if (id := "".join(typed)) in _CLAUSES:
        return (_CLAUSES[id],)
    texts = {c: " ".join([c.id, c.text, *c.options]).lower() for c in _CLAUSES.values()}
    everything = " ".join(texts.values())
    words = [_respelt(word, everything) for word in dict.fromkeys(typed)]
    found = [c for c, text in texts.items() if all(word in text for word in words)]
    return tuple(sorted(found, key=lambda c: not all(word in c.id for word in words)))


def _respelt(word: str, text: str) -> str:
    """The word, or if the text lacks it, the nearest that the text has. Ids are left alone."""
    if word in text or "." in word:
        return word
    from difflib import get_close_matches

    known = sorted(set(re.findall(r"\w+", text)))
    return next(iter(get_close_matches(word, known, cutoff=0.8)), word)


def rules_in_force(view: AnyView) -> tuple[Clause, ...]:
    """The clauses of the view's game and version, as its options read them.

    Where a clause has options, its text gives the reading that was chosen, not the default.
    """
    check_type(view, View, "view", MonsterRulesError)
    return tuple(
        evolve(c, text=" ".join(_as_chosen(c, view))) if c.options else c
        for c in _CLAUSES.values()
        if _in_force(c, view)
    )


def _in_force(c: Clause, view: AnyView) -> bool:
    wanted = _ONLY[c.id].items()
    return c.id.startswith(f"{view.game}.") and all(getattr(view, k) == v for k, v in wanted)


def _as_chosen(c: Clause, view: AnyView) -> list[str]:
    """The clause's text in pieces, with the chosen readings in place of the default's sentence."""
    own = [each for each in _CLAUSES.values() if each.id.startswith(f"{view.game}.")]
    # An option has no effect in a version that lacks one of its clauses.
    idle = {option for each in own if not _in_force(each, view) for option in each.options}
    chosen = [
        readings(type(view.options), option)[getattr(view.options, option)]
        for option in c.options
        if option not in idle
    ]
    before, *after = _DEFAULT.split(c.text)
    return [piece for piece in (before, *chosen, *after) if piece]


def pieces(c: Clause, view: AnyView) -> list[str]:
    """A clause's text as a catalogue has it: whole, or as `rules_in_force` pieces it."""
    own = _CLAUSES.get(c.id)
    found = _as_chosen(own, view) if own and own.options and _in_force(own, view) else []
    return found if " ".join(found) == c.text else [c.text]


def all_pieces() -> Iterator[str]:
    """Every text of a clause that `pieces` can give, but for the options' readings."""
    for c in _CLAUSES.values():
        yield from filter(None, [c.text, *(_DEFAULT.split(c.text) if c.options else ())])


def implements(*ids: str) -> Callable[[F], F]:
    """Record the clauses that a function or a class carries out. It is not wrapped."""

    def record(code: F) -> F:
        for id in ids:
            CITED_BY[clause(id).id].append(code)
        return code

    return record
