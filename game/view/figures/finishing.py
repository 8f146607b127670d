"""The compiled loops that give joined layers an outline and a shadow.

The depth of each pixel says where it is in space, and so where its shadow falls.
"""

import math

import numpy as np

from game.compiled import kernel
from game.view.figures.compositing import ALPHA, DEPTH, Singles
from game.view.figures.optics import FAR_ZOOM, SHADOW_COLOUR, SHADOW_OPACITY, TO_GROUND, VIEW
from game.view.figures.sheets import Bytes

_TO_SHADOW = (VIEW @ TO_GROUND @ np.linalg.inv(VIEW))[:2].copy()
_THICKNESS = 0.36  # metres of unseen body taken to lie behind a solid pixel
_SHADOW_STEPS = 4
_CLOSE_ZOOM = 12  # beyond which shadows are softened and creases are drawn
_SHADOW_BGRA = np.rint(np.array([*SHADOW_COLOUR[::-1], 0]) * 255).astype(np.uint8)
_SHADOW_PIXEL = _SHADOW_BGRA.view(np.uint32)[0]
_BOLDNESS = 5  # thickens part-covered pixels, the more the farther out, so that spears still show
_SHARPENING = 0.6
_OUTLINE, _FAR_OUTLINE = (0.3, 0.58), (0.55, 0.85)  # for each covered neighbour, and at most
_CREASE, _CREASE_DEPTH = 0.72, 0.22
_FAINT = 0.03
_SOLID = 3.6  # the total alpha of four neighbours


@kernel
def finish(
    canvas: Singles, left: int, top: int, zoom: float, with_body: bool, with_shadow: bool
) -> tuple[Bytes, int, int]:
    """Make BGRA pixels of a canvas whose corner is (left, top) from the figure's feet.

    Returns them with their own corner.
    """
    shadow, x, y = np.zeros((0, 0), np.float32), left + 1, top + 1
    if with_shadow:
        shadow, x, y = _shadow(canvas, left, top, zoom)
    west, north, east, south = x, y, x + shadow.shape[1], y + shadow.shape[0]
    if with_body:
        west, east = min(west, left + 1), max(east, left + canvas.shape[1] - 1)
        north, south = min(north, top + 1), max(south, top + canvas.shape[0] - 1)

    packed = np.zeros((south - north, east - west), np.uint32)
    for row in range(shadow.shape[0]):
        line = packed[y - north + row, x - west :]
        for column in range(shadow.shape[1]):
            line[column] = int(shadow[row, column] * (SHADOW_OPACITY * 255)) << 24 | _SHADOW_PIXEL
    pixels = packed.view(np.uint8).reshape(south - north, east - west, 4)
    if with_body:
        _paint_body(pixels, canvas, left - west, top - north, zoom)
    return pixels, west, north


@kernel
def _paint_body(pixels: Bytes, canvas: Singles, left: int, top: int, zoom: float) -> None:
    """Lay the canvas over its shadow, sharpened and outlined."""
    boldness = 1 + _BOLDNESS / zoom
    outline, darkest = _FAR_OUTLINE if zoom <= FAR_ZOOM else _OUTLINE
    for y in range(1, canvas.shape[0] - 1):
        for x in range(1, canvas.shape[1] - 1):
            cover, around = canvas[y, x, ALPHA], _beside(canvas, y, x, ALPHA)
            if cover + around < _FAINT:
                continue
            body = min(cover * boldness, 1)
            shade = pixels[top + y, left + x, ALPHA] * (1 / 255)
            alpha = 1 - (1 - body) * (1 - min(around * outline, darkest)) * (1 - shade)
            solid, light = around > _SOLID, 255 / alpha * body / max(cover, _FAINT)
            if solid and zoom > _CLOSE_ZOOM and _is_overhung(canvas, y, x):
                light *= _CREASE
            for plane in range(3):
                value = canvas[y, x, plane]
                if solid:
                    value += (value - _beside(canvas, y, x, plane) / 4) * _SHARPENING
                pixels[top + y, left + x, 2 - plane] = int(min(max(value * light, 0), 255))
            pixels[top + y, left + x, ALPHA] = int(alpha * 255 + 0.5)


@kernel
def _beside(canvas: Singles, y: int, x: int, plane: int) -> float:
    """The total of a pixel's four neighbours."""
    across = canvas[y, x - 1, plane] + canvas[y, x + 1, plane]
    return float(across + canvas[y - 1, x, plane] + canvas[y + 1, x, plane])


@kernel
def _is_overhung(canvas: Singles, y: int, x: int) -> bool:
    """Whether something much nearer lies beside or above a pixel."""
    nearest = min(canvas[y - 1, x, DEPTH], canvas[y, x - 1, DEPTH], canvas[y, x + 1, DEPTH])
    return bool(canvas[y, x, DEPTH] - nearest > _CREASE_DEPTH)


@kernel
def _shadow(canvas: Singles, left: int, top: int, zoom: float) -> tuple[Singles, int, int]:
    """How shaded the ground is, from 0 to 1, and that picture's corner."""
    falls = np.empty((canvas.shape[0] * canvas.shape[1], 4), np.float32)
    west = north = east = south = 0.0
    count = 0
    for y in range(1, canvas.shape[0] - 1):
        for x in range(1, canvas.shape[1] - 1):
            if canvas[y, x, ALPHA] < _FAINT:
                continue
            fall_x, fall_y = _fall(x + left + 0.5, y + top + 0.5, canvas[y, x, DEPTH] * zoom)
            falls[count, 0], falls[count, 1], falls[count, 2] = fall_x, fall_y, canvas[y, x, ALPHA]
            falls[count, 3] = _SHADOW_STEPS if _beside(canvas, y, x, ALPHA) > _SOLID else 1
            west, east = min(west, fall_x), max(east, fall_x)
            north, south = min(north, fall_y), max(south, fall_y)
            count += 1

    behind_x, behind_y = _fall(0.0, 0.0, _THICKNESS * zoom / _SHADOW_STEPS)
    blurs = 2 if zoom > _CLOSE_ZOOM else 1
    # Each blur spreads the shadow by a pixel, and takes a pixel off each edge of its picture.
    corner_x = math.floor(west + min(behind_x, 0) * _SHADOW_STEPS) - 2 * blurs
    corner_y = math.floor(north + min(behind_y, 0) * _SHADOW_STEPS) - 2 * blurs
    width = math.ceil(east + max(behind_x, 0) * _SHADOW_STEPS) + 2 * blurs - corner_x
    height = math.ceil(south + max(behind_y, 0) * _SHADOW_STEPS) + 2 * blurs - corner_y
    shadow = np.zeros((height, width), np.float32)
    for fall in range(count):
        for step in range(int(falls[fall, 3])):
            row = int(falls[fall, 1] + behind_y * step - corner_y)
            shadow[row, int(falls[fall, 0] + behind_x * step - corner_x)] += falls[fall, 2]
    # The first blur closes the gaps between the falls, and the second softens the edge.
    for _ in range(blurs):
        shadow = _blurred(shadow)
    return shadow, corner_x + blurs, corner_y + blurs


@kernel
def _fall(x: float, y: float, depth: float) -> tuple[float, float]:
    """Where the shadow of a pixel falls."""
    return (
        _TO_SHADOW[0, 0] * x + _TO_SHADOW[0, 1] * y + _TO_SHADOW[0, 2] * depth,
        _TO_SHADOW[1, 0] * x + _TO_SHADOW[1, 1] * y + _TO_SHADOW[1, 2] * depth,
    )


@kernel
def _blurred(plane: Singles) -> Singles:
    """The mean of each three by three block, and at most 1."""
    blurred = np.empty((plane.shape[0] - 2, plane.shape[1] - 2), np.float32)
    totals = np.empty(plane.shape[1], np.float32)
    for y in range(blurred.shape[0]):
        for x in range(plane.shape[1]):
            totals[x] = plane[y, x] + plane[y + 1, x] + plane[y + 2, x]
        for x in range(blurred.shape[1]):
            blurred[y, x] = min((totals[x] + totals[x + 1] + totals[x + 2]) * (1 / 9), 1.0)
    return blurred
