"""The one way in which the terminal and the table write a game to disk."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

if sys.platform != "win32":
    import fcntl

PRIVATE: Final = 0o600  # a save holds every secret
# Windows refuses to replace a file while a virus scanner or OneDrive has it open for a moment.
_SECONDS_BEFORE_EACH_RETRY: Final = (0.01, 0.03, 0.1, 0.3, 0.5)


class FileChangedError(OSError):
    """Another program has written the file since this one last read or wrote it."""


class SafeFile:
    """A file that is replaced in one step, and never over what another program has put there.

    :param path: Where the file is, or will be. A symbolic link is followed.
    :param contents: What was read from it, or None if there should be no such file yet.
    """

    def __init__(self, path: Path, contents: bytes | None = None) -> None:
        self.path = path
        self._expected = None if contents is None else sha256(contents).digest()

    def write(self, data: bytes) -> None:
        """Replace the contents, and return once they are on the disk.

        A new file is open to its owner alone, and an old one keeps its permissions. On Windows,
        which ignores a file's mode, it has those of its folder. After an error or a crash the file
        holds the old contents or the new ones, never a part.

        :raises FileChangedError: If the file no longer holds what was last read or written.
        """
        for seconds in _SECONDS_BEFORE_EACH_RETRY:
            with suppress(PermissionError):
                return self._write_once(data)
            time.sleep(seconds)
        return self._write_once(data)

    def _write_once(self, data: bytes) -> None:
        target, digest = Path(os.path.realpath(self.path)), sha256(data).digest()
        with _changing(target.parent):
            found = sha256(target.read_bytes()).digest() if target.exists() else None
            if found not in (None, self._expected, digest):
                raise FileChangedError(errno.EEXIST, "another program has changed the file")
            if found != digest:
                _replace(target, data)
            self._expected = digest


@contextmanager
def _changing(folder: Path) -> Iterator[None]:
    """Keep other writers out of a folder, and then put its new entries on the disk.

    Locking the folder itself leaves no lock file beside a player's save. Windows and some network
    disks can neither lock nor sync a folder, and do without.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            with suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                stack.callback(_try_to_sync, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the disk's own cache
        with suppress(OSError):  # a network disk may not have this call
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _try_to_sync(handle: int) -> None:
    with suppress(OSError):
        _sync(handle)


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{target.name}.saving")
    draft.unlink(missing_ok=True)  # a killed process may have left it
    try:
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, PRIVATE)) as file:
            file.write(data)
            file.flush()
            if sys.platform != "win32":
                with suppress(OSError):  # there is no old file, or the disk has no owners and modes
                    old = target.stat()
                    os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
                    os.fchown(file.fileno(), old.st_uid, old.st_gid)
            _sync(file.fileno())
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
