"""The wash: paints blended between neighbouring cells and lit, at the nodes of a lattice."""

import numpy as np
from numpy.typing import NDArray

from game.compiled import compiled
from game.view.ground.paints import BARE, CHANNELS, LIGHT, SOFTNESS, TURF, WET, Climate, Paints
from game.view.noise import Tile

MARGIN = 4
"""Cells of input that the wash needs on each side, beyond those it returns."""

_REACH = MARGIN - 1
_WEIGHTS = np.exp(-((np.arange(-_REACH, _REACH + 1)[:, None] / SOFTNESS) ** 2) / 2)
_WEIGHTS = (_WEIGHTS / _WEIGHTS.sum(axis=0)).astype(np.float32)
_BANK_HEIGHT = 0.55


@compiled
def blend(terrain: NDArray[np.uint8], paints: Paints) -> Paints:
    """Blur the paints of a window of cells, which loses a rim."""
    rows, columns = terrain.shape[0], terrain.shape[1] - 2 * _REACH
    across = np.zeros((rows, columns, CHANNELS), np.float32)
    both = np.zeros((rows - 2 * _REACH, columns, CHANNELS), np.float32)
    for y in range(rows):
        for x in range(columns):
            for tap in range(2 * _REACH + 1):
                kind = terrain[y, x + tap]
                for channel in range(CHANNELS):
                    across[y, x, channel] += paints[kind, channel] * _WEIGHTS[tap, channel]
    for y in range(rows - 2 * _REACH):
        for tap in range(2 * _REACH + 1):
            for x in range(columns):
                for channel in range(CHANNELS):
                    both[y, x, channel] += across[y + tap, x, channel] * _WEIGHTS[tap, channel]
    return both


@compiled
def weather(
    blended: Paints, elevation: Tile, patches: Tile, swell: Tile, cell: float, climate: Climate
) -> Paints:
    """Parch, wear and light what `blend` gave, which loses the rest of the margin.

    The other arrays cover the same nodes, `cell` metres apart.
    """
    rows, columns = elevation.shape
    wash = np.empty((rows - 2, columns - 2, CHANNELS), np.float32)
    height = np.empty((rows, columns), np.float32)
    for y in range(rows):
        for x in range(columns):
            height[y, x] = elevation[y, x] + 0.16 * swell[y, x] - _BANK_HEIGHT * blended[y, x, WET]
    for y in range(1, rows - 1):
        for x in range(1, columns - 1):
            node = wash[y - 1, x - 1]
            for channel in range(CHANNELS):
                node[channel] = blended[y, x, channel]
            altitude = elevation[y, x] / (abs(elevation[y, x]) + 5)
            dryness = 0.36 + 0.17 * patches[y, x] + 0.1 * swell[y, x] + 0.75 * altitude
            for hue in range(3):
                node[TURF + hue] += (climate.parched[hue] - climate.turf[hue]) * dryness
            node[BARE] += 0.105 * patches[y, x]
            # The sun stands in the south-west.
            eastward = height[y, x + 1] - height[y, x - 1]
            northward = height[y - 1, x] - height[y + 1, x]
            sunward = (eastward + 0.6 * northward) / (2 * cell)
            node[LIGHT] = 1 + (0.3 if sunward > 0 else 0.46) * sunward / (abs(sunward) + 0.24)
    return wash
