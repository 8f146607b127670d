"""The compiled loops that scale, dye and join layers into one picture, with outline and shadow.

Layers keep a depth for each pixel and the nearer pixel wins, so any rider fits any mount. The
depth also says where each pixel is in space, and so where its shadow falls.
"""

import math

import numpy as np
from numpy.typing import NDArray

from game.compiled import compiled
from game.view.figures.optics import SHADOW_COLOUR, SHADOW_OPACITY, TO_GROUND, VIEW
from game.view.figures.sheets import DEPTH_STEP, DEPTH_ZERO, Bytes

Floats = NDArray[np.float32]

MARGIN = 2
"""Empty pixels needed round the layers on a canvas."""
PLANES = 5
"""A canvas has premultiplied red, green and blue, then alpha, then depth in pixels."""
_ALPHA, _DEPTH = 3, 4

_TO_SHADOW = (VIEW @ TO_GROUND @ np.linalg.inv(VIEW))[:2].copy()
_THICKNESS = 0.45  # metres of unseen body taken to lie behind a solid pixel
_SHADOW_STEPS = 4
_SHADOW_GAIN, _SHADOW_MARGIN = 1.1, 3
_SOFT_SHADOW_ZOOM = 12
_SHARPENING = 0.5
_OUTLINE, _DARKEST_OUTLINE = 0.26, 0.55
_FAINT = 0.03


@compiled
def lay(
    canvas: Floats,
    colour: Bytes,
    shape: Bytes,
    box: tuple[int, int, int, int],
    dyes: Floats,
    at: tuple[float, float, float],
    scale: float,
    zoom: float,
) -> None:
    """Lay a box of a sheet on the canvas, `scale` times its size, with its corner and depth `at`.

    `dyes` gives the factors for red, green and blue by dye code; `zoom` is pixels for each of the
    layer's own metres.
    """
    left, top = int(at[0]), int(at[1])
    layer = _resample(colour, shape, box, dyes, at[0] - left, at[1] - top, scale)
    for row in range(layer.shape[0]):
        for column in range(layer.shape[1]):
            alpha = min(layer[row, column, _ALPHA], 1)
            if not alpha:
                continue
            y, x = top + row, left + column
            depth = at[2] + layer[row, column, _DEPTH] / alpha * zoom
            under = canvas[y, x, _ALPHA]
            in_front = depth <= canvas[y, x, _DEPTH]
            new, old = (1.0, 1.0 - alpha) if in_front else (1.0 - under, 1.0)
            for plane in range(_DEPTH):
                canvas[y, x, plane] = layer[row, column, plane] * new + canvas[y, x, plane] * old
            if alpha * new > under * old:
                canvas[y, x, _DEPTH] = depth


@compiled
def _resample(
    colour: Bytes,
    shape: Bytes,
    box: tuple[int, int, int, int],
    dyes: Floats,
    x: float,
    y: float,
    scale: float,
) -> Floats:
    """Dye a box and scale it by area, starting a fraction (x, y) of the way into a pixel."""
    left, top, width, height = box
    layer = np.zeros((int(y + height * scale) + 2, int(x + width * scale) + 2, PLANES), np.float32)
    for row in range(top, top + height):
        upper = y + (row - top) * scale
        for column in range(left, left + width):
            if not colour[row, column, _ALPHA]:
                continue
            alpha, dye = colour[row, column, _ALPHA] * (1 / 255), shape[row, column, 1]
            red = colour[row, column, 0] * dyes[dye, 0]
            green = colour[row, column, 1] * dyes[dye, 1]
            blue = colour[row, column, 2] * dyes[dye, 2]
            depth = (float(shape[row, column, 0]) - DEPTH_ZERO) * DEPTH_STEP
            near = x + (column - left) * scale
            for to_row in range(int(upper), math.ceil(upper + scale)):
                tall = min(to_row + 1, upper + scale) - max(to_row, upper)
                for to_column in range(int(near), math.ceil(near + scale)):
                    wide = min(to_column + 1, near + scale) - max(to_column, near)
                    share = alpha * tall * wide
                    layer[to_row, to_column, 0] += red * share
                    layer[to_row, to_column, 1] += green * share
                    layer[to_row, to_column, 2] += blue * share
                    layer[to_row, to_column, _ALPHA] += share
                    layer[to_row, to_column, _DEPTH] += depth * share
    return layer


@compiled
def finish(
    canvas: Floats, left: int, top: int, zoom: float, with_body: bool, with_shadow: bool
) -> tuple[Bytes, int, int]:
    """Make cropped BGRA pixels of a canvas whose corner is (left, top) from the figure's feet.

    Returns them with their own corner.
    """
    falls = _shadow_falls(canvas, left, top, zoom) if with_shadow else np.empty((0, 3), np.float32)
    west, north, east, south = 0, 0, canvas.shape[1], canvas.shape[0]
    for fall in range(len(falls)):
        x, y = int(falls[fall, 0]), int(falls[fall, 1])
        west, north = min(west, x - _SHADOW_MARGIN), min(north, y - _SHADOW_MARGIN)
        east, south = max(east, x + _SHADOW_MARGIN + 1), max(south, y + _SHADOW_MARGIN + 1)
    shadow = np.zeros((south - north, east - west), np.float32)
    for fall in range(len(falls)):
        shadow[int(falls[fall, 1]) - north, int(falls[fall, 0]) - west] += falls[fall, 2]
    # The first blur closes the gaps between the falls, and the second softens the edge.
    shadow = _blurred(shadow, _SHADOW_GAIN)
    if zoom > _SOFT_SHADOW_ZOOM:
        shadow = _blurred(shadow, 1.0)

    pixels = np.zeros((south - north, east - west, 4), np.uint8)
    for row in range(shadow.shape[0]):
        for column in range(shadow.shape[1]):
            y, x = row + north, column + west
            on_canvas = with_body and 0 < y < canvas.shape[0] - 1 and 0 < x < canvas.shape[1] - 1
            body, outline = 0.0, 0.0
            if on_canvas:
                body = min(canvas[y, x, _ALPHA], 1)
                outline = min(_beside(canvas, y, x, _ALPHA) * _OUTLINE, _DARKEST_OUTLINE)
            shade = shadow[row, column] * SHADOW_OPACITY * (1 - body) * (1 - outline)
            alpha = body + (1 - body) * outline + shade
            if alpha < _FAINT:
                continue
            solid = body > 0.9 and _beside(canvas, y, x, _ALPHA) > 3.6
            for plane in range(3):
                value = canvas[y, x, plane] if body else 0.0
                if solid:
                    value += (value - _beside(canvas, y, x, plane) / 4) * _SHARPENING
                value = (value + SHADOW_COLOUR[plane] * shade) / alpha
                pixels[row, column, 2 - plane] = int(min(max(value, 0), 1) * 255)
            pixels[row, column, _ALPHA] = int(alpha * 255 + 0.5)
    return _crop(pixels, left + west, top + north)


@compiled
def _blurred(plane: Floats, gain: float) -> Floats:
    """The mean of each three by three block, times `gain`, and at most 1."""
    blurred = np.zeros_like(plane)
    for y in range(1, plane.shape[0] - 1):
        above, level, below = plane[y - 1], plane[y], plane[y + 1]
        before, here = np.float32(0), np.float32(0)
        for x in range(1, plane.shape[1]):
            after = above[x] + level[x] + below[x]
            blurred[y, x - 1] = min((before + here + after) * (gain / 9), 1)
            before, here = here, after
    return blurred


@compiled
def _beside(canvas: Floats, y: int, x: int, plane: int) -> float:
    """The total of a pixel's four neighbours."""
    across = canvas[y, x - 1, plane] + canvas[y, x + 1, plane]
    return float(across + canvas[y - 1, x, plane] + canvas[y + 1, x, plane])


@compiled
def _shadow_falls(canvas: Floats, left: int, top: int, zoom: float) -> Floats:
    """Rows of x and y on the canvas, and strength, for the shadow of every pixel."""
    falls = np.empty((canvas.shape[0] * canvas.shape[1] * _SHADOW_STEPS, 3), np.float32)
    count = 0
    for y in range(1, canvas.shape[0] - 1):
        for x in range(1, canvas.shape[1] - 1):
            if canvas[y, x, _ALPHA] < _FAINT:
                continue
            solid = _beside(canvas, y, x, _ALPHA) > 3.6
            for step in range(_SHADOW_STEPS if solid else 1):
                depth = canvas[y, x, _DEPTH] + _THICKNESS * zoom * step / _SHADOW_STEPS
                for axis, corner in enumerate((left, top)):
                    fall = _TO_SHADOW[axis, 0] * (x + left) + _TO_SHADOW[axis, 1] * (y + top)
                    falls[count, axis] = math.floor(fall + _TO_SHADOW[axis, 2] * depth + 0.5)
                    falls[count, axis] -= corner
                falls[count, 2] = canvas[y, x, _ALPHA]
                count += 1
    return falls[:count]


@compiled
def _crop(pixels: Bytes, left: int, top: int) -> tuple[Bytes, int, int]:
    west, north, east, south = pixels.shape[1] - 1, pixels.shape[0] - 1, 0, 0
    for row in range(pixels.shape[0]):
        for column in range(pixels.shape[1]):
            if pixels[row, column, _ALPHA]:
                west, north = min(west, column), min(north, row)
                east, south = max(east, column), max(south, row)
    cropped = pixels[north : max(north, south) + 1, west : max(west, east) + 1]
    return cropped.copy(), left + west, top + north
