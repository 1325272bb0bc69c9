"""Looking up the clauses of both games, and of hosting."""

from functools import cache
from typing import Any, Final

from attrs import evolve

from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.limits import MAX_ACTION_LENGTH
from monsterrules.common.sentences.formatter import ENGLISH, MessageFormatter
from monsterrules.common.words import quote
from monsterrules.core import host_clauses
from monsterrules.core.clauses import (
    ByDefault,
    Clause,
    Entry,
    clauses_by_id,
    look_up,
    make_implements,
)
from monsterrules.core.state import check_view
from monsterrules.core.view import AnyView
from monsterrules.games import GAME_RULEBOOKS, GAMES
from monsterrules.words.search import SearchIndex

RULEBOOKS: Final = (host_clauses.RULEBOOK, *GAME_RULEBOOKS.values())
_CLAUSES: Final = clauses_by_id(*RULEBOOKS)

implements = make_implements(*RULEBOOKS)


def clause(id: str) -> Clause:
    """Return the clause with this id, such as one that a refusal or an event names.

    :raises MonsterRulesError: If there is no such clause. The message offers the nearest ids.

    >>> mr.clause("pocket.battle.tie").text
    'If the ratings are equal, the challenger wins.'
    """
    return look_up(id, _CLAUSES)


def clauses(*, search: str | None = None) -> tuple[Clause, ...]:
    """Return every clause, rulebook by rulebook, or those that a search finds.

    :param search: A clause's id or a part of one, a few words, or a question in English. The best
        match comes first. A clause need not have all the words, and a misspelt word is forgiven.
    :raises MonsterRulesError: If ``search`` is not text, or is far too long.

    >>> mr.clauses(search="can I move diagonally?")[0].id
    'pocket.move.orthogonal'
    """
    if search is not None and (not isinstance(search, str) or len(search) > MAX_ACTION_LENGTH):
        raise MonsterRulesError(
            f"search must be text of at most {MAX_ACTION_LENGTH:,} characters, not {quote(search)}."
        )
    return tuple(_CLAUSES[id] for id in (_index().search(search) if search else _CLAUSES))


@cache
def _index() -> SearchIndex:
    topics = [topic for game in GAMES.values() for topic in game.options.questions().values()]
    questions = {name: question for topic in topics for name, question in topic.items()}
    return SearchIndex([entry for book in RULEBOOKS for entry in book.entries], questions)


def rules_in_force(view: AnyView) -> tuple[Clause, ...]:
    """Return the rules of one game as it was set up, for showing to its players.

    Each clause's text gives the readings that were chosen and the game's own numbers. A clause
    that cannot apply, such as Version B's in a game of Version A, is left out. `Narrator.say`
    translates these clauses.

    :param view: Any view of the game.
    :raises MonsterRulesError: If it is not a view.

    >>> view = mr.view(created.new_game(hand_size=5), mr.SPECTATOR)
    >>> {rule.title: rule.text for rule in mr.rules_in_force(view)}["The hand limit"]
    'A player who has more than 5 cards after their last play discards down to 5.'
    """
    check_view(view)
    texts = texts_in_force(view, ENGLISH)
    return tuple(evolve(_CLAUSES[id], text=text) for id, text in texts.items())


def texts_in_force(view: AnyView, formatter: MessageFormatter) -> dict[str, str]:
    """Return the text of each clause that applies in a game, by id, in the formatter's language."""
    book, options = GAME_RULEBOOKS[view.game], view.options
    readings = {name: texts[getattr(options, name)] for name, texts in options.readings().items()}
    entries = [entry for entry in book.entries if entry.applies(view)]
    return {entry.id: _text(entry, view, readings, formatter) for entry in entries}


def _text(
    entry: Entry[Any], view: AnyView, readings: dict[str, str], formatter: MessageFormatter
) -> str:
    """Return a clause in the words that fit a game. `readings` has each option's chosen one."""
    wording = next((each for each in entry.wordings if each.when(view)), None)
    unsaid = GAME_RULEBOOKS[view.game].ignored_option(view), wording and wording.replaces
    chosen = [formatter.word(readings[name]) for name in entry.options if name not in unsaid]
    if wording:
        text = wording.text
        said = text(view, formatter) if callable(text) else formatter.word(text)
        return " ".join([said, *chosen])
    sentences = []
    for piece in entry.pieces:
        sentences += chosen if isinstance(piece, ByDefault) else [formatter.word(piece)]
    return " ".join(sentences)
