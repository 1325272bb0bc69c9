"""What every prompt does: reading a line, making sense of it, and explaining a refusal."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from monsterrules import api, render
from monsterrules.cli.games import TERMINAL_GAMES
from monsterrules.cli.rule import explain
from monsterrules.cli.terminal import say
from monsterrules.common.errors import IllegalActionError, MonsterRulesError
from monsterrules.common.limits import MAX_ACTION_LENGTH
from monsterrules.common.sentences.catalogue import N_, Translations
from monsterrules.core.actions import Action, Resign
from monsterrules.core.actors import SPECTATOR, Actor
from monsterrules.core.choices import Choice
from monsterrules.core.describable import field_values
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState
from monsterrules.core.view import AnyView
from monsterrules.hosting.match import Match
from monsterrules.loose_typing import interpret, labelled_choices
from monsterrules.loose_typing.reading import Reader
from monsterrules.words.narrator import GameFormatter
from monsterrules.words.rulebook import clause, rules_in_force


class Meaning(NamedTuple):
    """The actions that a text may mean, and whether they are only guesses at a typo."""

    actions: tuple[Action, ...]
    is_guess: bool


class Prompt:
    """What `play` and `referee` both do with a typed line."""

    def __init__(self, match: Match[AnyState], translations: Translations | None) -> None:
        self.names, self.translations = match.names, translations
        view = match.view(SPECTATOR)
        self.formatter = GameFormatter(view, self.names, translations)
        self.rules = {each.id: each for each in rules_in_force(view)}

    def say(self, sentence: str, /, **values: object) -> None:
        """Print a sentence in the players' language, with its placeholders filled in."""
        say(self.formatter.gettext(sentence, **values))

    def read(self, prompt: str) -> str:
        """Return the next line that is for the game. 'rule' and 'quit' are handled here."""
        while True:
            line = " ".join(input(prompt).lstrip("\ufeff").split())
            command, _, rest = line.lower().partition(" ")
            if line.lower() in ("quit", "exit", "q"):
                raise EOFError
            if "\ufffd" in line or len(line) > MAX_ACTION_LENGTH:
                self.say(N_("That line is too long, or is not text. Please type it again."))
            elif command in ("rule", "rules") and rest:
                explain(rest, self.formatter, self.rules)
            else:
                return "help" if line.lower() in ("?", "help", "rule", "rules") else line

    def is_yes(self, line: str) -> bool:
        """Return whether a line says yes, in English or in the players' language."""
        return line.casefold() in ("y", "yes", self.formatter.gettext("yes").casefold())

    def is_no(self, line: str) -> bool:
        """Return whether a line says no, in English or in the players' language."""
        return line.casefold() in ("n", "no", self.formatter.gettext("no").casefold())

    def choices(self, match: Match[AnyState], actor: Actor) -> list[Choice[Action]]:
        """Return what the actor may do, with labels in the players' language."""
        if isinstance(actor, int):
            return labelled_choices(match.view(actor), self.formatter)
        actions = api.legal_actions(match.state) if actor in match.to_act else ()
        return [Choice(action, action.verb, self.formatter.say(action)) for action in actions]

    def menu(self, match: Match[AnyState], seat: int) -> Mapping[Action, str]:
        """Return the label of each action that a menu lists for the seat, which omits resigning."""
        listed = [choice for choice in self.choices(match, seat) if choice.verb != Resign.verb]
        return TERMINAL_GAMES[match.state.game].menu(listed)

    def meaning(self, match: Match[AnyState], text: str, actors: Sequence[Actor]) -> Meaning:
        """Return the actions that a text may mean.

        They are the legal ones that fit it, or else an illegal one that it spells out, so that the
        rules can refuse it, or else guesses at a typo.
        """
        readers = {
            a: Reader(match.view(a if isinstance(a, int) else SPECTATOR), self.names)
            for a in actors
        }
        choices = {actor: self.choices(match, actor) for actor in actors}

        def found(**how: bool) -> tuple[Action, ...]:
            each = (interpret(readers[a], text, a, choices[a], **how) for a in actors)
            return tuple(action for actions in each for action in actions)

        if legal := found():
            return Meaning(legal, is_guess=False)
        for illegal in found(or_illegal=True):
            if _is_of_known_things(illegal, readers[actors[0]]):
                return Meaning((illegal,), is_guess=False)
        return Meaning(found(near=True), is_guess=True)

    def ask_if(self, meant: str) -> None:
        """Ask whether a guess at a typo is right."""
        self.say(N_("Did you mean: {action}? Type 'yes' if so."), action=meant)

    def complain(self, error: MonsterRulesError) -> None:
        """Print an error and, if an action was refused, the rule that it breaks."""
        if not isinstance(error, IllegalActionError):
            say(str(error))
            return
        id = error.refusal.clause
        say(f"{self.formatter.say(error.refusal)} [{id}]")
        rule = self.formatter.say(self.rules.get(id) or clause(id))
        self.say(N_("The rule: {text}"), text=rule)

    def show(self, view: AnyView, after: Sequence[Event] = ()) -> None:
        """Print the picture, with the marks of events that were just told but not their words."""
        told = set(map(self.formatter.say, after))
        picture = render.text(
            view, names=self.names, destinations=True, after=after, translations=self.translations
        )
        print("", *(line for line in picture.split("\n") if line not in told), sep="\n")


def _is_of_known_things(action: Action, reader: Reader) -> bool:
    """Return whether each name in an action is one of the game's, or looks like a space's."""
    names = [value for value in field_values(action).values() if isinstance(value, str)]
    known = reader.things.keys() | reader.verbs.keys()
    return all(name in known or re.fullmatch(r"[a-z]\d+", name) for name in names)


def events_with_secrets(match: Match[AnyState], since: int = 0) -> list[Event]:
    """Return the events from a step on, each as the player whom it is about knows it."""
    seen = [match.events(seat, since=since) for seat in range(match.state.players)]
    return [versions[getattr(versions[0], "seat", 0)] for versions in zip(*seen, strict=True)]
