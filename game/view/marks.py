"""What a battle leaves on the ground: the dead, spent arrows and hoofprints."""

import numpy as np
import pygame

from game.battle.frame import BODY, Frame
from game.battle.table import Table
from game.view.camera import Camera, Floats
from game.view.effects.sketches import lying, sketches
from game.view.effects.strokes import Sketch
from game.view.figures.painter import SMALLEST_ZOOM, Painter, is_corpse
from game.view.stamps import Blit, Integers, scaled

MOST_LITTER = 8000
"""Beyond this the oldest is forgotten, though it stays wherever it is already stamped."""
_REACH = 3  # metres that a mark may spread
_SHARED_ZOOM = 12
"""From here outwards one picture of a corpse is scaled, since a crowd of them may be in view."""
_PALLOR = (196, 190, 184)
"""Dulls the dead, so that the living stand out."""
_SERIAL, _TICK, _X, _Y, _WHAT = range(5)


class Marks:
    """A log in which each mark has a serial number, so a picture can add just those it lacks."""

    def __init__(self) -> None:
        self.serial = 0
        """That of the next mark."""
        self.edition = 0
        """Changes when marks are taken back, which spoils every picture made before."""
        self._log = np.empty((5, 0))
        """_WHAT is the number of a sketch, or for a corpse the complement of its body's id."""
        self._bodies: Table = np.empty(0, BODY)
        self._corpses: dict[int, Blit] = {}

    def litter(self, ticks: Integers, x: Floats, y: Floats, what: Integers) -> None:
        serials = self.serial + np.arange(len(what))
        self.serial += len(what)
        self._log = np.hstack([self._log, [serials, ticks, x, y, what]])
        is_litter = self._log[_WHAT] >= 0
        if is_litter.sum() > MOST_LITTER:
            newer = np.cumsum(is_litter[::-1])[::-1]
            self._log = self._log[:, ~is_litter | (newer < MOST_LITTER * 0.8)]

    def match(self, frame: Frame) -> None:
        """Lay out the frame's dead, and take back whatever had not yet happened in it."""
        if frame.bodies is self._bodies:
            return
        self._bodies = bodies = frame.bodies
        unlaid = is_corpse(bodies, frame.tick)
        stays = self._log[_TICK] <= frame.tick
        corpses = np.flatnonzero(self._log[_WHAT] < 0)
        ids = ~self._log[_WHAT, corpses].astype(int)
        known = ids.clip(0, len(bodies) - 1)
        in_place = bodies["x"][known] == self._log[_X, corpses]
        stays[corpses] = (ids == known) & unlaid[known] & in_place
        unlaid[ids[stays[corpses]]] = False
        if not stays.all():
            self._log = self._log[:, stays]
            self._corpses.clear()
            self.edition += 1
        if len(ids := np.flatnonzero(unlaid)):
            self.litter(np.full(len(ids), frame.tick), bodies["x"][ids], bodies["y"][ids], ~ids)

    def blits(self, since: int, camera: Camera, painter: Painter) -> list[Blit]:
        """The marks in view, from serial number `since` on."""
        _, _, x, y, what = self._log[:, np.searchsorted(self._log[_SERIAL], since) :]
        px, py = camera.to_screen(x, y)
        shown = np.flatnonzero(camera.shows(px, py, _REACH * max(SMALLEST_ZOOM / camera.zoom, 1)))
        if not len(shown):
            return []
        numbers, px, py = what[shown].astype(np.intp), px[shown], py[shown]
        small = numbers >= 0
        stains = lying(Sketch.STAIN, np.cos(numbers), np.sin(numbers) / 2)
        blits = sketches(camera.zoom).blits(np.where(small, numbers, stains), px, py)
        pixels = np.floor([px[~small] + 0.5, py[~small] + 0.5]).astype(int).tolist()
        for body, at_x, at_y in zip((~numbers[~small]).tolist(), *pixels, strict=True):
            image, (left, top) = self._corpse(body, camera.zoom, painter)
            blits.append((image, (at_x + left, at_y + top)))
        return blits

    def _corpse(self, body: int, zoom: float, painter: Painter) -> Blit:
        if zoom > _SHARED_ZOOM:
            return self._dulled(body, zoom, painter)
        if body not in self._corpses:
            self._corpses[body] = self._dulled(body, _SHARED_ZOOM, painter)
        return scaled(*self._corpses[body], max(zoom, SMALLEST_ZOOM) / _SHARED_ZOOM)

    def _dulled(self, body: int, zoom: float, painter: Painter) -> Blit:
        picture = painter.corpse(self._bodies, body, zoom)
        image = picture.surface.copy()
        image.fill(_PALLOR, special_flags=pygame.BLEND_RGB_MULT)
        return image, (picture.left, picture.top)
