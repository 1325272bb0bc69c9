"""Keeping a match saved while it is played."""

import os
import re
from itertools import count
from pathlib import Path

from monsterrules.cli.terminal import say
from monsterrules.common.safe_file import FileChangedError, SafeFile
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.words import printable
from monsterrules.core.state import AnyState
from monsterrules.formats.saves import dumps
from monsterrules.hosting.match import Match


class Autosave:
    """The file in which a match is kept. It is written only when the match has changed.

    :param saved: The match that the file holds already, if it was resumed from there.
    """

    def __init__(self, file: SafeFile, saved: Match[AnyState] | None = None) -> None:
        self.file, self.saved = file, saved
        self.is_failing = False

    def save(self, match: Match[AnyState], formatter: MessageFormatter) -> None:
        """Save the match, to a new file if another program has changed the old one.

        :raises OSError: If it cannot be saved. The message names the file and the cause.
        """
        if match is self.saved:
            return
        data, old_path = dumps(match).encode(), self.file.path
        while self.saved is not match:
            try:
                self.file.write(data)
                self.saved = match
            except FileChangedError:
                self.file = _next_file(old_path)
            except OSError as error:
                cause = error.strerror or error
                raise OSError(f"Cannot save to {self.file.path}: {cause}.") from None
        if self.file.path != old_path:
            both = formatter.gettext(
                "{file} was changed by another program, such as a second terminal, and is left as "
                "it is. The game in this terminal is now saved in {other_file}.",
                file=old_path,
                other_file=self.file.path,
            )
            say(printable(both))

    def save_or_warn(self, match: Match[AnyState], formatter: MessageFormatter) -> None:
        """Save during play. A failure does not stop the game, and is told once."""
        try:
            self.save(match, formatter)
        except OSError as error:
            if not self.is_failing:
                say(printable(str(error)))
                say(formatter.gettext("Play on. Saving is tried again after each action."))
            self.is_failing = True
        else:
            if self.is_failing:
                say(formatter.gettext("The game is saved again."))
            self.is_failing = False

    def save_on_leaving(self, match: Match[AnyState], formatter: MessageFormatter) -> None:
        """Save for the last time, to a new file if the old one cannot be replaced."""
        try:
            self.save(match, formatter)
        except OSError:
            self.file = _next_file(self.file.path)
            self.save(match, formatter)


def new_file(like: Path, first: int = 1) -> SafeFile:
    """Return a file with a free name: for pocket.json, pocket-1.json or the next number."""
    paths = (like.with_stem(f"{like.stem}-{number}") for number in count(first))
    return SafeFile(next(path for path in paths if not os.path.lexists(path)))


def _next_file(path: Path) -> SafeFile:
    """Return a free file to follow this one: friday-2.json after friday.json or friday-1.json."""
    return new_file(path.with_stem(re.sub(r"(?<=\D)-\d{1,3}$", "", path.stem)), first=2)
