"""The referee's prompt."""

import re
from collections.abc import Sequence

from monsterrules.cli.games import TERMINAL_GAMES
from monsterrules.cli.prompt import Prompt
from monsterrules.cli.referee.entries import Entry, EntryError
from monsterrules.cli.referee.games import REFEREED_GAMES
from monsterrules.cli.terminal import columns, say
from monsterrules.common.errors import InvalidPositionError, MonsterRulesError
from monsterrules.common.words import printable
from monsterrules.core.actions import Action, Resign
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match
from monsterrules.loose_typing.reading import Reader
from monsterrules.narration.catalogue import N_, Translations

# Translators: the words in quotation marks are commands, which are typed in English.
_HELP = N_(
    "Type each thing in a few words, with commas between entries. Enter takes an only choice.\n"
    "'undo' takes back the last entry, and 'correct' puts right what the table did otherwise.\n"
    "'show' draws the position, 'rule WORD' looks up a rule, 'NAME resigns' takes a player out, "
    "and 'quit' leaves. Every entry is saved."
)
_RECAPPED = 6


class RefereePrompt(Prompt):
    def __init__(self, match: Match[AnyState], translations: Translations | None) -> None:
        super().__init__(match, translations)
        self.game = REFEREED_GAMES[match.state.game]
        self.queue: list[Entry] = []  # the rest of the line
        self.if_yes: list[Entry] = []
        self.waiting: list[Entry] = []
        self.asked_about: Match[AnyState] | None = None

    def recap(self, match: Match[AnyState]) -> None:
        events = match.events(SPECTATOR, since=max(match.step - _RECAPPED, 0))
        for event in events:
            say(self.formatter.say(event))
        self._show_all(match, events)

    def _show_all(self, match: Match[AnyState], after: Sequence[Event] = ()) -> None:
        self.show(match.view(SPECTATOR), after)
        for line in self.game.secrets(match.state, self.formatter):
            say(line)

    def next_entry(self, match: Match[AnyState]) -> Match[AnyState]:
        """The match after one entry or command. The end is no end, as it may be a mistake."""
        try:
            if not self.if_yes and (entry := self._next_due(match)):
                return self._enter(match, entry)
            if match is not self.asked_about and not self.if_yes:
                self._ask(match)
            return self._obey(match, self.read("> "))
        except EntryError as error:
            say(str(error))
        except MonsterRulesError as error:
            self.complain(error)
        self._drop_the_rest()
        return match

    def _next_due(self, match: Match[AnyState]) -> Entry | None:
        while self.queue and self.queue[0].is_due:
            self.waiting.append(self.queue.pop(0))
        due = [(entry, entry.is_due and entry.is_due(match.state)) for entry in self.waiting]
        self._not_entered([entry for entry, is_due in due if is_due is None])
        self.waiting = [entry for entry, is_due in due if is_due is not None]
        for entry in (entry for entry, is_due in due if is_due):
            self.waiting.remove(entry)
            return entry._replace(is_due=None)
        return self.queue.pop(0) if self.queue else None

    def _ask(self, match: Match[AnyState]) -> None:
        """Say whose step it is, and what is allowed."""
        self.asked_about = match
        print()
        if self.waiting:
            say(self.formatter.gettext("Kept until it is due: {text}", text=_texts(self.waiting)))
        if match.outcome:
            say(
                self.formatter.gettext("The game is over. Type 'quit', or 'undo' if that is wrong.")
            )
        for actor in match.to_act:
            listed = [c for c in self.choices(match, actor) if c.verb != Resign.verb]
            if isinstance(actor, int):
                say(self.formatter.gettext("What does {seat} do?", seat=actor))
                columns(TERMINAL_GAMES[match.state.game].menu(listed).values())
            else:
                say(self.game.question(match.state, self.formatter))

    def _obey(self, match: Match[AnyState], line: str) -> Match[AnyState]:
        if_yes, self.if_yes = self.if_yes, []
        if not self.is_yes(line):
            self._not_entered(if_yes[1:])
        command, _, rest = line.lower().partition(" ")
        reader = Reader(match.view(SPECTATOR), self.names)
        if if_yes and self.is_yes(line):
            self.queue = if_yes[1:]
            return self._enter(match, if_yes[0])
        if if_yes and self.is_no(line):
            self.asked_about = None
        elif not line and len(allowed := self._allowed(match)) == 1:
            self.queue = [Entry(line, (str(allowed[0]),))]
        elif line in ("", "help"):
            say(self.formatter.gettext(_HELP))
            say(self.formatter.word(self.game.HELP))
            self.asked_about = None
        elif line.lower() in ("show", "board", "look", "score", "scores", "status", "whose turn"):
            self.recap(match)
            self.asked_about = None
        elif line.lower() in ("undo", "back", "oops"):
            return self._undo(match)
        elif command in ("correct", "fix"):
            return self._correct(match, reader, rest)
        elif changed := self.game.command(match, reader, line, self.formatter):
            return changed
        else:
            self.queue = self.game.entries(match.state, reader, line)
            if any(entry.is_due for entry in self.queue):
                self.asked_about = None
        return match

    def _enter(self, before: Match[AnyState], entry: Entry) -> Match[AnyState]:
        match = before
        for index, text in enumerate(entry.steps):
            found, is_guess = self.meaning(match, text, self._actors(match, text))
            if len(found) != 1 or is_guess:
                self._ask_which(found, entry, index)
                return before
            match = match.play(found[0], seat=found[0].seat)
        # The referee typed every secret, so each event is told as its own player knows it.
        seen = [match.events(seat, since=before.step) for seat in range(match.state.players)]
        for versions in zip(*seen, strict=True):
            seat = getattr(versions[0], "seat", 0)
            say(self.formatter.say(versions[seat]))
        if before.state.phase == "setup" != match.state.phase:
            self._show_all(match)
        return match

    def _actors(self, match: Match[AnyState], text: str) -> list[Actor]:
        """Who is to act, and whoever else the text may be about: they can resign, or be refused."""
        reader = Reader(match.view(SPECTATOR), self.names)
        first = reader.lexicon.terms(text)[:1]
        named = [seat for term in first for seat in reader.seats_called(term)]
        turn = [] if named or CHANCE not in match.to_act else [match.state.turn]
        return list(dict.fromkeys([*match.to_act, *named, *turn])) or [match.state.turn]  # type: ignore[list-item]

    def _allowed(self, match: Match[AnyState]) -> list[Action]:
        choices = (choice for actor in match.to_act for choice in self.choices(match, actor))
        return [choice.action for choice in choices if choice.verb != Resign.verb]

    def _ask_which(self, found: tuple[Action, ...], entry: Entry, index: int) -> None:
        if len(found) == 1:
            steps = (*entry.steps[:index], str(found[0]), *entry.steps[index + 1 :])
            self.if_yes, self.queue = [entry._replace(steps=steps), *self.queue], []
            self.ask_if(self.formatter.say(found[0]))
            return
        text = printable(entry.text)
        if found:
            say(self.formatter.gettext("'{text}' could mean:", text=text))
            whose = len({action.seat for action in found}) > 1
            columns(
                f"{self.formatter.player(a.seat)}: " * whose + self.formatter.say(a) for a in found
            )
            say(self.formatter.gettext("Type it again, with more of its name."))
        else:
            say(self.formatter.gettext("'{text}' is nothing that can happen now.", text=text))
            self.asked_about = None
        self._drop_the_rest()

    def _drop_the_rest(self) -> None:
        self._not_entered(self.queue)
        self.queue = []

    def _not_entered(self, entries: list[Entry]) -> None:
        if entries:
            say(self.formatter.gettext("Not entered: {text}", text=_texts(entries)))

    def _undo(self, match: Match[AnyState]) -> Match[AnyState]:
        if not match.step:
            raise EntryError(self.formatter.gettext("There is nothing to undo."))
        back, self.waiting = match.rewind(match.step - 1), []
        while back.step and self.game.is_mid_entry(back.state):
            back = back.rewind(back.step - 1)
        undone = self.formatter.series(map(self.formatter.say, match.history[back.step :]))
        say(self.formatter.gettext("Undone: {action}", action=undone))
        return back

    def _correct(self, match: Match[AnyState], reader: Reader, line: str) -> Match[AnyState]:
        if match.state.phase == "setup":  # an edit would end it
            raise EntryError(
                self.formatter.gettext("Finish the set-up before correcting it, or 'undo'.")
            )
        examples = self.formatter.word(self.game.CORRECTIONS)
        try:
            changes = self.game.correction(match.state, reader, line, self.formatter)
        except EntryError as error:
            raise EntryError(f"{error}\n{examples}".strip()) from None
        if not changes:
            raise EntryError(examples)
        try:
            corrected = match.correct(**changes)
        except InvalidPositionError as error:  # it knows the players only by their seats
            why = re.sub(r"\b[Ss]eat (\d)", lambda m: self.formatter.player(int(m[1])), str(error))
            together = self.formatter.gettext(
                "Changes that are right only together go on one line, with commas between."
            )
            raise EntryError(f"{why if self.names else error}\n{together}") from None
        if corrected is match:
            raise EntryError(self.formatter.gettext("That is so already."))
        self.waiting = []
        say(self.formatter.say(corrected.history[-1]))
        self._show_all(corrected)
        return corrected


def _texts(entries: list[Entry]) -> str:
    return printable(", ".join(entry.text for entry in entries))
