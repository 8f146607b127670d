"""Tufts, reeds and flowers, drawn blade by blade over the brushwork."""

from functools import cache

import numpy as np

from game.compiled import kernel
from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE, Camera
from game.view.ground.brushwork import SHORE
from game.view.ground.paints import BARE, LIGHT, TUFTS, WET, Climate
from game.view.ground.planes import Canvas
from game.view.ground.wash import Wash
from game.view.noise import Tile, noise_tile

_FROM_ZOOM = 8
_SPACING = 0.7
_PETALS = ((246.0, 242.0, 226.0), (244.0, 208.0, 70.0), (178.0, 150.0, 222.0))


def grow(canvas: Canvas, wash: Wash, climate: Climate, camera: Camera) -> None:
    if camera.zoom >= _FROM_ZOOM:
        _grow(canvas, wash, _clumps(), climate, camera.origin, float(camera.zoom))


@cache
def _clumps() -> Tile:
    return noise_tile(7, 256, (1, 1, 0.7), (3.5, 3.5, 1))


@kernel
def _grow(
    canvas: Canvas, wash: Wash, clumps: Tile, climate: Climate, origin: tuple[int, int], zoom: float
) -> None:
    """Each plot of ground decides for itself what grows there, so neighbouring pictures agree."""
    (left, top), channels = origin, wash.channels
    west, east = -left / zoom - 1, (canvas.shape[2] - left) / zoom + 1
    north = -top / (zoom * DEPTH_SCALE) - 1
    south = (canvas.shape[1] - top) / (zoom * DEPTH_SCALE) + 2
    for row in range(int(north // _SPACING), int(south // _SPACING) + 1):
        for column in range(int(west // _SPACING), int(east // _SPACING) + 1):
            plot = row * 92821 + column * 689287
            x, y = (column + _chance(plot, 0)) * _SPACING, (row + _chance(plot, 1)) * _SPACING
            j, i = int((y - wash.north) / wash.cell + 0.5), int((x - wash.west) / wash.cell + 0.5)
            clump, luck = clumps[row % len(clumps), column % len(clumps)], _chance(plot, 2)
            wet, tufts = channels[WET, j, i], channels[TUFTS, j, i]
            light = np.float64(channels[LIGHT, j, i])
            px, py = left + x * zoom, top + y * zoom * DEPTH_SCALE
            if wet > 0.08:
                if wet < SHORE and luck < 0.35 + 0.6 * clump and climate.tufts > 0.05:
                    _tuft(canvas, px, py, plot, 0.75 * zoom, 0.85 * light, climate.blade)
            elif luck < tufts * (0.45 + 0.35 * clump):
                _tuft(canvas, px, py, plot, (0.17 + 0.16 * tufts) * zoom, light, climate.blade)
            elif 1 - luck < climate.flowers * 0.35 * (-clump - 1.1) and channels[BARE, j, i] < 0.3:
                _flowers(canvas, px, py, plot, (row // 9 + column // 9) % len(_PETALS), zoom)


@kernel
def _tuft(
    canvas: Canvas,
    px: float,
    py: float,
    plot: int,
    size: float,
    light: float,
    colour: tuple[int, int, int],
) -> None:
    red, green, blue = colour
    for step in range(int(size * 0.9) + 1):
        _dab(canvas, px + step - size * 0.25, py, (20.0, 34.0, 24.0), 0.2)
    for blade in range(min(2 + int(size * 0.55), 9)):
        slant = _chance(plot, 3 + 2 * blade) - 0.5
        height = int(size * HEIGHT_SCALE * (0.5 + 0.7 * _chance(plot, 4 + 2 * blade))) + 1
        for step in range(height):
            grown = (step + 1) / height
            tone = light * (0.46 + 0.56 * grown - 0.2 * slant)
            x = px + slant * (size * 0.45 + step * grown * 0.9)
            _dab(canvas, x, py - step, (red * tone, green * tone, blue * tone), 0.75)


@kernel
def _flowers(canvas: Canvas, px: float, py: float, plot: int, kind: int, zoom: float) -> None:
    side, opacity = 1 + int(zoom / 24), min(0.2 + zoom / 30, 0.8)
    for bloom in range(3):
        x = px + (_chance(plot, 3 + 2 * bloom) - 0.5) * 0.6 * zoom
        y = py - _chance(plot, 4 + 2 * bloom) * 0.3 * zoom
        _dab(canvas, x, y + side, (40.0, 66.0, 30.0), opacity / 2)
        for petal in range(side * side):
            _dab(canvas, x + petal % side, y + petal // side, _PETALS[kind], opacity - 0.1 * petal)


@kernel
def _dab(
    canvas: Canvas, x: float, y: float, colour: tuple[float, float, float], opacity: float
) -> None:
    if 0 <= x < canvas.shape[2] and 0 <= y < canvas.shape[1]:
        for hue in range(3):
            canvas[hue, int(y), int(x)] += (colour[hue] - canvas[hue, int(y), int(x)]) * opacity


@kernel
def _chance(plot: int, draw: int) -> float:
    """A number from 0 to 1 that depends on nothing but its arguments."""
    bits = (plot + draw * 0x9E3779B1) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 16) * 0x45D9F3B) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 16) * 0x45D9F3B) & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32
