"""Keeps each figure's picture from frame to frame, and rations the making of new ones."""

import struct

import numpy as np
import pygame

from game.battle.frame import Cast
from game.view.figures.assembly import Picture, assemble
from game.view.figures.cache import Entry, PictureCache
from game.view.figures.recipes import Column, Recipe, plain

CACHE_BYTES = 44 << 20
_RATION = 48
"""The small pictures that may be joined for one frame in a hurry: about 3 ms of work."""
_COSTLY_ZOOM = 22  # at which a picture takes twice as long as a small one
_KEY = struct.Struct(f"{len(Recipe._fields) + 2}h")  # a recipe, a Part and the zoom


class FigurePictures:
    """A figure is any number that its caller uses for it from one frame to the next."""

    def __init__(self, cast: Cast, *, hurried: bool) -> None:
        self._cast, self._hurried = cast, hurried
        self._cache = PictureCache(CACHE_BYTES)
        self._zoom = self._frame = 0
        self._grow(0)
        self.settled = True
        """False if a figure in the last frame had to make do with a stand-in."""

    def forget(self) -> None:
        """Let no figure keep its last picture."""
        self._frame += 1

    def picture(self, recipe: Recipe, part: int, zoom: int) -> Picture:
        return Picture(*self._entry(_KEY.pack(*recipe, part, zoom)))

    def show(
        self, figures: Column, recipes: Column, parts: Column, zoom: int, share: float
    ) -> tuple[list[pygame.Surface], Column]:
        """The surface and the corner for each figure.

        In a hurry, once `share` of the ration is spent, a figure keeps its last picture, or gets a
        plain one if it has just come into view. Those that have waited longest are served first.
        """
        if figures.max(initial=0) >= len(self._keys):
            self._grow(2 * figures.max(initial=1))
        keys = _keys(recipes, parts, zoom)
        in_view = self._seen[figures] == self._frame
        self._frame += 1
        stale = np.flatnonzero(keys != self._keys[figures])
        stale = stale[np.argsort(self._current[figures[stale]], kind="stable")]
        rescaling = zoom != self._zoom and in_view.any()  # which is work enough for one frame
        share = 0 if rescaling else share
        ration = share * _RATION / (1 + (zoom / _COSTLY_ZOOM) ** 2) if self._hurried else len(stale)
        entries = self._within_ration(keys[stale].tolist(), ration)
        made = np.array([entry is not None for entry in entries], bool)
        self._assign(figures[stale[made]], keys[stale[made]], list(filter(None, entries)))

        waiting = stale[~made]
        new = waiting[~in_view[waiting]]
        stand_ins = _keys(plain(recipes[new]), parts[new], zoom)
        self._assign(figures[new], stand_ins, list(map(self._entry, stand_ins.tolist())))
        if rescaling:
            self._rescale(figures[waiting[in_view[waiting]]], zoom / self._zoom)

        self._zoom, self.settled = zoom, not len(waiting)
        self._seen[figures] = self._frame
        self._current[np.delete(figures, waiting)] = self._frame
        return self._surfaces[figures].tolist(), self._corners[figures]

    def _grow(self, count: int) -> None:
        self._keys = np.zeros(count, f"V{_KEY.size}")
        self._surfaces = np.empty(count, object)
        self._corners = np.zeros((count, 2), int)
        # The frames in which each was last in view, and last had its true picture.
        self._seen, self._current = np.full(count, -1), np.full(count, -1)

    def _within_ration(self, keys: list[bytes], ration: float) -> list[Entry | None]:
        entries = []
        for key in keys:
            entry = self._cache.get(key)
            if entry is None and ration > 0:
                entry, ration = self._entry(key), ration - 1
            entries.append(entry)
        return entries

    def _entry(self, key: bytes) -> Entry:
        if entry := self._cache.get(key):
            return entry
        *recipe, part, zoom = _KEY.unpack(key)
        surface, left, top = assemble(self._cast, Recipe(*recipe), zoom, part)
        self._cache.add(key, entry := (surface, left, top))
        return entry

    def _assign(self, figures: Column, keys: Column, entries: list[Entry]) -> None:
        if entries:
            surfaces, *corners = zip(*entries, strict=True)
            self._keys[figures] = keys
            self._surfaces[figures] = np.fromiter(surfaces, object, len(entries))
            self._corners[figures] = np.transpose(corners)

    def _rescale(self, figures: Column, factor: float) -> None:
        surfaces = self._surfaces[figures].tolist()
        scaled = {each: pygame.transform.scale_by(each, factor) for each in set(surfaces)}
        self._surfaces[figures] = np.fromiter(map(scaled.get, surfaces), object, len(surfaces))
        self._corners[figures] = np.rint(self._corners[figures] * factor)
        self._keys[figures] = np.zeros(1, self._keys.dtype)


def _keys(recipes: Column, parts: Column, zoom: int) -> Column:
    rows = np.empty((len(parts), _KEY.size // 2), np.int16)
    rows[:, :-2], rows[:, -2], rows[:, -1] = recipes, parts, zoom
    return rows.view(f"V{_KEY.size}").ravel()
