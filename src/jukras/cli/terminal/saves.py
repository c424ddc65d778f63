"""Keeping a match on disk. A save is replaced whole or not at all, and never behind its writer's back."""

import contextlib
import os
import secrets
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from jukras.cli.failures import Failure
from jukras.records import MAX_BYTES

_SEARCHED = 50


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = _contents(path)

    @classmethod
    def new(cls, path: Path) -> "SaveFile":
        """A file that the player named, which must hold nothing yet."""
        if path.exists() and not path.is_file():
            raise Failure("play.save_not_a_file", path=path)
        if _contents(path):
            raise Failure("play.save_exists", path=path)
        return cls(path)

    @classmethod
    def automatic(cls) -> "SaveFile":
        """A new file in the user's data folder."""
        folder().mkdir(parents=True, exist_ok=True)
        return cls(folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json")

    @property
    def changed_elsewhere(self) -> bool:
        """Whether something else, such as the same match in a second terminal, has written the file."""
        return _contents(self.path) not in (b"", self._known)

    def write(self, text: str) -> None:
        data = text.encode()
        write_atomically(self.path, data)
        self._known = data


def folder() -> Path:
    return platformdirs.user_data_path("jukras", appauthor=False) / "saves"


def automatic_saves() -> Iterator[Path]:
    """The matches last played without `--save`, the latest first."""
    yield from sorted(folder().glob("*.json"), key=lambda path: path.lstat().st_mtime_ns)[::-1][:_SEARCHED]


def write_atomically(path: Path, data: bytes) -> None:
    target = path.resolve()
    draft = target.with_name(f".jukras-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _contents(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
