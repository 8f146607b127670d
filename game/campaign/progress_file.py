"""A file of progress, which is played on from even when it cannot be read or written."""

from pathlib import Path
from typing import Generic, TypeVar

from game.campaign.company import Kept
from game.storage.documents import KeptDocument
from game.storage.errors import StorageError

K = TypeVar("K", bound=Kept)


class ProgressFile(Generic[K]):
    def __init__(self, path: Path | None, fresh: K) -> None:
        """With no `path`, nothing is stored."""
        self._document = KeptDocument(path, type(fresh)) if path else None
        self.value = fresh
        self.complaint = ""
        try:
            self.value = (self._document and self._document.read()) or fresh
        except StorageError as error:
            self._complain(error)

    def keep(self, value: K) -> None:
        self.value = value
        try:
            if self._document:
                self._document.write(value)
            self.complaint = ""
        except StorageError as error:
            self._complain(error)

    def _complain(self, error: StorageError) -> None:
        self.complaint = f"Progress is not being kept: {error.path} {error.reason}."
