"""Reading a match from a file."""

from pathlib import Path
from typing import NamedTuple

from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.limits import MAX_SAVE_BYTES
from monsterrules.common.safe_file import SafeFile
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.core.state import AnyState
from monsterrules.formats.pasted_json import is_save
from monsterrules.formats.records import read_record
from monsterrules.formats.saves import loads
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
