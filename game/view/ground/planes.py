"""The compiled loops that painting is built from. A plane is a number for each pixel, by [y, x]."""

import math

import numpy as np
from numpy.typing import NDArray

from game.compiled import kernel
from game.view.camera import Floats

Plane = NDArray[np.float32]
Canvas = NDArray[np.float32]
"""Three planes: red, green and blue, out of 255."""
Pixels = NDArray[np.uint32]
"""0xRRGGBB, by [y, x]."""


@kernel
def resample(grid: Plane, rows: Floats, columns: Floats) -> Plane:
    """Read a grid between its points, wrapping round at its edges."""
    height, width = grid.shape
    before, after = np.empty(len(columns), np.uint32), np.empty(len(columns), np.uint32)
    along = np.empty(len(columns), np.float32)
    for x in range(len(columns)):
        whole = math.floor(columns[x])
        before[x], after[x], along[x] = whole % width, (whole + 1) % width, columns[x] - whole
    plane = np.empty((len(rows), len(columns)), np.float32)
    upper, lower = np.empty(len(columns), np.float32), np.empty(len(columns), np.float32)
    stretched = math.floor(rows[0]) - 1
    for y in range(len(rows)):
        above = math.floor(rows[y])
        for fresh in range(max(stretched + 1, above), above + 2):
            upper, lower = lower, upper
            source = grid[fresh % height]
            for x in range(len(columns)):
                lower[x] = source[before[x]] + (source[after[x]] - source[before[x]]) * along[x]
        stretched, down = above + 1, np.float32(rows[y] - above)
        for x in range(len(columns)):
            plane[y, x] = upper[x] + (lower[x] - upper[x]) * down
    return plane


@kernel
def cover(under: Plane, over: Plane, opacity: Plane) -> None:
    """Lay one plane over another. Opacity is clipped to between 0 and 1."""
    for y in range(under.shape[0]):
        for x in range(under.shape[1]):
            share = min(max(opacity[y, x], np.float32(0)), np.float32(1))
            under[y, x] += (over[y, x] - under[y, x]) * share


@kernel
def write_pixels(canvas: Canvas, pixels: Pixels) -> None:
    for y in range(pixels.shape[0]):
        for x in range(pixels.shape[1]):
            pixels[y, x] = pack(canvas[0, y, x], canvas[1, y, x], canvas[2, y, x])


@kernel
def pack(red: np.float32, green: np.float32, blue: np.float32) -> int:
    return _byte(red) << 16 | _byte(green) << 8 | _byte(blue)


@kernel
def _byte(value: np.float32) -> int:
    return int(np.int32(min(max(value, np.float32(0)), np.float32(255))))
