"""Finding room for bodies as they come on to the field."""

import numpy as np
from numpy.typing import NDArray

from game.battle.kernels.land import cell_at, nearest_open
from game.battle.kernels.neighbours import Grid, enter, fill, gather
from game.battle.table import Table
from game.battle.vocabulary import NOBODY
from game.compiled import kernel

_WIDEST_SEARCH = 150  # metres


@kernel
def spread_out(bodies: Table, grid: Grid, region: NDArray[np.int32], first: int) -> None:
    """Move each body from `first` on out of any wall, and off any that came before it."""
    fill(grid, bodies[:first])
    last_x = last_y = -1.0
    ring = 0
    for row in range(first, len(bodies)):
        me = bodies[row]
        if me.mount != NOBODY:
            continue
        x, y = nearest_open(region, me.x, me.y)
        me.x, me.y = x, y
        # Many at one spot carry on from where the last found room, which keeps the search short.
        ring = max(ring, 1) if x == last_x and y == last_y else 1
        last_x, last_y = x, y
        crowded = gather(grid, bodies, x, y, me.radius) > 0
        while crowded and ring < _WIDEST_SEARCH:
            for step in range(8 * ring):
                along, turn = step // 4 - ring, step % 4
                east = along if turn == 0 else ring if turn == 1 else -along if turn == 2 else -ring
                south = (
                    -ring if turn == 0 else along if turn == 1 else ring if turn == 2 else -along
                )
                line, column = int(y) + south, int(x) + east
                home = region[cell_at(region, x, y)]
                on_field = 0 <= line < region.shape[0] and 0 <= column < region.shape[1]
                if on_field and region[line, column] == home:
                    crowded = gather(grid, bodies, column + 0.5, line + 0.5, me.radius) > 0
                    if not crowded:
                        me.x, me.y = column + 0.5, line + 0.5
                        break
            ring += crowded
        enter(grid, me, row)
        if me.rider != NOBODY:
            bodies[me.rider].x, bodies[me.rider].y = me.x, me.y
