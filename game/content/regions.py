"""The parts into which walls and water divide a field."""

import numpy as np
from numpy.typing import NDArray


def label_regions(passable: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Number the cells so that two passable ones match just when a walk joins them."""
    starts = passable.copy()
    starts[:, 1:] &= ~passable[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(passable.shape) * passable
    # Two runs on neighbouring rows first touch where one of them starts.
    touching = passable[1:] & passable[:-1] & (starts[1:] | starts[:-1])
    parents = list(range(int(runs.max()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for lower, upper in zip(runs[1:][touching].tolist(), runs[:-1][touching].tolist(), strict=True):
        parents[root(lower)] = root(upper)
    return np.array([root(run) for run in range(len(parents))], np.int32)[runs]


def corners(regions: NDArray[np.int32]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The least and the greatest row and column of each region, indexed [axis, region]."""
    near = np.full((2, regions.max() + 1), max(regions.shape), np.int32)
    far = np.zeros_like(near)
    for axis, places in enumerate(np.indices(regions.shape, np.int32)):
        np.minimum.at(near[axis], regions.ravel(), places.ravel())
        np.maximum.at(far[axis], regions.ravel(), places.ravel())
    return near, far
