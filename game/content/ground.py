"""A field surveyed into square metres: what the battle walks on."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.content.field import Battlefield, Point
from game.content.shapes import Floats, Shape
from game.content.terrain import IMPASSABLE, TERRAINS, Terrain

Window = tuple[slice, slice]
_BAND = 32
"""Rows measured at a time, which keeps the working arrays in the processor's cache."""


@dataclass(frozen=True, eq=False)
class Ground:
    """Read-only grids indexed [y, x]. Cell [j, i] has its centre at (i + 0.5, j + 0.5)."""

    terrain: NDArray[np.uint8]
    """Indices into TERRAINS."""
    elevation: NDArray[np.float32]
    """Metres."""

    @property
    def passable(self) -> NDArray[np.bool_]:
        return np.array([terrain not in IMPASSABLE for terrain in TERRAINS])[self.terrain]

    def cell(self, point: Point) -> tuple[int, int]:
        """The row and column of a point on the field."""
        rows, columns = self.terrain.shape
        return min(int(point[1]), rows - 1), min(int(point[0]), columns - 1)

    def terrain_at(self, point: Point) -> Terrain:
        return TERRAINS[int(self.terrain[self.cell(point)])]


@lru_cache(maxsize=2)
def survey(field: Battlefield) -> Ground:
    """Rasterise a field. Every machine gets the same bits."""
    cells = (math.ceil(field.size[1]), math.ceil(field.size[0]))
    terrain = np.full(cells, TERRAINS.index(field.ground), np.uint8)
    elevation = np.zeros(cells, np.float32)
    for feature in field.features:
        shape = feature.shape
        window, distance = _measure(shape, cells)
        if feature.terrain:
            terrain[window][distance <= 0] = TERRAINS.index(feature.terrain)
        if feature.height:
            np.maximum(elevation[window], _hill(distance) * feature.height, out=elevation[window])
    terrain.flags.writeable = elevation.flags.writeable = False
    return Ground(terrain, elevation)


def _measure(shape: Shape, cells: tuple[int, int]) -> tuple[Window, Floats]:
    """The cells within a shape's bounds, and the distance from each to its outline."""
    left, top, right, bottom = shape.bounds
    rows = slice(max(math.floor(top), 0), min(math.ceil(bottom), cells[0]))
    columns = slice(max(math.floor(left), 0), min(math.ceil(right), cells[1]))
    xs = np.arange(columns.start, columns.stop) + 0.5
    ys = np.arange(rows.start, rows.stop)[:, None] + 0.5
    distance = np.empty((len(ys), len(xs)))
    for row in range(0, len(ys), _BAND):
        distance[row : row + _BAND] = shape.distance(xs, ys[row : row + _BAND])
    return (rows, columns), distance


def _hill(distance: Floats) -> Floats:
    """From 0 at the outline to 1 at the cell farthest inside it, level at both."""
    depth = np.maximum(-distance, 0)
    rise = depth / (depth.max(initial=0) or 1)
    return rise * rise * (3 - 2 * rise)
