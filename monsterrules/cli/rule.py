"""``monsterrules rule``."""

import re
from difflib import get_close_matches
from textwrap import fill
from typing import Annotated

import typer

from monsterrules.cli.setups import OPTIONS
from monsterrules.core.errors import MonsterRulesError
from monsterrules.core.options import readings
from monsterrules.core.rulebook import Clause, clause, clauses


def rule(
    words: Annotated[list[str], typer.Argument(help="A clause's id, or words to look for.")],
) -> None:
    """Look up a rule."""
    print("\n\n".join(map(_entry, _find(" ".join(words)))))


def explain(query: str) -> str:
    """The rules that match, or the reason why none does."""
    try:
        return "\n\n".join(map(_entry, _find(query)))
    except MonsterRulesError as error:
        return str(error)


def _find(query: str) -> list[Clause]:
    known = set(
        re.findall(r"\w+", " ".join(f"{each.id} {each.text}" for each in clauses()).lower())
    )
    typed = query.lower().strip("[]").split()
    words = [
        word if "." in word or any(word in k for k in known) else _respelt(word, known)
        for word in typed
    ]
    exact = [each for each in clauses() if [each.id] == words]
    by_id = [each for each in clauses() if all(word in each.id for word in words)]
    by_text = [
        each
        for each in clauses()
        if all(word in " ".join([each.id, each.text, *each.options]).lower() for word in words)
    ]
    return exact or list(dict.fromkeys(by_id + by_text)) or [clause(query)]


def _respelt(word: str, known: set[str]) -> str:
    return next(iter(get_close_matches(word, sorted(known), cutoff=0.8)), word)


def _entry(found: Clause) -> str:
    partly = ", and our ruling" if found.ruling and ":" in found.source else ""
    lines = [found.id, _indented(found.text, 2), _indented(f"Source: {found.source}{partly}", 2)]
    for option in found.options:
        lines.append(f"  Option {option} (the first is the default):")
        meanings = readings(OPTIONS[found.id.split(".")[0]], option)
        lines += [_indented(f"{value}: {text}", 4) for value, text in meanings.items()]
    return "\n".join(lines)


def _indented(text: str, spaces: int) -> str:
    return fill(text, 79, initial_indent=" " * spaces, subsequent_indent=" " * spaces)
