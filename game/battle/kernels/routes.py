"""Finding the way round obstacles."""

import heapq
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.kernels.geometry import direction
from game.battle.kernels.land import WALLS, Land, cell_at, in_sight
from game.compiled import kernel

CELLS_A_TICK = 20_000
"""No new search starts in a tick that has already looked at this many cells."""

_STRAIGHT, _DIAGONAL, _BESIDE_WALL, _IN_STAKES = 10, 14, 8, 400  # the costs of a step
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_SEARCHES, _SPENT = 0, 1  # places in `Search.tally`


class Search(NamedTuple):
    """Scratch space for A*."""

    cells: NDArray[np.int32]
    """For each cell: the search that last reached it, its cost, and the next cell to the goal."""
    tally: NDArray[np.int64]
    """Searches so far, and cells looked at in this tick."""
    turns: NDArray[np.float64]
    """The last route found."""


def empty_search(land: Land) -> Search:
    cells = np.zeros((land.region.size, 3), np.int32)
    return Search(cells, np.zeros(2, np.int64), np.empty((256, 2)))


def renew_budget(search: Search) -> None:
    search.tally[_SPENT] = 0


@kernel
def has_budget(search: Search) -> bool:
    return bool(search.tally[_SPENT] < CELLS_A_TICK)


@kernel
def reachable(
    region: NDArray[np.int32], x: float, y: float, to_x: float, to_y: float
) -> tuple[float, float]:
    """The goal if one can walk there, or else the last such point on the line to it."""
    height, width = region.shape
    to_x, to_y = min(max(to_x, 0.6), width - 0.6), min(max(to_y, 0.6), height - 0.6)
    home = region[cell_at(region, x, y)]
    back_x, back_y, span = direction(x - to_x, y - to_y)
    for metres in range(int(span) + 1):
        row, column = cell_at(region, to_x + back_x * metres, to_y + back_y * metres)
        if region[row, column] == home:
            return (column + 0.5, row + 0.5) if metres else (to_x, to_y)
    return x, y


@kernel
def find_route(
    land: Land,
    search: Search,
    layer: int,
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    girth: float,
    most: int,
) -> int:
    """Put the first turning points on the way to a reachable goal in `search.turns`; count them."""
    clearance, cells, turns = land.clearance, search.cells, search.turns
    width = land.region.shape[1]
    row, column = cell_at(land.region, x, y)
    cell = row * width + column
    row, column = cell_at(land.region, to_x, to_y)
    goal = row * width + column
    count = 0
    if not in_sight(clearance, layer, x, y, to_x, to_y, girth) and _flood(
        land, search, layer, goal, cell
    ):
        while cell != goal and count < most:
            cell = cells[cell, 2]
            while cell != goal:
                further = cells[cell, 2]
                next_x, next_y = further % width + 0.5, further // width + 0.5
                if not in_sight(clearance, layer, x, y, next_x, next_y, girth):
                    break
                cell = further
            if cell != goal:
                x, y = cell % width + 0.5, cell // width + 0.5
                turns[count, 0], turns[count, 1] = x, y
                count += 1
    if count < most:
        turns[count, 0], turns[count, 1] = to_x, to_y
        count += 1
    return count


@kernel
def _flood(land: Land, search: Search, layer: int, goal: int, start: int) -> bool:
    """A* from the goal back to the start, so that each cell is left pointing to the goal."""
    clearance, cells = land.clearance, search.cells
    width = land.region.shape[1]
    start_y, start_x = divmod(start, width)
    search.tally[_SEARCHES] += 1
    stamp = search.tally[_SEARCHES]
    cells[goal, 0], cells[goal, 1] = stamp, 0
    frontier = [goal]  # an estimate in the high bits, a cell in the low
    while frontier:
        cell = heapq.heappop(frontier) & 0xFFFFFFFF
        if cell == start:
            return True
        search.tally[_SPENT] += 1
        y, x = divmod(cell, width)
        for dx, dy in _STEPS:
            # The maps' border is an obstacle, so no step leaves the field.
            here_x, here_y = x + 1, y + 1
            corner = min(
                clearance[WALLS, here_y, here_x + dx], clearance[WALLS, here_y + dy, here_x]
            )
            if min(corner, clearance[WALLS, here_y + dy, here_x + dx]) < 0:
                continue
            spare = clearance[layer, here_y + dy, here_x + dx]
            cost = cells[cell, 1] + (_DIAGONAL if dx and dy else _STRAIGHT)
            cost += _IN_STAKES if spare < 0 else _BESIDE_WALL if spare < 1.2 else 0
            step = cell + dy * width + dx
            if cells[step, 0] != stamp or cost < cells[step, 1]:
                cells[step, 0], cells[step, 1], cells[step, 2] = stamp, cost, cell
                across, down = abs(x + dx - start_x), abs(y + dy - start_y)
                left = _STRAIGHT * max(across, down) + (_DIAGONAL - _STRAIGHT) * min(across, down)
                heapq.heappush(frontier, (cost + left) << 32 | step)
    return False
