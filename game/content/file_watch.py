"""Noticing that a file has been saved."""

from pathlib import Path

_LOOKS_EVERY = 0.1
"""Seconds."""


class Watch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = self._latest = self._stamp()
        self._waited = 0.0

    def was_saved(self, seconds: float) -> bool:
        """True once for each save, when two looks agree that the writing is over."""
        self._waited += seconds
        if self._waited < _LOOKS_EVERY:
            return False
        self._waited, before, self._latest = 0, self._latest, self._stamp()
        if self._latest != before or self._latest in (self._known, None):
            return False
        self._known = self._latest
        return True

    def _stamp(self) -> tuple[int, int, int] | None:
        """None while the file is away, as it is for a moment when some editors save."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
