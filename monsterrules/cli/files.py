"""Reading a match from a file, and saving one so that no crash can spoil it."""

import os
import tempfile
from itertools import count
from pathlib import Path
from typing import Any

from monsterrules.core.errors import FormatError, MonsterRulesError
from monsterrules.core.limits import MAX_SAVE_BYTES
from monsterrules.core.text import clean_text
from monsterrules.formats.records import read_record
from monsterrules.formats.saves import dumps, loads
from monsterrules.match import Match


def read_match(path: Path) -> tuple[Match[Any], bool]:
    """The match in a save or a record, and whether it was a save."""
    with path.open("rb") as file:
        data = file.read(MAX_SAVE_BYTES + 1)
    try:
        text = clean_text(data, "file", MAX_SAVE_BYTES)
        is_save = text.lstrip().startswith("{")
        return loads(text, Match) if is_save else read_record(text), is_save
    except MonsterRulesError as error:
        raise FormatError(f"{path}: {error}") from None


def unused_path(game: str) -> Path:
    return next(path for n in count(1) if not (path := Path(f"{game}-{n}.json")).exists())


def save_match(match: Match[Any], path: Path) -> None:
    """The file holds the old save or the new one, never part of either."""
    text = dumps(match)
    try:
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    except OSError as error:
        raise OSError(error.errno, f"Cannot save: {error.strerror}", str(path)) from None
    try:
        with os.fdopen(handle, "w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)
