"""Formations: the places in each, and who takes which."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.orders import Point
from game.content.drill import Formation

Places = NDArray[np.float64]


class Layout(NamedTuple):
    """Places from the front rank's left to the last rank's right, about their middle."""

    right: Places
    back: Places
    rank: NDArray[np.int32]

    @property
    def frontage(self) -> float:
        return float(np.ptp(self.right))

    @property
    def depth(self) -> float:
        return float(np.ptp(self.back))

    def on_field(self, at: Point, facing: Point) -> Places:
        xs = at[0] - facing[1] * self.right - facing[0] * self.back
        ys = at[1] + facing[0] * self.right - facing[1] * self.back
        return np.column_stack((xs, ys))


@lru_cache(maxsize=512)
def layout(
    formation: Formation, count: int, radius: float, mounted: bool, width: float | None = None
) -> Layout:
    # Riders leave room for an enemy's horse to pass between them.
    across, deep = (4.1 * radius, 4.5 * radius) if mounted else (3.2 * radius, 3.4 * radius)
    if formation is Formation.LOOSE:
        across, deep = across + 1.6, deep + 1.4
    files = max(1, round(width / across) + 1) if width else _files(formation, count, mounted)
    right: list[float] = []
    ranks: list[int] = []
    while len(right) < count:
        rank = ranks[-1] + 1 if ranks else 0
        wedge = formation is Formation.WEDGE
        abreast = min(count - len(right), rank + 1 if wedge else files, files)
        stagger = 0.5 * (rank % 2) if formation is Formation.LOOSE else 0.0
        right += [(file - (abreast - 1) / 2 + stagger) * across for file in range(abreast)]
        ranks += [rank] * abreast
    middle = ranks[-1] / 2
    return Layout(np.array(right), (np.array(ranks) - middle) * deep, np.array(ranks, np.int32))


def _files(formation: Formation, count: int, mounted: bool) -> int:
    match formation:
        case Formation.COLUMN:
            return max(2 if mounted or count < 12 else 3, int(sqrt(count) / 2))
        case Formation.SQUARE:
            return ceil(sqrt(count))
        case Formation.LOOSE:
            return ceil(sqrt(2 * count))
        case Formation.WEDGE:
            return count
        case Formation.LINE:
            return ceil(count / ceil(sqrt(count / (8 if mounted else 6))))


def pairing(xs: Places, ys: Places, facing: Point, places: Layout) -> NDArray[np.intp]:
    """For each place, which of the bodies at these points should take it, so that few cross."""
    forward = xs * facing[0] + ys * facing[1]
    right = ys * facing[0] - xs * facing[1]
    by_depth = np.argsort(-forward, kind="stable")
    return by_depth[np.lexsort((right[by_depth], places.rank))]
