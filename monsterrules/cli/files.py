"""Reading a match from a file, and saving one so that no crash can spoil it."""

import os
import re
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from monsterrules.common.errors import FormatError, MonsterRulesError
from monsterrules.common.limits import MAX_SAVE_BYTES
from monsterrules.core.state import AnyState
from monsterrules.formats.pasted_json import is_save
from monsterrules.formats.records import read_record
from monsterrules.formats.saves import dumps, loads
from monsterrules.hosting.match import Match
from monsterrules.text_input.decoding import clean_text


def read_match(path: Path) -> tuple[Match[AnyState], bool]:
    """The match in a save or a record, and whether it was a save."""
    with path.open("rb") as file:
        data = file.read(MAX_SAVE_BYTES + 1)
    try:
        text = clean_text(data, "file", MAX_SAVE_BYTES)
        return (loads(text, Match), True) if is_save(text) else (read_record(text), False)
    except MonsterRulesError as error:
        raise FormatError(f"{path}: {error}") from None


def unused_path(game: str) -> Path:
    return next(path for n in count(1) if not os.path.lexists(path := Path(f"{game}-{n}.json")))


def save_match(match: Match[AnyState], path: Path) -> None:
    """The file holds the old save or the new one, never part of either.

    A symbolic link is followed, and the file's mode is kept.
    """
    data, target = dumps(match).encode(), Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.saving")
    try:
        _remove_drafts(target)
        if not _write_unnamed(data, draft, target):
            _write(
                os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _mode(target)), data, target
            )
        os.replace(draft, target)
    except OSError as error:
        raise OSError(f"Cannot save to {path}: {error.strerror or error}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_unnamed(data: bytes, draft: Path, target: Path) -> bool:
    """Where the system allows it, name the draft only when it is whole: a kill leaves nothing."""
    try:
        handle = os.open(draft.parent, getattr(os, "O_TMPFILE") | os.O_WRONLY, _mode(target))  # noqa: B009
    except (AttributeError, OSError):
        return False
    try:
        _write(os.dup(handle), data, target)
        with suppress(OSError):
            # Any src_dir_fd makes this linkat(), which alone follows the link in /proc.
            os.link(f"/proc/self/fd/{handle}", draft, src_dir_fd=handle)
            return True
        return False
    finally:
        os.close(handle)


def _write(handle: int, data: bytes, target: Path) -> None:
    with os.fdopen(handle, "wb") as file:
        file.write(data)
        file.flush()
        if os.name == "posix":
            with suppress(OSError):  # there is no old file, or the disk has no owners and modes
                old = target.stat()
                os.fchmod(handle, stat.S_IMODE(old.st_mode))
                os.fchown(handle, old.st_uid, old.st_gid)
        os.fsync(handle)


def _mode(target: Path) -> int:
    """A draft is never open to more people than the save is."""
    return stat.S_IMODE(target.stat().st_mode) | 0o600 if target.exists() else 0o666


def _remove_drafts(target: Path) -> None:
    """Those that a killed process left."""
    is_draft = re.compile(rf"\.{re.escape(target.name)}\.\d+\.saving").fullmatch
    with suppress(OSError):
        for name in filter(is_draft, os.listdir(target.parent)):
            target.with_name(name).unlink()
