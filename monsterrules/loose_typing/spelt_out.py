"""Finding the action that words spell out in full, legal or not, so that it can be refused."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from attrs import NOTHING, Attribute

from monsterrules.common.errors import MonsterRulesError
from monsterrules.core.actions import Action, ChanceAction
from monsterrules.core.notation import parse
from monsterrules.core.state import rules_of
from monsterrules.games import GAMES
from monsterrules.loose_typing.names import FILLERS, Name
from monsterrules.loose_typing.reading import Reader


def of_known_things(reader: Reader, text: str, actor: object) -> Iterator[Action]:
    """Yield the actions that the text spells out with cards, spaces and players of this game."""
    for terms in reader.without_speaker(text, actor):
        said = {name for term in terms for name in reader.lexicon.owners(term)}
        for kind in _kinds(reader, actor):
            wanted = [field for field in kind.__attrs_attrs__ if field.name != "seat"]
            for values in product(*(_candidates(reader, said, field) for field in wanted)):
                arguments = [str(value) for value, _ in values if value is not None]
                names = [name for _, names in values for name in names]
                for action in _parsed(reader, [str(actor), kind.verb, *arguments]):
                    if _spells(reader, terms, action, names):
                        yield action


def of_anything(reader: Reader, text: str, actor: object) -> Iterator[Action]:
    """Yield the actions that the text spells out in notation's order, even with unknown names."""
    for terms in reader.without_speaker(text, actor):
        for kind in _kinds(reader, actor):
            verb = reader.verbs[kind.verb]
            rest = [term.replace(" ", "-") for term in terms[1:] if term not in FILLERS]
            # Where the phase is named for its verb, any word for that will do, or none: "go to z1".
            is_expected = reader.view.phase == kind.verb
            if is_expected and len(terms) == 1 and terms[0][-1].isdigit():
                rest = terms
            elif not terms or terms[0] not in (verb.words, *(verb.aliases if is_expected else ())):
                continue
            # Known names that make no action, as in "wild bob", are not the name of something new.
            known = (reader.lexicon.owners(term.replace("-", " ")) for term in rest)
            if isinstance(actor, int) and rest and all(known):
                continue
            seats = reader.seats_called(terms[-1]) if rest else ()
            # The arguments as they stand; as one name; or as a name and then a player.
            forms = [[*filter(None, ["-".join(rest[:-1])]), str(seat)] for seat in seats]
            if not forms:
                forms = [rest, ["-".join(rest)], ["-".join(rest[:-1]), *rest[-1:]]]
            for arguments in forms:
                yield from _parsed(reader, [str(actor), kind.verb, *arguments])


def _kinds(reader: Reader, actor: object) -> list[type[Action]]:
    """Return the actor's kinds of action, those of the present phase first, then by size."""
    game, by_chance = GAMES[reader.view.game], not isinstance(actor, int)
    kinds = [kind for kind in game.actions if issubclass(kind, ChanceAction) == by_chance]
    return sorted(kinds, key=lambda kind: (not _is_due(reader, kind), len(kind.__attrs_attrs__)))


def _is_due(reader: Reader, kind: type[Action]) -> bool:
    """Return whether the present phase has a rule for this kind of action."""
    return kind in rules_of(GAMES[reader.view.game].state).phases[reader.view.phase].rules


def _candidates(
    reader: Reader, said: set[Name], field: "Attribute[object]"
) -> list[tuple[int | str | None, Sequence[Name]]]:
    """Return the things that were named in full, and could fill a field of an action."""
    if field.name == "rival":
        return [(seat, [name]) for seat, name in enumerate(reader.players) if name in said]
    kind = "space" if field.name == "to" else field.name
    is_card = kind in ("card", "part")
    found: list[tuple[int | str | None, Sequence[Name]]] = [
        (value, names)
        for value, names in reader.things.items()
        if said.issuperset(names) and (names[0].reserved if is_card else names[0].kind == kind)
    ]
    return found if field.default is NOTHING else [*found, (None, ())]


def _spells(reader: Reader, terms: list[str], action: Action, names: list[Name]) -> bool:
    """Return whether the terms say all of the action, and nothing else but whose a card is."""
    verb = reader.verbs[action.verb]
    if not names and len(terms) == 1 and terms != [verb.words] and reader.is_verb(terms[0]):
        return False  # "play" alone is not the one play that needs no more words
    # In "steal wild" the word is the card to be stolen, and so is not also the verb.
    has_own_verb = terms.count(verb.words) > sum(name.words == verb.words for name in names)
    if not has_own_verb and not reader.vocabulary.is_plausible(reader.view, action):
        return False
    needs_no_verb = _is_due(reader, type(action)) and not any(map(reader.is_verb, terms))
    others = [player for player in reader.players if player not in names]
    implied = reader.vocabulary.implied_names(reader.view, action)
    return any(
        said.issuperset(name.kind for name in names)
        and ("verb" in said or (needs_no_verb and bool(said - {"player"} or names)))
        and reader.is_asked_for(action.verb, said)
        for said in reader.interpretations(terms, [verb, *names, *implied, *others], "whole")
    )


def _parsed(reader: Reader, words: list[str]) -> Iterator[Action]:
    with suppress(MonsterRulesError):
        yield parse(GAMES[reader.view.game].actions, " ".join(words))
