"""The compiled loops that scale, dye and join layers.

Layers keep a depth for each pixel and the nearer pixel wins, so any rider fits any mount.
"""

import math

import numpy as np
from numpy.typing import NDArray

from game.compiled import kernel
from game.view.figures.sheets import DEPTH_STEP, DEPTH_ZERO, FULL_COVER, Bytes

Singles = NDArray[np.float32]

PLANES = 5
"""A canvas has premultiplied red, green and blue, then alpha, then depth in metres."""
ALPHA, DEPTH = 3, 4
MARGIN = 2
"""Empty pixels needed round the layers on a canvas."""


@kernel
def lay(
    canvas: Singles,
    runs: Bytes,
    pixels: Bytes,
    colours: Singles,
    x: float,
    y: float,
    away: float,
    scale: float,
    size: float,
) -> None:
    """Lay a cel with its corner at (x, y) and its origin `away` metres behind the figure's.

    `scale` is canvas pixels for each of its own, and `size` is metres for each of its own.
    """
    left, top = int(x), int(y)
    layer = _resample(runs, pixels, colours, x - left, y - top, scale)
    for row in range(layer.shape[0]):
        for column in range(layer.shape[1]):
            alpha = layer[row, column, ALPHA]
            if not alpha:
                continue
            at_y, at_x = top + row, left + column
            depth = away + (layer[row, column, DEPTH] / alpha - DEPTH_ZERO) * DEPTH_STEP * size
            under = canvas[at_y, at_x, ALPHA]
            in_front = depth <= canvas[at_y, at_x, DEPTH]
            new, old = (1.0, 1.0 - alpha) if in_front else (1.0 - under, 1.0)
            for plane in range(DEPTH):
                canvas[at_y, at_x, plane] *= old
                canvas[at_y, at_x, plane] += layer[row, column, plane] * new
            if alpha * new > under * old:
                canvas[at_y, at_x, DEPTH] = depth


@kernel
def _resample(
    runs: Bytes, pixels: Bytes, colours: Singles, x: float, y: float, scale: float
) -> Singles:
    """Colour a cel and scale it by area, starting a fraction (x, y) of the way into a pixel."""
    width = height = 0
    for run in range(len(runs)):
        width, height = max(width, runs[run, 1] + runs[run, 2]), runs[run, 0] + 1
    layer = np.zeros((int(y + height * scale) + 2, int(x + width * scale) + 2, PLANES), np.float32)
    first, step = 0, 1 / scale
    for run in range(len(runs)):
        upper, start, length = y + runs[run, 0] * scale, x + runs[run, 1] * scale, runs[run, 2]
        for column in range(int(start), math.ceil(start + length * scale)):
            low, high = max((column - start) * step, 0), min((column + 1 - start) * step, length)
            red = green = blue = alpha = depth = 0.0
            for along in range(int(low), math.ceil(high)):
                pixel = np.uintp(first + along)  # unsigned, to spare the test for negative indices
                share = (min(along + 1, high) - max(along, low)) * pixels[pixel, 1]
                red += colours[pixels[pixel, 0], 0] * share
                green += colours[pixels[pixel, 0], 1] * share
                blue += colours[pixels[pixel, 0], 2] * share
                alpha += share
                depth += pixels[pixel, 2] * share
            for row in range(int(upper), math.ceil(upper + scale)):
                share = (min(row + 1, upper + scale) - max(row, upper)) * (scale / FULL_COVER)
                to_y, to_x = np.uintp(row), np.uintp(column)
                layer[to_y, to_x, 0] += red * share
                layer[to_y, to_x, 1] += green * share
                layer[to_y, to_x, 2] += blue * share
                layer[to_y, to_x, ALPHA] += alpha * share
                layer[to_y, to_x, DEPTH] += depth * share
        first += length
    return layer
