"""People and bots taking turns at one terminal, each seeing only their own view."""

import sys
from collections.abc import Sequence
from shutil import get_terminal_size
from textwrap import fill
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from monsterrules import render
from monsterrules.bots.playing import BOTS, bots_rng
from monsterrules.cli.rule import explain
from monsterrules.core.actions import Resign
from monsterrules.core.actors import SPECTATOR, Viewer
from monsterrules.core.errors import FormatError, IllegalActionError
from monsterrules.core.rulebook import clause
from monsterrules.core.words import printable
from monsterrules.loose_typing import suggest
from monsterrules.match import Match

_HELP = (
    "Type a choice's number, or enough of its words. Enter takes an only choice.\n"
    "'rule WORD' looks up a rule, 'resign' gives up, and 'quit' saves and leaves."
)
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and what has scrolled off it


class Keyboard:
    def __init__(self, seats: Sequence[str]) -> None:
        self.bots = [BOTS.get(seat.lower()) for seat in seats]
        self.names = [
            f"{seat.capitalize()} bot {index}" if bot else printable(seat)
            for index, (seat, bot) in enumerate(zip(seats, self.bots, strict=True))
        ]
        self.shared = self.bots.count(None) > 1
        self.heard: dict[Viewer, int] = {}
        self.secrets_of: int | None = None  # whose are on the screen

    def next_action(self, match: Match[Any]) -> Match[Any]:
        seat = min((s for s in match.to_act if isinstance(s, int)), key=lambda s: not self.bots[s])
        if bot := self.bots[seat]:
            if all(self.bots):
                self._tell(match, SPECTATOR)
            return match.play(bot(match.view(seat), bots_rng(match)), seat=seat)
        view = match.view(seat)
        # The board game's only secret is a pick.
        private = self.shared and (view.game != "pocket" or view.phase == "pick")
        if self.secrets_of != seat or not private:
            self.hide_secrets()
        if private and self.secrets_of != seat:
            input(f"Pass the keyboard to {self.names[seat]}, and press Enter. ")
            self.secrets_of = seat
        first_look = not self.heard
        self._tell(match, seat if private or not self.shared else SPECTATOR)
        print(f"\n{render.text(view, names=self.names, destinations=True)}")
        self._offer(view, _menu(view))
        if first_look:
            say(_HELP)
        return self._ask(match, view, seat)

    def hide_secrets(self) -> None:
        if self.secrets_of is not None:
            print(_CLEAR if sys.stdout.isatty() else "\n" * 50, end="", flush=True)
            self.secrets_of = None

    def show_the_end(self, match: Match[Any]) -> None:
        self.hide_secrets()
        self._tell(match, SPECTATOR, since=max(self.heard.values(), default=0))
        print(f"\n{render.text(match.view(SPECTATOR), names=self.names)}")

    def _tell(self, match: Match[Any], viewer: Viewer, since: int | None = None) -> None:
        """What has happened since the viewer last looked. The picture shows what set-up did."""
        since = self.heard.get(viewer, self.heard.get(SPECTATOR, 0)) if since is None else since
        events = [e for e in match.events(viewer, since=since) if ".setup." not in e.clause]
        for event in events if self.heard else events[-12:]:
            say(event.describe(self.names))
        self.heard[viewer] = len(match.history)
        if match.state.game == "pocket" and viewer is SPECTATOR:
            self.heard = {SPECTATOR: len(match.history)}

    def _offer(self, view: Any, actions: Sequence[Any]) -> None:
        labels = []
        for action in actions:
            label = action.describe(self.names)
            if action.verb == "move":  # short, as there can be thirty
                label = f"{action.to} {'#' * (action.to in view.board_cards)}"
            labels.append(Text(f"{_menu(view).index(action) + 1:2}) {label}"))
        Console().print(Columns(labels, padding=(0, 2)))

    def _ask(self, match: Match[Any], view: Any, seat: int) -> Match[Any]:
        while True:
            typed = " ".join(input(f"{self.names[seat]}> ").lower().split())
            command, _, rest = typed.partition(" ")
            if typed in ("quit", "exit", "q"):
                raise EOFError
            if command in ("rule", "rules") and rest:
                print(explain(rest))
            elif typed in ("?", "help", "rule", "rules") or not (
                typed or len(view.legal_actions) == 1
            ):
                say(_HELP)
            else:
                try:
                    if action := self._understand(view, typed or "1"):
                        return match.play(action, seat=seat)
                except IllegalActionError as error:
                    say(f"{error.refusal}\nThe rule: {clause(error.refusal.clause).text}")
                except FormatError as error:
                    say(str(error))

    def _understand(self, view: Any, typed: str) -> Any:
        """The one action that is meant, legal or not, or None after asking for more."""
        if typed.isdigit():
            numbered = enumerate(_menu(view), 1)
            found = tuple(action for number, action in numbered if str(number) == typed)
        else:
            found = suggest(view, typed, names=self.names, or_illegal=True)
        if not found:
            say("That is not a choice. Type a number from the list, or 'help'.")
            return None
        if found == (Resign(view.seat),):
            return found[0] if input("Really resign? (yes/no) ").lower().startswith("y") else None
        # Nobody should lose a card by naming it in the hope of playing it.
        unasked = (
            found[0].verb == "discard" and view.phase == "play" and typed[0] not in "d0123456789"
        )
        if len(found) == 1 and not unasked:
            return found[0]
        say("Did you mean:")
        self._offer(view, found)
        return None


def _menu(view: Any) -> list[Any]:
    return sorted(view.legal_actions, key=lambda action: action.verb == "discard")


def say(text: str) -> None:
    """Print sentences, wrapped between words."""
    for line in text.split("\n"):
        print(fill(line, get_terminal_size().columns - 1, break_on_hyphens=False))
