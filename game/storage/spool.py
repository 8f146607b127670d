"""Room for bytes that would otherwise fill memory."""

import os
import weakref
from collections.abc import Callable
from functools import partial
from tempfile import SpooledTemporaryFile
from threading import Lock

_IN_MEMORY = 8 * 2**20


class Spool:
    """Past a few megabytes it moves to a nameless file, which even a kill leaves no trace of."""

    def __init__(self) -> None:
        self.size = 0
        self._turn = Lock()
        self._file = SpooledTemporaryFile(_IN_MEMORY, buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def keep(self, content: bytes) -> Callable[[], bytes]:
        """Returns the means to read it back. Raises OSError."""
        with self._turn:
            start = self._file.seek(self.size)
            self._file.write(content)
            self.size += len(content)
            if self._file.seek(0, os.SEEK_END) != self.size:
                raise OSError("the disk is full")
        return partial(self._read, start, len(content))

    def _read(self, start: int, size: int) -> bytes:
        with self._turn:
            self._file.seek(start)
            return self._file.read(size)
