"""Reading a match from a file, and keeping one saved."""

import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from monsterrules.cli.terminal import say
from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.limits import MAX_SAVE_BYTES
from monsterrules.common.safe_file import FileChangedError, SafeFile
from monsterrules.common.sentences.formatter import MessageFormatter
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.words import printable
from monsterrules.core.state import AnyState
from monsterrules.formats.pasted_json import is_save
from monsterrules.formats.records import read_record
from monsterrules.formats.saves import dumps, loads
from monsterrules.hosting.match import Match


class Loaded(NamedTuple):
    """A match, the file that it came from, and whether that is a save and not a record."""

    match: Match[AnyState]
    file: SafeFile
    is_save: bool


def read_match(path: Path) -> Loaded:
    """Read a save or a record."""
    with path.open("rb") as file:
        data = file.read(MAX_SAVE_BYTES + 1)
    try:
        text = clean_text(data, "file", MAX_SAVE_BYTES)
        match = loads(text, Match) if (saved := is_save(text)) else read_record(text)
    except MonsterRulesError as error:
        raise FormatError(f"{path}: {error}") from None
    return Loaded(match, SafeFile(path, data), saved)


def new_file(like: Path, first: int = 1) -> SafeFile:
    """Return a file with a free name: for pocket.json, pocket-1.json or the next number."""
    paths = (like.with_stem(f"{like.stem}-{number}") for number in count(first))
    return SafeFile(next(path for path in paths if not os.path.lexists(path)))


def save_match(match: Match[AnyState], file: SafeFile, formatter: MessageFormatter) -> SafeFile:
    """Save a match and return its file, which is a new one if another program changed the old."""
    data, kept = dumps(match).encode(), file
    while True:
        try:
            kept.write(data)
            break
        except FileChangedError:
            stem = re.sub(r"(?<=\D)-\d{1,3}$", "", file.path.stem)
            kept = new_file(file.path.with_stem(stem), first=2)
        except OSError as error:
            raise OSError(f"Cannot save to {kept.path}: {error.strerror or error}") from None
    if kept is not file:
        both = formatter.gettext(
            "{file} was changed by another program, such as a second terminal, and is left as it "
            "is. The game in this terminal is now saved in {other_file}.",
            file=file.path,
            other_file=kept.path,
        )
        say(printable(both))
    return kept
