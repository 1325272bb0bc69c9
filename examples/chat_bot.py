"""A chat bot for either game: python examples/chat_bot.py GAME NAME NAME...

Here the chat is the terminal, where you type "Ann: take tengu from bob". For a real one, call
`Room.hear` with each message, and give it a function that sends a private one.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import monsterrules as mr

GAMES: dict[str, Callable[[int], mr.AnyState]] = {
    "pocket": partial(mr.pocket.new_game, options=mr.pocket.RECOMMENDED),
    "created": partial(mr.created.new_game, options=mr.created.RECOMMENDED),
}


class Room:
    def __init__(self, match: mr.Match[Any], send: Callable[[str, str], None]) -> None:
        self.match, self.names, self.send = match, match.names or (), send
        self.cursors: dict[int, str] = {}
        self.voice = mr.Narrator(match.view(mr.SPECTATOR), self.names)
        self.tell_everyone()

    def tell_everyone(self) -> None:
        for seat, name in enumerate(self.names):
            update = self.match.update(seat, self.cursors.get(seat))
            self.cursors[seat] = update.cursor
            lines = ["Taken back."] if update.restart else [*map(self.voice.say, update.events)]
            if update.choices:
                lines.append(mr.render.text(update.view, names=self.names, destinations=True))
                lines.append(" | ".join(choice.label for choice in update.choices))
            self.send(name, "\n".join(lines))

    def hear(self, name: str, text: str) -> None:
        if name not in self.names:
            return
        seat = self.names.index(name)
        meant = partial(mr.suggest, self.match.view(seat), text[:1000], names=self.names)
        try:
            if text.strip().lower() == "undo":
                self.match = self.match.take_back(seat)
            elif len(found := meant(or_illegal=True)) == 1:
                self.match = self.match.play(found[0], seat=seat)
            else:
                guesses = " or ".join(map(self.voice.say, found or meant(near=True)))
                return self.send(name, f"Did you mean: {guesses}?" if guesses else "Pardon?")
        except mr.IllegalActionError as error:
            return self.send(name, f"{self.voice.say(error.refusal)} [{error.refusal.clause}]")
        self.tell_everyone()


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in GAMES:
        sys.exit(__doc__)
    game, *players = sys.argv[1:]
    started = mr.Match.start(GAMES[game](len(players)), names=players)
    room = Room(started, lambda to, text: print(f"\n@{to}\n{text}"))
    for line in sys.stdin:
        room.hear(*line.partition(":")[::2])
