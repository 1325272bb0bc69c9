"""People and bots taking turns at one terminal, each seeing only their own view."""

import re
import sys
from collections.abc import Sequence
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from monsterrules import api, render
from monsterrules.bots.playing import BOTS, bots_rng
from monsterrules.cli.rule import explain
from monsterrules.core.actions import Resign
from monsterrules.core.actors import SPECTATOR, Viewer
from monsterrules.core.errors import FormatError, IllegalActionError
from monsterrules.core.rulebook import clause
from monsterrules.core.words import printable
from monsterrules.match import Match

_HELP = (
    "Type a choice's number, or its words: the start of each is enough.\n"
    "Also: 'rule WORD' looks up a rule, 'resign' gives up, 'quit' or Ctrl-C saves and leaves."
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
        self._offer(view, view.legal_actions)
        if first_look:
            print(_HELP)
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
            print(event.describe(self.names))
        self.heard[viewer] = len(match.history)
        if match.state.game == "pocket" and viewer is SPECTATOR:
            self.heard = {SPECTATOR: len(match.history)}

    def _offer(self, view: Any, actions: Sequence[Any]) -> None:
        labels = []
        for action in actions:
            card = view.board_cards.get(action.to) if action.verb == "move" else None
            gain = f" ({printable(view.titles[card])})" if card else ""
            number = view.legal_actions.index(action) + 1
            labels.append(Text(f"{number:2}) {action.describe(self.names)}{gain}"))
        Console().print(Columns(labels, column_first=True, padding=(0, 2)))

    def _ask(self, match: Match[Any], view: Any, seat: int) -> Match[Any]:
        while True:
            typed = " ".join(input(f"{self.names[seat]}> ").lower().split())
            if typed in ("quit", "exit", "q"):
                raise EOFError
            if typed.startswith("rule "):
                print(explain(typed.removeprefix("rule ")))
            elif typed in ("", "?", "help", "rule"):
                print(_HELP)
            else:
                try:
                    if action := self._understand(view, typed):
                        return match.play(action, seat=seat)
                except IllegalActionError as error:
                    print(f"{error.refusal}\nThe rule: {clause(error.refusal.clause).text}")
                except FormatError as error:
                    print(error)

    def _understand(self, view: Any, typed: str) -> Any:
        """The one action that is meant, legal or not, or None after asking for more."""
        numbered = {str(number): action for number, action in enumerate(view.legal_actions, 1)}
        if typed in numbered:
            return numbered[typed]
        for index, name in enumerate(self.names):
            if typed.endswith(f" {name.lower()}") and view.phase in ("give", "challenge"):
                typed = typed.removesuffix(name.lower()).removesuffix("to ") + str(index)
        typed = re.sub(r"^play |:? steal(?= )|(?<=^field) at", "", typed)  # the menu's own words
        found = () if typed.isdigit() else api.suggest(view, typed.replace(" to ", " "))
        if found == (Resign(view.seat),):
            return found[0] if input("Really resign? (yes/no) ").lower().startswith("y") else None
        # Nobody should lose a card by naming it in the hope of playing it.
        unasked = len(found) == 1 and found[0].verb == "discard" and not typed.startswith("d")
        if len(found) == 1 and not (unasked and view.phase == "play"):
            return found[0]
        if found:
            print("Did you mean:")
            self._offer(view, found)
        elif not (action := _literally(view, typed)):
            print(f"That is not a choice. Type a number from 1 to {len(numbered)}, or 'help'.")
        else:
            return action
        return None


def _literally(view: Any, typed: str) -> Any:
    """Typing that matches nothing legal, read as an action so that the rules can say why."""
    first, *rest = typed.replace(" to ", " ").removeprefix(f"{view.seat} ").split()
    readings = [" ".join([first, *rest]), f"{first} {'-'.join(rest)}"]
    readings.append(f"{first} {'-'.join(rest[:-1])} {''.join(rest[-1:])}")
    if view.phase in ("move", "field") and not rest and first in view.board.spaces:
        readings.append(f"{view.phase} {first}")
    for reading in readings:
        try:
            return api.parse_action(view, f"{view.seat} {reading}")
        except FormatError:
            continue
    return None
