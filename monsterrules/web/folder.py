"""A server's store of tables: a folder with one JSON file for each."""

from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from monsterrules.common.safe_file import PRIVATE, SafeFile
from monsterrules.web.messages import TableError

LOCK_NAME: Final = ".lock"


class FolderStore(MutableMapping[str, str]):
    """The text of each table, by its id. The folder is locked until `unlock` or the process ends.

    :raises TableError: If another store has the folder.
    """

    def __init__(self, path: Path) -> None:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)  # the files hold every secret
        self._path = path
        self._files: dict[str, SafeFile] = {}
        self._lock = FileLock(path / LOCK_NAME, timeout=0, mode=PRIVATE, thread_local=False)
        self.lock()

    def lock(self) -> None:
        """Take the folder, if this store does not have it already."""
        try:
            self._lock.acquire()
        except Timeout:
            raise TableError(
                f"Another server is using the folder {self._path}. Play there, or stop it, or "
                "give this one a folder of its own with --games."
            ) from None

    def unlock(self) -> None:
        """Leave the folder to the next server."""
        self._lock.release(force=True)

    def make_private(self, ids: Iterable[str]) -> None:
        """Close these tables' files to other users. Releases before 0.3.0 left them open."""
        for id in ids:
            with suppress(OSError):
                self._path_of(id).chmod(PRIVATE)
                self._path_of(id).with_suffix(".tmp").unlink()  # their failed writes

    def _path_of(self, id: str) -> Path:
        return self._path / f"{id}.json"

    def __getitem__(self, id: str) -> str:
        try:
            data = self._path_of(id).read_bytes()
        except FileNotFoundError:
            raise KeyError(id) from None
        self._files[id] = SafeFile(self._path_of(id), data)
        return data.decode()

    def __setitem__(self, id: str, text: str) -> None:
        self._files.setdefault(id, SafeFile(self._path_of(id))).write(text.encode())

    def __delitem__(self, id: str) -> None:
        self._path_of(id).unlink(missing_ok=True)
        del self._files[id]

    def __iter__(self) -> Iterator[str]:
        return (file.stem for file in sorted(self._path.glob("*.json")))

    def __len__(self) -> int:
        return sum(1 for _ in self)
