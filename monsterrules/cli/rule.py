"""``monsterrules rule``, and the same at a prompt."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final

import typer

from monsterrules.cli.languages import Catalogue, read_catalogue
from monsterrules.cli.terminal import say
from monsterrules.common.checks import check_one_of
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.core.clauses import Clause
from monsterrules.core.options import BaseOptions
from monsterrules.games import GAMES
from monsterrules.words.narrator import GameFormatter
from monsterrules.words.rulebook import clause, clauses

IN_FULL: Final = 3  # how many of the best matches are printed whole


def rule(
    words: Annotated[list[str], typer.Argument(help="A clause's id, some words, or a question.")],
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Search one game alone: pocket or created.")
    ] = None,
    translations: Catalogue = None,
) -> None:
    """Look up a rule."""
    query, formatter = " ".join(words), MessageFormatter(translations=read_catalogue(translations))
    found = clauses(search=query)
    if game is not None:
        check_one_of(game, tuple(GAMES), "--game", MonsterRulesError)
        found = tuple(each for each in found if each.id.startswith(f"{game}."))
    if not found and len(query.split()) == 1 and "." in query:
        clause(query)  # raises an error that offers the nearest ids
    if not found:
        raise MonsterRulesError(formatter.gettext("No rule has those words."))
    for number, each in enumerate(found[:IN_FULL]):
        print("\n" * bool(number) + _heading(each, formatter))
        say(formatter.word(each.text), indent=2)
        say(_source(each, formatter), indent=2)
        for option in each.options:
            _print_option(GAMES[each.id.split(".")[0]].options, option, formatter)
    _list_others(found[IN_FULL:], formatter)


def explain(query: str, formatter: GameFormatter, in_force: Mapping[str, Clause]) -> None:
    """Print the rules of the game at hand that match, as its options read them."""
    found = [in_force[each.id] for each in clauses(search=query) if each.id in in_force]
    for each in found[:IN_FULL]:
        print(_heading(each, formatter))
        say(formatter.say(each), indent=2)
    _list_others(found[IN_FULL:], formatter)
    if not found:
        say(formatter.gettext("No rule of this game has those words."))


def _heading(found: Clause, formatter: MessageFormatter) -> str:
    return f"{found.id}  {formatter.word(found.title)}"


def _print_option(options: type[BaseOptions], name: str, formatter: MessageFormatter) -> None:
    question = next(topic[name] for topic in options.questions().values() if name in topic)
    heading = formatter.gettext("Option {name} (the first is the default):", name=name)
    say(f"{heading} {formatter.word(question)}", indent=2)
    for value, text in options.readings()[name].items():
        say(f"{value}: {formatter.word(text)}", indent=4)


def _list_others(others: Sequence[Clause], formatter: MessageFormatter) -> None:
    if others:
        print("\n" + formatter.gettext("Other rules that match:"))
    for each in others:
        say(_heading(each, formatter), indent=2)


def _source(found: Clause, formatter: MessageFormatter) -> str:
    if ":" not in found.source:
        return formatter.gettext("Source: Our ruling")
    if found.ruling:
        return formatter.gettext("Source: {book}, and our ruling", book=found.source)
    return formatter.gettext("Source: {book}", book=found.source)
