"""The saves and replays in the user's own folder."""

from collections.abc import Callable
from contextlib import closing, suppress
from enum import Enum
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.paths import user_folder
from game.storage.archive import About, Archive, Kind
from game.storage.errors import StorageError, writing
from game.storage.file_names import dated, file_name
from game.storage.replays import Replay, write_replay
from game.storage.saves import Save, write_save

BUDGET = 200 * 10**6
"""Bytes, for each of the folders that the game fills by itself."""


class Folder(Enum):
    """Where it is, what it holds, and how many of the latest it keeps if not all."""

    SAVES = "saves", Kind.SAVE, None
    QUICK = "saves/quick", Kind.SAVE, 5
    AUTO = "saves/auto", Kind.SAVE, 10
    RESCUED = "saves/rescued", Kind.SAVE, None
    REPLAYS = "replays", Kind.REPLAY, None
    RECENT = "replays/recent", Kind.REPLAY, 50

    def __init__(self, subpath: str, kind: Kind, most: int | None) -> None:
        self.subpath, self.kind, self.most = subpath, kind, most


class Entry(NamedTuple):
    path: Path
    folder: Folder
    written: float
    """Seconds since 1970."""
    size: int
    about: About | None
    """None if the file cannot be read."""


class UserFiles:
    """Each write makes a new file, so running copies of the game never want the same one."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root or user_folder()

    def entries(self, *folders: Folder) -> list[Entry]:
        """The latest first."""
        found = []
        for folder in folders:
            for path in (self.root / folder.subpath).glob(f"*{folder.kind.suffix}"):
                with suppress(OSError):  # another copy may just have pruned it
                    if (status := path.stat()).st_size:  # else it is only a claim to the name
                        found.append(
                            Entry(path, folder, status.st_mtime, status.st_size, _card(path))
                        )
        return sorted(found, key=lambda entry: (entry.written, entry.path), reverse=True)

    def keep_save(self, save: Save, folder: Folder, name: str = "") -> Path:
        """Raises StorageError."""
        return self._keep(folder, name or dated(save.level.name), partial(write_save, save=save))

    def keep_replay(self, replay: Replay, name: str = "") -> Path:
        """With a name it is kept for good, and with none among the recent. Raises StorageError."""
        if name:
            return self._keep(Folder.REPLAYS, name, partial(write_replay, replay=replay))
        replay = replay._replace(recording=replay.recording.ending(BUDGET * 9 // 10))
        name = dated(replay.recording.level.name)
        return self._keep(Folder.RECENT, name, partial(write_replay, replay=replay))

    def rename(self, entry: Entry, name: str) -> Path:
        """From then on it is never pruned. Raises StorageError."""
        folder = Folder.SAVES if entry.folder.kind is Kind.SAVE else Folder.REPLAYS
        return self._keep(folder, name, entry.path.replace)

    def delete(self, path: Path) -> None:
        """Raises StorageError."""
        with writing(path):
            path.unlink(missing_ok=True)

    def _keep(self, folder: Folder, name: str, write: Callable[[Path], object]) -> Path:
        with writing(self.root / folder.subpath):
            path = self._claim(folder, name)
            try:
                write(path)
            finally:
                if not path.stat().st_size:
                    path.unlink()
        if folder.most:
            self._prune(folder, folder.most, path)
        return path

    def _claim(self, folder: Folder, name: str) -> Path:
        """An empty file of that name or, if it is taken, of that name and a number."""
        place, stem = self.root / folder.subpath, file_name(name)
        place.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            numbered = f"{stem} ({number})" if number > 1 else stem
            path = place / f"{numbered}{folder.kind.suffix}"
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
        return path

    def _prune(self, folder: Folder, most: int, newest: Path) -> None:
        """Delete the oldest, but never one that is damaged or from a newer version."""
        entries = [entry for entry in self.entries(folder) if entry.about]
        entries.sort(key=lambda entry: entry.path != newest)  # a clock may have been put back
        size = 0
        for place, entry in enumerate(entries):
            size += entry.size
            if place and (place >= most or size > BUDGET):
                with suppress(StorageError):
                    with closing(Archive(entry.path)) as archive:
                        archive.verify()
                    self.delete(entry.path)


def _card(path: Path) -> About | None:
    try:
        with closing(Archive(path)) as archive:
            return archive.about
    except StorageError:
        return None
