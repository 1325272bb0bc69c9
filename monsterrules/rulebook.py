"""Looking up the clauses of both games, and of hosting."""

import re
from collections.abc import Iterator
from typing import Final

from attrs import evolve

from monsterrules.common.checks import check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.limits import MAX_ACTION_LENGTH
from monsterrules.common.words import quote
from monsterrules.core.clauses import Clause, clauses_by_id, look_up, make_implements
from monsterrules.core.host_clauses import RULEBOOK as HOSTING
from monsterrules.core.options import readings
from monsterrules.core.view import AnyView, View
from monsterrules.created.clauses import RULEBOOK as CREATED
from monsterrules.pocket.clauses import RULEBOOK as POCKET

RULEBOOKS: Final = (HOSTING, CREATED, POCKET)
_CLAUSES: Final = clauses_by_id(*RULEBOOKS)
implements = make_implements(*RULEBOOKS)

_DEFAULT = re.compile(r" ?By default[^.]*\. ?")
_PUNCTUATION = "[]().,:;?!'\"`"
_VERSIONS = {"created.part.mixed": "A", "created.win.mixed": "A"}
_VERSIONS |= {"created.win.matching": "B", "created.challenge.building": "B"}


def clause(id: str) -> Clause:
    """The clause with this id. An unknown id raises an error that offers the nearest ones."""
    return look_up(id, _CLAUSES)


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
    in_version = c.id not in _VERSIONS or _VERSIONS[c.id] == getattr(view, "version", None)
    return c.id.startswith(f"{view.game}.") and in_version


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
