"""Matching a person's words to what they could choose."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeVar

from monsterrules.common.sentences.formatter import player_name
from monsterrules.common.words import without_selectors
from monsterrules.core.actions import Action, Resign
from monsterrules.core.choices import Choice
from monsterrules.core.describable import field_values
from monsterrules.core.notation import short_text
from monsterrules.core.view import AnyView
from monsterrules.games import GAMES
from monsterrules.loose_typing.games import VOCABULARIES
from monsterrules.loose_typing.names import FILLERS, Lexicon, Name, normalize, verb_forms

T = TypeVar("T")
A = TypeVar("A", bound=Action)
Leniency = Literal["whole", "short", "near"]

_CHOICE_FIELDS = ("card", "target", "rival", "space", "territory")
_MOST_TERMS = 24  # far more than any action takes to say
_OPENINGS = frozenset({"i", "ill", "id", "will", "want", "would", "like", "to", "lets", "please"})
_GIVING_UP = verb_forms("give up, concede, surrender, forfeit")


class Reader:
    """Reads what is typed about one view.

    Words fit an action if each of them names something in it (its verb, card, rival or space) or is
    a filler such as "the". So their order is free, and any of them can be left out.
    """

    def __init__(self, view: AnyView, names: Sequence[str] | None) -> None:
        self.view = view
        self.vocabulary = VOCABULARIES[view.game]
        self.verbs = {
            kind.verb: _verb(kind.verb, self.vocabulary.VERBS.get(kind.verb, ""))
            for kind in GAMES[view.game].actions
        }
        self.players = [_player(seat, names) for seat in range(view.players)]
        self.things = dict(self.vocabulary.things(view))
        named = [name for names in self.things.values() for name in names]
        self.all_names = [*self.verbs.values(), *self.players, *named]
        self.lexicon = Lexicon(self.all_names)

    def meanings(
        self, text: str, choices: Iterable[Choice[A]], *, near: bool = False
    ) -> tuple[A, ...]:
        """Return the choices' actions that the text may mean or, with `near`, be a typo for."""
        said, offered = normalize(short_text(text)), list(choices)
        if exact := tuple(c.action for c in offered if said and said in _spellings(c)):
            return exact
        if not near:
            return tuple(c.action for c in offered if self._fits(text, c))
        if said.removeprefix("i ") in _GIVING_UP:
            return tuple(c.action for c in offered if c.verb == Resign.verb)
        # The right card with the wrong player is a slip too, but a less likely one.
        misspelt = tuple(c.action for c in offered if self._is_near(text, c, ()))
        return misspelt or tuple(c.action for c in offered if self._is_near(text, c, self.players))

    def which(
        self, terms: Sequence[str], things: Iterable[tuple[T, Sequence[Name]]], how: Leniency
    ) -> list[T]:
        """Return the things for which the terms give every name, and say nothing else."""
        found = (
            thing
            for thing, names in things
            if frozenset(name.kind for name in names) in self.interpretations(terms, names, how)
        )
        return list(dict.fromkeys(found)) if len(terms) <= _MOST_TERMS else []

    def is_asked_for(self, verb: str, said: frozenset[str]) -> bool:
        if verb == Resign.verb:
            return "verb" in said
        return self.vocabulary.is_asked_for(verb, said)

    def without_speaker(self, text: str, seat: object) -> Iterator[list[str]]:
        """Yield the text's terms with and without the "I", or the seat's name, that begins it."""
        terms = self.lexicon.terms(text)
        if len(terms) > _MOST_TERMS:
            return
        speakers = self.seats_called(terms[0]) if terms[1:] else set()
        if seat in speakers:
            yield terms[1:]
        # What another player does is not this one's to choose, unless it is also a verb: "d".
        as_verb = (self.lexicon.is_short(terms[:1], verb) for verb in self.verbs.values())
        if speakers and self.is_verb(terms[1]) and not any(as_verb):
            return
        yield terms
        start = next((n for n, term in enumerate(terms) if term not in _OPENINGS), 0)
        if start and self.is_verb(terms[start]):
            yield terms[start:]

    def seats_called(self, term: str) -> set[object]:
        return {name.value for name in self.lexicon.owners(term) if name.kind == "player"}

    def is_verb(self, term: str) -> bool:
        return any(name.kind == "verb" for name in self.lexicon.owners(term))

    def _fits(self, text: str, choice: Choice[Action]) -> bool:
        interpretations = self._matches(text, choice, (), "short")
        return any(said and self.is_asked_for(choice.verb, said) for said in interpretations)

    def _is_near(self, text: str, choice: Choice[Action], extra: Sequence[Name]) -> bool:
        return any(said - {"player"} for said in self._matches(text, choice, extra, "near"))

    def _matches(
        self, text: str, choice: Choice[Action], extra: Sequence[Name], how: Leniency
    ) -> Iterator[frozenset[str]]:
        names = list(dict.fromkeys([self.verbs[choice.verb], *self._names(choice), *extra]))
        seat = choice.action.seat
        for terms in self.without_speaker(text, seat if isinstance(seat, int) else self.view.turn):
            yield from self.interpretations(terms, names, how)

    def _names(self, choice: Choice[Action]) -> list[Name]:
        """Return the names of the cards, spaces and players that a choice is about."""
        fields = {k: v for k, v in field_values(choice.action).items() if k != "seat"}
        fields |= {k: getattr(choice, k) for k in _CHOICE_FIELDS if getattr(choice, k) is not None}
        rival = fields.pop("rival", None)
        found = [self.players[rival]] if isinstance(rival, int) else []
        kinds = {str(value): kind for kind, value in fields.items() if value is not None}
        for value, kind in kinds.items():
            found += self.things.get(value) or [Name(kind, value, normalize(value))]
        return [*found, *self.vocabulary.implied_names(self.view, choice.action)]

    def interpretations(
        self,
        terms: Sequence[str],
        names: Sequence[Name],
        how: Leniency,
        said: frozenset[str] = frozenset(),
    ) -> Iterator[frozenset[str]]:
        """Yield the kinds of name that are used, for each match of all the terms to names."""
        if not terms:
            yield said
            return
        word, lexicon, near = terms[0], self.lexicon, how == "near"
        # At the end, "a" is more likely Ann than an article.
        if word in FILLERS and (terms[1:] or (len(word) > 1 and not lexicon.owners(word))):
            yield from self.interpretations(terms[1:], names, how, said)
        for index, name in enumerate(names):
            is_verb = name.kind == "verb"  # it can be said twice: "use Igor to steal"
            others = [*names[:index], *names[index + 1 :]]
            for size in range(1, min(len(terms), name.words.count(" ") + 1 + near) + 1):
                phrase, rest = terms[:size], terms[size:]
                may_be_short = how != "whole" and not (is_verb and said)
                if lexicon.is_whole(phrase, name):
                    left = names if is_verb else others
                    yield from self.interpretations(rest, left, how, said | {name.kind})
                elif (may_be_short and lexicon.is_short(phrase, name)) or (
                    near and lexicon.is_near(phrase, name)
                ):
                    kind = "short verb" if is_verb else name.kind
                    yield from self.interpretations(rest, others, how, said | {kind})


def _verb(verb: str, synonyms: str) -> Name:
    return Name("verb", verb, normalize(verb), verb_forms(f"{normalize(verb)}, {synonyms}"))


def _player(seat: int, names: Sequence[str] | None) -> Name:
    words = normalize(without_selectors(player_name(names, seat)))
    return Name("player", seat, words, (f"{words}s", str(seat), f"seat {seat}", f"seat {seat}s"))


def _spellings(choice: Choice[Action]) -> tuple[str, ...]:
    """Return a choice's notation, with and without its actor, and its label."""
    notation = normalize(str(choice.action))
    return notation, notation.partition(" ")[2], normalize(choice.label)
