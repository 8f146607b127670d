"""Joined pictures, kept for as long as there is room."""

from collections import OrderedDict

import pygame

Entry = tuple[pygame.Surface, int, int]
"""A Picture as a plain tuple, which the garbage collector learns to pass over."""

_OVERHEAD = 600  # bytes that a picture costs beyond its pixels


class PictureCache:
    """Forgets whatever was used longest ago."""

    def __init__(self, limit: int) -> None:
        """Hold `limit` bytes at most."""
        self._room = limit
        self._entries: OrderedDict[bytes, Entry] = OrderedDict()

    def get(self, key: bytes) -> Entry | None:
        if entry := self._entries.get(key):
            self._entries.move_to_end(key)
        return entry

    def add(self, key: bytes, entry: Entry) -> None:
        self._entries[key] = entry
        self._room -= _bytes(entry)
        while self._room < 0:
            self._room += _bytes(self._entries.popitem(last=False)[1])


def _bytes(entry: Entry) -> int:
    return entry[0].width * entry[0].height * 4 + _OVERHEAD
