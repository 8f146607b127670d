"""Joined pictures, kept for as long as there is room."""

from collections.abc import Iterable

from game.view.figures.assembly import Picture

_OVERHEAD = 600  # bytes that a picture costs beyond its pixels


class PictureCache:
    """Two generations: when the young one fills, the old one goes, but for what was used since."""

    def __init__(self, limit: int) -> None:
        """Hold about `limit` bytes at most."""
        self._room = limit // 2
        self._young: dict[bytes, Picture] = {}
        self._old: dict[bytes, Picture] = {}
        self._used = 0

    def recent(self, keys: Iterable[bytes]) -> list[Picture | None]:
        """Look many up at once, in the young generation only."""
        return list(map(self._young.get, keys))

    def get(self, key: bytes) -> Picture | None:
        if picture := self._old.pop(key, None):
            self.put(key, picture)
        return self._young.get(key)

    def put(self, key: bytes, picture: Picture) -> None:
        if self._used > self._room:
            self._old, self._young, self._used = self._young, {}, 0
        self._young[key] = picture
        self._used += picture.surface.width * picture.surface.height * 4 + _OVERHEAD
