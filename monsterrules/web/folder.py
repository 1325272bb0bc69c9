"""A server's store of tables: a folder with one JSON file for each."""

from collections.abc import Iterator, MutableMapping
from pathlib import Path


class FolderStore(MutableMapping[str, str]):
    def __init__(self, path: Path) -> None:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)  # the files hold every secret
        self._path = path

    def _file(self, id: str) -> Path:
        return self._path / f"{id}.json"

    def __getitem__(self, id: str) -> str:
        return self._file(id).read_text("utf-8")

    def __setitem__(self, id: str, text: str) -> None:
        draft = self._file(id).with_suffix(".tmp")
        draft.write_text(text, "utf-8")
        draft.replace(self._file(id))

    def __delitem__(self, id: str) -> None:
        self._file(id).unlink(missing_ok=True)

    def __iter__(self) -> Iterator[str]:
        return (file.stem for file in sorted(self._path.glob("*.json")))

    def __len__(self) -> int:
        return sum(1 for _ in self)
