"""A field surveyed into square metres: what the battle walks on."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.content.field import Battlefield, Point
from game.content.shapes import Floats, Shape
from game.content.terrain import BARRIERS, IMPASSABLE, TERRAINS, Terrain

Window = tuple[slice, slice]
Indices = NDArray[np.intp]
_BATCH = 32_768
"""Cells measured at a time, which keeps the working arrays in the processor's cache."""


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

    def within(self, shape: Shape, grid: NDArray[np.int32]) -> NDArray[np.int32]:
        """The values of a grid like these, at the cells whose centres a shape covers."""
        rows, columns = self.terrain.shape
        window, distance = _measure(shape, (rows, columns))
        return np.extract(distance <= 0, grid[window])


@lru_cache(maxsize=2)
def survey(field: Battlefield) -> Ground:
    """Rasterise a field. Every machine gets the same bits."""
    cells = (math.ceil(field.size[1]), math.ceil(field.size[0]))
    terrain = np.full(cells, TERRAINS.index(field.ground), np.uint8)
    elevation = np.zeros(cells, np.float32)
    for feature, shape in ((each, part) for each in field.features for part in each.parts):
        if feature.terrain:
            _cover(terrain, shape, feature.terrain)
        elif feature.height:
            window, distance = _measure(shape, cells)
            np.maximum(elevation[window], _hill(distance) * feature.height, out=elevation[window])
    for prop in field.props:
        if prop.is_solid:
            _cover(terrain, prop.shape, Terrain.WALL)
    terrain.flags.writeable = elevation.flags.writeable = False
    return Ground(terrain, elevation)


def _cover(terrain: NDArray[np.uint8], shape: Shape, kind: Terrain) -> None:
    rows, columns = terrain.shape
    window, distance = _measure(shape, (rows, columns))
    terrain[window][distance <= 0] = TERRAINS.index(kind)
    for start, end in pairwise(shape.spine if kind in BARRIERS else ()):
        terrain[_cells_along(start, end, (rows, columns))] = TERRAINS.index(kind)


def _measure(shape: Shape, cells: tuple[int, int]) -> tuple[Window, Floats]:
    """The cells within a shape's bounds, and the distance from each to its outline."""
    left, top, right, bottom = shape.bounds
    rows = slice(*np.clip((math.floor(top), math.ceil(bottom)), 0, cells[0]))
    columns = slice(*np.clip((math.floor(left), math.ceil(right)), 0, cells[1]))
    xs = np.arange(columns.start, columns.stop) + 0.5
    ys = np.arange(rows.start, rows.stop)[:, None] + 0.5
    distance = np.empty((len(ys), len(xs)))
    band = _BATCH // max(len(xs), 1)
    for row in range(0, len(ys), band):
        distance[row : row + band] = shape.distance(xs, ys[row : row + band])
    return (rows, columns), distance


def _cells_along(start: Point, end: Point, cells: tuple[int, int]) -> tuple[Indices, Indices]:
    """The rows and columns on the field along a segment, each cell sharing a side with the next."""
    (x0, y0), (x1, y1) = start, end
    steps = math.ceil(2 * max(abs(x1 - x0), abs(y1 - y0))) + 1
    along = np.arange(steps + 1) / steps
    columns = np.floor(x0 + (x1 - x0) * along).astype(np.intp)
    rows = np.floor(y0 + (y1 - y0) * along).astype(np.intp)
    # Taking each step as one across and then one down leaves no diagonal gap.
    rows, columns = np.repeat(rows, 2)[:-1], np.repeat(columns, 2)[1:]
    on_field = (rows >= 0) & (rows < cells[0]) & (columns >= 0) & (columns < cells[1])
    return rows[on_field], columns[on_field]


def _hill(distance: Floats) -> Floats:
    """From 0 at the outline to 1 at the cell farthest inside it, level at both."""
    depth = np.maximum(-distance, 0)
    rise = depth / (depth.max(initial=0) or 1)
    return rise * rise * (3 - 2 * rise)
