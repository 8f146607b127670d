"""Finding the bodies near a point. A rider is found as his mount."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.radii import WIDEST
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Status
from game.compiled import kernel

CELL = 2.5  # metres


class Grid(NamedTuple):
    """Scratch space, filled anew each tick."""

    first: NDArray[np.int32]
    """For each cell, the head of a list of bodies that runs through `next_in_cell`."""
    columns: int
    found: NDArray[np.int32]


def empty_grid(width: float, height: float) -> Grid:
    columns, rows = int(width / CELL) + 1, int(height / CELL) + 1
    return Grid(np.full(rows * columns, NOBODY, np.int32), columns, np.empty(2048, np.int32))


@kernel
def fill(grid: Grid, bodies: Table) -> None:
    for me in bodies:
        grid.first[me.cell] = NOBODY
    for row in range(len(bodies)):
        me = bodies[row]
        if me.status < Status.DEAD and me.mount == NOBODY:
            enter(grid, me, row)


@kernel
def enter(grid: Grid, me: Record, row: int) -> None:
    me.cell = int(me.y / CELL) * grid.columns + int(me.x / CELL)
    me.next_in_cell = grid.first[me.cell]
    grid.first[me.cell] = row


@kernel
def gather(grid: Grid, bodies: Table, x: float, y: float, within: float) -> int:
    """Put in `grid.found` the bodies with an edge within that distance, and count them."""
    first, columns, found = grid
    span = within + WIDEST
    west, east = max(int((x - span) / CELL), 0), min(int((x + span) / CELL), columns - 1)
    north, south = max(int((y - span) / CELL), 0), int((y + span) / CELL)
    count = 0
    for line in range(north * columns, min((south + 1) * columns, len(first)), columns):
        for cell in range(line + west, line + east + 1):
            row = first[cell]
            while row != NOBODY:
                other = bodies[row]
                dx, dy, limit = other.x - x, other.y - y, within + other.radius
                if dx * dx + dy * dy < limit * limit and count < len(found):
                    found[count] = row
                    count += 1
                row = other.next_in_cell
    return count


@kernel
def rider_or_self(bodies: Table, row: int) -> int:
    """The rider of a ridden mount, or else the body itself."""
    rider = bodies[row].rider
    return row if rider == NOBODY else int(rider)


@kernel
def carrier(bodies: Table, row: int) -> int:
    """The mount of a rider, or else the body itself."""
    mount = bodies[row].mount
    return row if mount == NOBODY else int(mount)
