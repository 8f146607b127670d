"""The squares into which the picture of the ground is cut."""

import math
from dataclasses import dataclass
from itertools import product

import pygame

from game.view.camera import Camera

CHUNK = 256
"""Pixels along a side."""
Key = tuple[float, int, int]
"""Zoom, column and row."""


@dataclass(slots=True)
class Chunk:
    window: Camera
    bare: pygame.Surface
    marked: pygame.Surface
    """The same surface as `bare`, until the first mark."""
    edition: int = 0
    serial: int = 0
    """With `edition`, how far through the log of marks it has got."""


def keys_in_view(camera: Camera, margin: int) -> list[Key]:
    columns, rows = (
        range((-origin - margin) // CHUNK, (extent - 1 - origin + margin) // CHUNK + 1)
        for origin, extent in zip(camera.origin, camera.size, strict=True)
    )
    return [(camera.zoom, column, row) for column, row in product(columns, rows)]


def off_centre(key: Key, camera: Camera) -> float:
    (_, column, row), (left, top), (width, height) = key, camera.origin, camera.size
    middle = left + (column + 0.5) * CHUNK, top + (row + 0.5) * CHUNK
    return math.dist(middle, (width / 2, height / 2))
