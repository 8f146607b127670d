"""Everything that lies flat and still, painted once into chunks and kept."""

import math
from collections import OrderedDict
from dataclasses import dataclass
from itertools import product

import numpy as np
import pygame

from game.battle.frame import BODY
from game.content.field import Battlefield
from game.view.camera import DEPTH_SCALE, Camera
from game.view.ground.painter import GroundPainter
from game.view.scenery.standing import Scenery

CHUNK = 256
"""Pixels along a side."""
MOST_CHUNKS = 320
"""84 MB: enough for two 4K screens."""
_Key = tuple[float, int, int]
"""Zoom, column and row."""


@dataclass(slots=True)
class _Chunk:
    surface: pygame.Surface
    window: Camera


class Backdrop:
    def __init__(self, field: Battlefield, scenery: Scenery) -> None:
        self._field = field
        self._ground = GroundPainter(field)
        self._scenery = scenery
        self._chunks: OrderedDict[_Key, _Chunk] = OrderedDict()

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        left, top = camera.origin
        shown = _keys(camera, 0)
        surface.fblits(
            [
                (self._chunk(key, camera).surface, (left + key[1] * CHUNK, top + key[2] * CHUNK))
                for key in shown
            ]
        )
        # Painting one chunk a frame just out of sight spreads the cost of a pan.
        unpainted = (key for key in _keys(camera, CHUNK // 2) if key not in self._chunks)
        if ahead := next(unpainted, None):
            self._chunk(ahead, camera)
        while len(self._chunks) > max(MOST_CHUNKS, 2 * len(shown)):
            self._chunks.popitem(last=False)

    def overview(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole field, stretched to fill `size`."""
        width, depth = self._field.size
        zoom = max(size[0] / width, size[1] / depth) * 1.5
        painted = math.ceil(width * zoom), math.ceil(depth * zoom * DEPTH_SCALE)
        window = Camera(painted, self._field.size).window((0, 0), painted, zoom)
        surface = self._paint(window)
        surface.fblits(self._scenery.upright(window, np.empty(0, BODY), 0)[0])
        return pygame.transform.smoothscale(surface, size)

    def _chunk(self, key: _Key, camera: Camera) -> _Chunk:
        if key not in self._chunks:
            zoom, column, row = key
            window = camera.window((-column * CHUNK, -row * CHUNK), (CHUNK, CHUNK), zoom)
            self._chunks[key] = _Chunk(self._paint(window), window)
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def _paint(self, window: Camera) -> pygame.Surface:
        surface = pygame.Surface(window.size, depth=32)
        self._ground.paint(surface, window)
        surface.fblits(self._scenery.flat(window))
        self._ground.shade_beyond(surface, window)
        return surface


def _keys(camera: Camera, margin: int) -> list[_Key]:
    columns, rows = (
        range((-origin - margin) // CHUNK, (extent - 1 - origin + margin) // CHUNK + 1)
        for origin, extent in zip(camera.origin, camera.size, strict=True)
    )
    return [(camera.zoom, column, row) for column, row in product(columns, rows)]
