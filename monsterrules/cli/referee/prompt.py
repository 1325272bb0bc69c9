"""The referee's prompt."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum

from monsterrules import api
from monsterrules.cli.prompt import Meaning, Prompt, events_with_secrets
from monsterrules.cli.referee.entries import Entry, EntryError, TypoError, not_understood, pieces
from monsterrules.cli.referee.games import REFEREED_GAMES
from monsterrules.cli.terminal import columns, say
from monsterrules.common.errors import (
    IllegalActionError,
    InvalidPositionError,
    MonsterRulesError,
    Refusal,
)
from monsterrules.common.sentences.catalogue import N_, Translations
from monsterrules.common.words import printable
from monsterrules.core.actions import Action, Resign
from monsterrules.core.actors import CHANCE, SPECTATOR, Actor
from monsterrules.core.describable import field_values
from monsterrules.core.events import Event
from monsterrules.core.refusals import out_of_turn
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match
from monsterrules.loose_typing.reading import Reader

# Translators: the words in quotation marks are commands, which are typed in English.
_HELP = N_(
    "Type each thing in a few words, with commas between entries. Enter takes an only choice.\n"
    "A step that has no choice can be left out.\n"
    "'undo' takes back the last step, and 'correct' puts right what the table did otherwise.\n"
    "'show' draws the position, 'rule WORD' looks up a rule, 'NAME resigns' takes a player out, "
    "and 'quit' leaves. Every entry is saved."
)
_RECAPPED = 6
_MOST_FORCED = 6  # a move, a challenge, two picks and a force field, and one to spare


class _Fit(IntEnum):
    """How well an entry suits a state. Less is better."""

    LEGAL = 0
    NEARLY = 1  # a typo, or the right kind of action with the wrong card or space
    OUT_OF_TURN = 2
    NOT_UNDERSTOOD = 3


class RefereePrompt(Prompt):
    """Reads what happened at a real table, a line at a time, and plays it."""

    def __init__(self, match: Match[AnyState], translations: Translations | None) -> None:
        super().__init__(match, translations)
        self.game = REFEREED_GAMES[match.state.game]
        self.queue: list[Entry] = []  # the rest of the line
        self.if_yes: list[Entry] = []  # a guess at a typo, and the rest of its line
        self.waiting: list[Entry] = []  # typed early, and kept until they are due
        self.asked_about: Match[AnyState] | None = None  # so that no question is put twice

    def recap(self, match: Match[AnyState]) -> None:
        """Tell the last few events, and show the position."""
        events = match.events(SPECTATOR, since=max(match.step - _RECAPPED, 0))
        for event in events:
            say(self.formatter.say(event))
        self._show_all(match, events)

    def _show_all(self, match: Match[AnyState], after: Sequence[Event] = ()) -> None:
        self.show(match.view(SPECTATOR), after)
        for line in self.game.secrets(match.state, self.formatter):
            say(line)

    def next_entry(self, match: Match[AnyState]) -> Match[AnyState]:
        """Return the match after one entry or command, even at its end, which may be undone."""
        try:
            if not self.if_yes and (entry := self._next_due(match)):
                return self._enter(match, entry) if entry.steps else self._read(match, entry.text)
            if match is not self.asked_about and not self.if_yes:
                self._ask(match)
            return self._handle_line(match, self.read("> "))
        except TypoError as typo:
            self.if_yes = [Entry(typo.line)]
            self.ask_if(typo.guess)
        except EntryError as error:
            say(str(error))
        except MonsterRulesError as error:
            self.complain(self._in_a_referees_words(error))
        self._drop_the_rest()
        return match

    def _in_a_referees_words(self, error: MonsterRulesError) -> MonsterRulesError:
        """Reword a refusal that speaks of chance's turn, and have the question asked again."""
        if isinstance(error, IllegalActionError) and error.refusal.code == "game.out_of_turn":
            self.asked_about, details = None, error.refusal.details
            if not isinstance(details["actor"], int) or details["to_act"] == (str(CHANCE),):
                first = self.formatter.gettext("Something else must happen first.")
                return IllegalActionError(Refusal(error.refusal.clause, first))
        return error

    def _next_due(self, match: Match[AnyState]) -> Entry | None:
        """Take the entry to play next: one that was waiting for this step, or the line's next."""
        while self.queue and self.queue[0].card:
            self._keep(self.queue.pop(0))
        if self.waiting and self.queue and self._will_wait(match, self.queue[0]):
            return self.queue.pop(0)  # read it first, since it may replace one that is due
        due = [(entry, self.game.is_due(match.state, entry)) for entry in self.waiting]
        self._not_entered([entry for entry, is_due in due if is_due is None])
        self.waiting = [entry for entry, is_due in due if is_due is not None]
        for entry in (entry for entry, is_due in due if is_due):
            self.waiting.remove(entry)
            return entry
        return self.queue.pop(0) if self.queue else None

    def _keep(self, entry: Entry) -> None:
        """Keep an entry until it is due. A card's rating replaces an earlier one for that card."""
        others = [old for old in self.waiting if old.seat is not None or old.card != entry.card]
        self.waiting = [*others, entry]

    def _will_wait(self, match: Match[AnyState], entry: Entry) -> bool:
        """Return whether an entry is yet to be read, and begins with one that will be kept."""
        with suppress(TypoError, EntryError, IllegalActionError):
            return not entry.steps and any(e.card for e in self._entries(match, entry.text)[:1])
        return False

    def _ask(self, match: Match[AnyState]) -> None:
        """Say whose step it is, and what is allowed."""
        self.asked_about = match
        print()
        if self.waiting:
            self.say(N_("Kept until it is due: {text}"), text=_texts(self.waiting))
        if match.outcome:
            self.say(N_("The game is over. Type 'quit', or 'undo' if that is wrong."))
        for actor in match.to_act:
            if isinstance(actor, int):
                self.say(N_("What does {seat} do?"), seat=actor)
                columns(self.menu(match, actor).values())
            else:
                say(self.game.question(match.state, self.formatter))

    def _handle_line(self, match: Match[AnyState], line: str) -> Match[AnyState]:
        """Carry out a line that is a command, or else queue it as entries."""
        if_yes, self.if_yes = self.if_yes, []
        if not self.is_yes(line):
            self._not_entered(if_yes[1:])
        command, _, rest = line.lower().partition(" ")
        reader = self._reader(match)
        if if_yes and self.is_yes(line):
            self.queue = if_yes
        elif if_yes and self.is_no(line):
            self.asked_about = None
        elif not line and len(allowed := _allowed(match)) == 1:
            self.queue = [Entry(line, (str(allowed[0]),))]
        elif line in ("", "help"):
            self.say(_HELP)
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
            self.queue = [Entry(line)]
        return match

    def _reader(self, match: Match[AnyState]) -> Reader:
        return Reader(match.view(SPECTATOR), self.names)

    def _entries(self, match: Match[AnyState], text: str) -> list[Entry]:
        if not pieces(text):
            return []
        reader = self._reader(match)
        found = self.game.entries(match.state, reader, text, self.waiting, self.formatter)
        return [entry for entry in found if entry.text]

    def _read(self, match: Match[AnyState], text: str) -> Match[AnyState]:
        """Queue the entries in a text, or first take a forced step that the text passes over."""
        if (forced := _forced_action(match)) and (now := self._fit(match, text)) != _Fit.LEGAL:
            fits = (self._fit(later, text) for later in _after_forced_steps(match))
            if any(fit < min(now, _Fit.OUT_OF_TURN) for fit in fits):
                self.queue.insert(0, Entry(text))
                return self._enter(match, Entry(text, (str(forced),)))
        entries = self._entries(match, text)
        self.queue[:0] = entries
        if any(entry.card for entry in entries):
            self.asked_about = None
        return match

    def _fit(self, match: Match[AnyState], text: str) -> _Fit:
        """Return how well the first entry of a text suits the match."""
        try:
            entries = self._entries(match, text)
        except (TypoError, EntryError, IllegalActionError):
            return _Fit.NEARLY
        if not entries or entries[0].card:
            return _Fit.LEGAL
        found, is_guess = self._meaning(match, entries[0].steps[0])
        allowed = _allowed(match)
        if not found:
            return _Fit.NOT_UNDERSTOOD
        if not is_guess and (found[0] in allowed or isinstance(found[0], Resign)):
            return _Fit.LEGAL
        is_due = found[0].verb in {action.verb for action in allowed}
        return _Fit.NEARLY if is_due else _Fit.OUT_OF_TURN

    def _meaning(self, match: Match[AnyState], text: str) -> Meaning:
        """Return what one step of an entry may mean."""
        actors = self._actors(match, text)
        # "Give ogre" can be refused only once it says to whom.
        rivals = {field_values(action).get("rival") for action in _allowed(match)} - {None}
        texts = text.replace("resigns", "resign"), *(f"{text} seat {rival}" for rival in rivals)
        meanings = (self.meaning(match, words, actors) for words in texts)
        return next((meaning for meaning in meanings if meaning.actions), Meaning((), False))

    def _enter(self, before: Match[AnyState], entry: Entry) -> Match[AnyState]:
        """Play all the steps of an entry and tell what happened, or else ask what was meant."""
        match = before
        for index, text in enumerate(entry.steps):
            found, is_guess = self._meaning(match, text)
            if len(found) != 1 or is_guess:
                if not any(isinstance(action, Resign) for action in found):
                    self._check_whose_chance(match, text)
                self._ask_which(match, found, entry, index)
                return before
            match = match.play(found[0], seat=found[0].seat)
        for event in events_with_secrets(match, before.step):  # the referee typed them all
            say(self.formatter.say(event))
        if before.state.phase == "setup" != match.state.phase:
            self._show_all(match)
        return match

    def _subjects(self, match: Match[AnyState], text: str) -> list[int]:
        """Return the seats that the first word of a text names."""
        reader = self._reader(match)
        first = reader.lexicon.terms(text)[:1]
        return [s for term in first for s in reader.seats_called(term) if isinstance(s, int)]

    def _check_whose_chance(self, match: Match[AnyState], text: str) -> None:
        """Refuse "Bob spins 2" in Ann's turn. The rules cannot, because a spin names no player."""
        state = match.state
        if state.phase != self.game.CHANCE_PHASE or text[:1].isdigit():  # "2" is a spin, not a seat
            return
        if (named := self._subjects(match, text)) and state.turn not in named:
            raise out_of_turn(f"{state.game}.turn.actor", to_act=(state.turn,), actor=named[0])

    def _actors(self, match: Match[AnyState], text: str) -> list[Actor]:
        """Return who is to act, and whoever else the text is about, to resign or be refused."""
        # A move may be typed before its spin, or a spin before the turn is over.
        others: list[Actor] = [*(self._subjects(match, text) or [match.state.turn]), CHANCE]
        return list(dict.fromkeys([*match.to_act, *others]))

    def _ask_which(
        self, match: Match[AnyState], found: tuple[Action, ...], entry: Entry, index: int
    ) -> None:
        if len(found) == 1:
            steps = (*entry.steps[:index], str(found[0]), *entry.steps[index + 1 :])
            self.if_yes, self.queue = [entry._replace(steps=steps), *self.queue], []
            self.ask_if(self.formatter.say(found[0]))
            return
        text = printable(entry.text)
        if found:
            self.say(N_("'{text}' could mean:"), text=text)
            whose = len({action.seat for action in found}) > 1
            columns(
                f"{self.formatter.player(a.seat)}: " * whose + self.formatter.say(a) for a in found
            )
            self.say(N_("Type it again, with more of its name."))
        else:
            say(not_understood(entry.text, self._reader(match), self.formatter))
            self.asked_about = None
        self._drop_the_rest()

    def _drop_the_rest(self) -> None:
        self._not_entered(self.queue)
        self.queue = []

    def _not_entered(self, entries: list[Entry]) -> None:
        if entries:
            self.say(N_("Not entered: {text}"), text=_texts(entries))

    def _undo(self, match: Match[AnyState]) -> Match[AnyState]:
        if not match.step:
            raise EntryError(self.formatter.gettext("There is nothing to undo."))
        back, self.waiting = match.rewind(match.step - 1), []
        while back.step and self.game.is_mid_entry(back.state):
            back = back.rewind(back.step - 1)
        undone = self.formatter.series(map(self.formatter.say, match.history[back.step :]))
        self.say(N_("Undone: {action}"), action=undone)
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
        except InvalidPositionError as error:
            why = self.formatter.say(error) + (f" [{error.clause}]" if error.clause else "")
            together = self.formatter.gettext(
                "Changes that are right only together go on one line, with commas between."
            )
            raise EntryError(f"{why}\n{together}") from None
        if corrected is match:
            raise EntryError(self.formatter.gettext("That is so already."))
        self.waiting = []
        say(self.formatter.say(corrected.history[-1]))
        self._show_all(corrected)
        return corrected


def _allowed(match: Match[AnyState]) -> Sequence[Action]:
    return () if match.outcome else api.legal_actions(match.state)


def _forced_action(match: Match[AnyState]) -> Action | None:
    """Return the action of an actor who has no choice, if there is one."""
    allowed = _allowed(match)
    seats = [action.seat for action in allowed]
    return next((action for action in allowed if seats.count(action.seat) == 1), None)


def _after_forced_steps(match: Match[AnyState]) -> Iterator[Match[AnyState]]:
    """Yield the match after each further step in which there is no choice."""
    for _ in range(_MOST_FORCED):
        if (action := _forced_action(match)) is None:
            return
        match = match.play(action, seat=action.seat)
        yield match


def _texts(entries: list[Entry]) -> str:
    return printable(", ".join(entry.text for entry in entries))
