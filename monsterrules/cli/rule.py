"""``monsterrules rule``, and the same at a prompt."""

from collections.abc import Mapping
from typing import Annotated

import typer

from monsterrules.cli.languages import Catalogue, read_catalogue
from monsterrules.cli.terminal import say
from monsterrules.core.clauses import Clause
from monsterrules.core.options import readings
from monsterrules.games import GAMES
from monsterrules.narration.formatter import MessageFormatter
from monsterrules.narrator import GameFormatter
from monsterrules.rulebook import clause, clauses


def rule(
    words: Annotated[list[str], typer.Argument(help="A clause's id, or words to look for.")],
    translations: Catalogue = None,
) -> None:
    """Look up a rule."""
    query, formatter = " ".join(words), MessageFormatter(translations=read_catalogue(translations))
    for number, found in enumerate(clauses(search=query) or [clause(query)]):
        print("\n" * bool(number) + found.id)
        say(formatter.word(found.text), indent=2)
        say(_source(found, formatter), indent=2)
        for option in found.options:
            say(
                formatter.gettext("Option {name} (the first is the default):", name=option),
                indent=2,
            )
            for value, text in readings(GAMES[found.id.split(".")[0]].options, option).items():
                say(f"{value}: {formatter.word(text)}", indent=4)


def explain(query: str, formatter: GameFormatter, in_force: Mapping[str, Clause]) -> None:
    """The rules of the game at hand that match, as its options read them."""
    found = [in_force[each.id] for each in clauses(search=query) if each.id in in_force]
    for each in found:
        print(each.id)
        say(formatter.say(each), indent=2)
    if not found:
        say(formatter.gettext("No rule of this game has those words."))


def _source(found: Clause, formatter: MessageFormatter) -> str:
    if ":" not in found.source:
        return formatter.gettext("Source: Our ruling")
    if found.ruling:
        return formatter.gettext("Source: {book}, and our ruling", book=found.source)
    return formatter.gettext("Source: {book}", book=found.source)
