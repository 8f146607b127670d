"""The ground as moving bodies feel it: how fast it is, and how far from an obstacle."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.frame import Work
from game.battle.kernels.geometry import direction
from game.compiled import kernel
from game.content.ground import Ground
from game.content.regions import label_regions
from game.content.terrain import TERRAINS, Terrain

WALLS, WALLS_AND_STAKES = 0, 1
"""The two maps of clearance: what stops everyone, and what riders go round."""
SQUEEZE = 0.45
"""No body's centre comes nearer to a wall than this, so all fit through a gap of one cell."""
LEEWAY = 0.3
"""The margin from obstacles with which a way counts as open."""
STAKES = TERRAINS.index(Terrain.STAKES)
HORIZON = 6
"""Clearance is not measured past this many metres."""

# Shares of full speed: on foot, and mounted.
_GOING = {
    Terrain.GRASS: (1.0, 1.0),
    Terrain.ROAD: (1.1, 1.1),
    Terrain.MUD: (0.6, 0.45),
    Terrain.ROCKS: (0.7, 0.45),
    Terrain.BRUSH: (0.8, 0.6),
    Terrain.WOODS: (0.8, 0.35),
    Terrain.STREAM: (0.55, 0.5),
    Terrain.STAKES: (0.6, 0.6),
    Terrain.WATER: (0.3, 0.3),
    Terrain.WALL: (0.3, 0.3),
}

Cells = NDArray[np.float32]


class Land(NamedTuple):
    """Maps of one-metre cells, indexed [y, x]. All follow from the level, so none is saved."""

    terrain: NDArray[np.uint8]
    elevation: Cells
    going: NDArray[np.float64]
    """Indexed [terrain, mounted]."""
    clearance: Cells
    """Indexed [map, y + 1, x + 1], with a border for the field's edge; negative in an obstacle."""
    region: NDArray[np.int32]
    """Cells with the same number can be walked between; 0 is impassable."""


def land_of(ground: Ground, works: Iterable[Work]) -> Land:
    terrain, walls = np.array(ground.terrain), ~ground.passable
    for work in works:
        if work.trap is None:
            (west, north), (east, south) = work.start, work.end
            square = np.s_[round(north) : round(south), round(west) : round(east)]
            terrain[square][~walls[square]] = STAKES
    obstacles = (walls, walls | (terrain == STAKES))
    maps = [_clearance(np.pad(each, 1, constant_values=True)) for each in obstacles]
    going = np.array([_GOING[each] for each in TERRAINS])
    return Land(terrain, np.array(ground.elevation), going, np.stack(maps), label_regions(~walls))


@kernel
def _clearance(blocked: NDArray[np.bool_]) -> Cells:
    height, width = blocked.shape
    along = np.empty((height, width), np.float32)
    for y in range(height):
        for x in range(width):
            along[y, x] = 0 if blocked[y, x] else min(along[y, x - 1] + 1, HORIZON)
        for x in range(width - 2, -1, -1):
            along[y, x] = min(along[y, x], along[y, x + 1] + 1)
    clearance = np.empty((height, width), np.float32)
    for y in range(height):
        for x in range(width):
            least = float(HORIZON * HORIZON)
            for near in range(max(y - HORIZON, 0), min(y + HORIZON + 1, height)):
                least = min(least, along[near, x] * along[near, x] + (near - y) * (near - y))
            clearance[y, x] = sqrt(least) - 0.5
    return clearance


@kernel
def cell_at(cells: NDArray[np.generic], x: float, y: float) -> tuple[int, int]:
    """The [y, x] index of the cell nearest to a point."""
    return min(max(int(y), 0), cells.shape[0] - 1), min(max(int(x), 0), cells.shape[1] - 1)


@kernel
def clearance_at(clearance: Cells, layer: int, x: float, y: float) -> float:
    x = min(max(x + 0.5, 0.0), clearance.shape[2] - 1.001)
    y = min(max(y + 0.5, 0.0), clearance.shape[1] - 1.001)
    column, row = int(x), int(y)
    east, south = x - column, y - row
    upper = clearance[layer, row, column] * (1 - east) + clearance[layer, row, column + 1] * east
    row += 1
    lower = clearance[layer, row, column] * (1 - east) + clearance[layer, row, column + 1] * east
    return float(upper * (1 - south) + lower * south)


@kernel
def away_from_walls(clearance: Cells, x: float, y: float) -> tuple[float, float, float]:
    """The way in which clearance grows, and how steeply."""
    east = clearance_at(clearance, WALLS, x + 0.25, y) - clearance_at(clearance, WALLS, x - 0.25, y)
    south = clearance_at(clearance, WALLS, x, y + 0.25)
    return direction(2 * east, 2 * (south - clearance_at(clearance, WALLS, x, y - 0.25)))


@kernel
def room(
    clearance: Cells,
    layer: int,
    x: float,
    y: float,
    way_x: float,
    way_y: float,
    limit: float,
    margin: float,
) -> float:
    """How far one can go in a direction, up to `limit`, keeping `margin` from obstacles."""
    gone, safe = 0.0, 0.0
    while True:
        spare = clearance_at(clearance, layer, x + way_x * gone, y + way_y * gone) - margin
        if spare < 0:
            return safe
        if gone >= limit:
            return limit
        gone, safe = min(gone + max(spare, 0.4), limit), gone


@kernel
def in_sight(
    clearance: Cells, layer: int, x: float, y: float, to_x: float, to_y: float, girth: float
) -> bool:
    """Whether a body can go straight there. It may pass as near a wall as either end is."""
    ends = min(clearance_at(clearance, layer, x, y), clearance_at(clearance, layer, to_x, to_y))
    way_x, way_y, span = direction(to_x - x, to_y - y)
    margin = max(min(girth, ends), SQUEEZE) - 0.15
    return room(clearance, layer, x, y, way_x, way_y, span, margin) >= span


@kernel
def going_at(land: Land, mounted: bool, x: float, y: float, way_x: float, way_y: float) -> float:
    """The share of its full speed that a body can make here, in this direction."""
    heights = land.elevation
    rise = heights[cell_at(heights, x + way_x, y + way_y)]
    rise -= heights[cell_at(heights, x - way_x, y - way_y)]
    slope = min(max(1 - 0.7 * rise, 0.5), 1.1)
    return float(land.going[land.terrain[cell_at(heights, x, y)], int(mounted)] * slope)


@kernel
def nearest_open(region: NDArray[np.int32], x: float, y: float) -> tuple[float, float]:
    """The point itself if one can stand on it, or else the middle of a cell near it."""
    height, width = region.shape
    row, column = cell_at(region, x, y)
    if region[row, column]:
        return min(max(x, 0.5), width - 0.5), min(max(y, 0.5), height - 0.5)
    for ring in range(1, max(height, width)):
        for step in range(2 * ring + 1):
            aside = (step + 1) // 2 * (1 if step % 2 else -1)
            for dx, dy in ((ring, aside), (-ring, aside), (aside, ring), (aside, -ring)):
                nx, ny = column + dx, row + dy
                if 0 <= nx < width and 0 <= ny < height and region[ny, nx]:
                    return nx + 0.5, ny + 0.5
    return x, y
