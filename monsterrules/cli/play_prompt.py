"""People and bots taking turns at one terminal, each seeing only their own view."""

import time
from collections.abc import Iterable, Mapping

from rich.console import Console

from monsterrules import bots
from monsterrules.bots.playing import Bot, rng_for
from monsterrules.cli import advice
from monsterrules.cli.games import TERMINAL_GAMES
from monsterrules.cli.players import bots_of
from monsterrules.cli.prompt import Meaning, Prompt
from monsterrules.cli.terminal import columns, say, wipe
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.sentences.catalogue import N_, Translations
from monsterrules.core.actions import Action, Resign
from monsterrules.core.actors import SPECTATOR, Viewer
from monsterrules.core.events import Event
from monsterrules.core.state import AnyState
from monsterrules.hosting.match import Match

# Translators: the words in quotation marks are commands, which are typed in English.
_HELP = N_(
    "Type a choice's number, or say it in your own words. Enter takes an only choice.\n"
    "'hint' asks for advice, 'rule WORD' looks up a rule, 'resign' gives up, and 'quit' saves and "
    "leaves."
)
# Saving a long game costs far more than a bot's action, and a resumed bot acts as it did before.
_SECONDS_OF_BOTS_BETWEEN_SAVES = 1


class PlayPrompt(Prompt):
    """Asks each person or bot for its decision in turn, and keeps secrets off the screen."""

    def __init__(self, match: Match[AnyState], translations: Translations | None) -> None:
        super().__init__(match, translations)
        self.game = TERMINAL_GAMES[match.state.game]
        self.bots = bots_of(match.names or ())
        self.shared = self.bots.count(None) > 1
        self.heard: dict[Viewer, int] = {}
        self.secrets_of: int | None = None  # whose are on the screen
        self.bot_actions = 0  # since a person last acted

    def next_action(self, match: Match[AnyState]) -> Match[AnyState] | None:
        """Return the match after a person's decision or some of the bots', or None at the end."""
        if match.outcome:
            return None
        if self._bot_to_act(match):
            return self._let_bots_act(match)
        seat = next(seat for seat in match.to_act if isinstance(seat, int))
        self.bot_actions, view = 0, match.view(seat)
        private = self.shared and self.game.has_secrets(view)
        if self.secrets_of != seat or not private:
            self.hide_secrets()
        if private and self.secrets_of != seat:
            request = N_("Pass the keyboard to {seat}, and press Enter.")
            self.read(self.formatter.gettext(request, seat=seat) + " ")
            self.secrets_of = seat
        first_look = not self.heard
        self.show(view, self._tell(match, seat if private or not self.shared else SPECTATOR))
        menu = self.menu(match, seat)
        _offer(menu, menu)
        if first_look:
            self.say(_HELP)
        return self._ask(match, seat, menu)

    def _bot_to_act(self, match: Match[AnyState]) -> tuple[int, Bot] | None:
        seats = [seat for seat in match.to_act if isinstance(seat, int)]
        return next(((seat, bot) for seat in seats if (bot := self.bots[seat])), None)

    def _let_bots_act(self, match: Match[AnyState]) -> Match[AnyState]:
        """Let the bots play until it is time to save. Stop a match that they cannot finish."""
        time_to_save = time.monotonic() + _SECONDS_OF_BOTS_BETWEEN_SAVES
        while (due := self._bot_to_act(match)) and time.monotonic() < time_to_save:
            if match.max_actions is None and self.bot_actions == bots.MAX_ACTIONS:
                return match.stop()
            seat, bot = due
            view = match.view(seat)
            if all(self.bots[each] for each in self.game.seats_in_game(view)):
                self.hide_secrets()
                self._tell(match, SPECTATOR, since=max(self.heard.values(), default=0))
            match = match.play(bot(view, rng_for(match)), seat=seat)
            self.bot_actions += 1
        return match

    def hide_secrets(self) -> None:
        """Wipe the screen if it shows a player's hand or pick."""
        if self.secrets_of is not None:
            wipe(Console())
            self.secrets_of = None

    def show_the_end(self, match: Match[AnyState]) -> None:
        """Tell the last events, and draw the last position."""
        told = self._tell(match, SPECTATOR, since=max(self.heard.values(), default=0))
        self.show(match.view(SPECTATOR), told[:-1])

    def _tell(
        self, match: Match[AnyState], viewer: Viewer, since: int | None = None
    ) -> list[Event]:
        """Print and return the events since the viewer last looked, but for those of set-up."""
        since = self.heard.get(viewer, self.heard.get(SPECTATOR, 0)) if since is None else since
        events = [e for e in match.events(viewer, since=since) if ".setup." not in e.clause]
        told = events if self.heard else events[-12:]
        for event in told:
            say(self.formatter.say(event))
        # What a spectator is told, everyone has heard.
        self.heard = ({} if viewer is SPECTATOR else self.heard) | {viewer: match.step}
        return told

    def _ask(
        self, match: Match[AnyState], seat: int, menu: Mapping[Action, str]
    ) -> Match[AnyState]:
        guess: Action | None = None
        while True:
            line, asked, guess = self.read(f"{self.formatter.player(seat)}> "), guess, None
            try:
                if line == "help" or not (line or len(menu) == 1):
                    self.say(_HELP)
                elif line.lower() == "hint":
                    advice.hint(match, seat, self.formatter, list(menu))
                elif not (asked and self.is_no(line)):
                    if asked and self.is_yes(line):
                        found, is_guess = Meaning((asked,), is_guess=False)
                    else:
                        found, is_guess = self._meaning(match, seat, menu, line or "1")
                    if len(found) == 1 and not is_guess:
                        if self._is_sure(found[0]):
                            return match.play(found[0], seat=seat)
                    else:
                        guess = self._ask_which(found, menu)
            except MonsterRulesError as error:
                self.complain(error)

    def _meaning(
        self, match: Match[AnyState], seat: int, menu: Iterable[Action], line: str
    ) -> Meaning:
        if not line.rstrip(").").isdigit():
            return self.meaning(match, line, [seat])
        numbered = (a for number, a in enumerate(menu, 1) if str(number) == line.rstrip(")."))
        return Meaning(tuple(numbered), is_guess=False)

    def _is_sure(self, action: object) -> bool:
        if not isinstance(action, Resign):
            return True
        return self.is_yes(self.read(self.formatter.gettext("Really resign? (yes/no)") + " "))

    def _ask_which(self, found: tuple[Action, ...], menu: Mapping[Action, str]) -> Action | None:
        """Ask for more. If there is one guess, a "yes" will play it."""
        if len(found) == 1:
            self.ask_if(self.formatter.say(found[0]))
            return found[0]
        if found:
            self.say(N_("Did you mean:"))
            _offer(menu, found)
        else:
            self.say(N_("That is not a choice. Type a number from the list, or 'help'."))
        return None


def _offer(menu: Mapping[Action, str], actions: Iterable[Action]) -> None:
    wanted = set(actions)
    columns(f"{n:2}) {label}" for n, (a, label) in enumerate(menu.items(), 1) if a in wanted)
