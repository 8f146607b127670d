"""The wash: paints blended between neighbouring cells and lit, at the nodes of a lattice."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.compiled import kernel
from game.content.ground import Ground
from game.view.camera import Camera
from game.view.ground.paints import (
    BARE,
    DEPTH,
    HEIGHT,
    LIGHT,
    SOFTNESS,
    SOIL,
    TURF,
    WET,
    Climate,
    Paints,
)
from game.view.ground.planes import Plane
from game.view.noise import Tile, noise_tile

BORDER = 3
"""Metres that a wash reaches beyond the view, for plants that lean in from outside."""
_PIXELS_BETWEEN_NODES = 4
_REACH = 3
_WEIGHTS = np.exp(-((np.arange(-_REACH, _REACH + 1)[:, None] / SOFTNESS) ** 2) / 2)
_WEIGHTS = (_WEIGHTS / _WEIGHTS.sum(axis=0)).astype(np.float32)
_BANK_HEIGHT = 0.5
_NOISE_SIDE = 512


class Wash(NamedTuple):
    channels: NDArray[np.float32]
    """Indexed [channel, y, x]."""
    west: float
    """Metres to the first node."""
    north: float
    cell: float
    """Metres between nodes."""


def lay_wash(ground: Ground, paints: Paints, climate: Climate, camera: Camera) -> Wash:
    """The wash under a view. Beyond the field, whatever reaches its edge carries on."""
    cell = math.ceil(_PIXELS_BETWEEN_NODES / camera.zoom)
    west, north, east, south = camera.visible()
    margin = _REACH + 2 + math.ceil(BORDER / cell)
    rows, columns = (
        np.arange(math.floor(low / cell) - margin, math.ceil(high / cell) + margin) * cell
        for low, high in ((north, south), (west, east))
    )
    last_row, last_column = (cells - 1 for cells in ground.terrain.shape)
    on_field = np.ix_(rows.clip(0, last_row), columns.clip(0, last_column))
    channels = np.ascontiguousarray(np.moveaxis(_blend(ground.terrain[on_field], paints), 2, 0))
    inner = slice(_REACH, -_REACH)
    rows, columns = rows[inner], columns[inner]
    on_tile = np.ix_(rows % _NOISE_SIDE, columns % _NOISE_SIDE)
    patches, swell = (tile[on_tile] for tile in _noises())
    elevation = ground.elevation[on_field][inner, inner]
    channels[HEIGHT] = elevation + np.minimum(elevation, 1) * (0.07 * patches + 0.2 * swell)
    _weather(channels, patches, swell, climate)
    _light(channels, elevation + 0.14 * swell - _BANK_HEIGHT * channels[WET], cell, climate)
    return Wash(channels, float(columns[0]) + 0.5, float(rows[0]) + 0.5, float(cell))


@cache
def _noises() -> tuple[Tile, Tile]:
    return (
        noise_tile(5, _NOISE_SIDE, (0.7, 0.7, 0.6), (1.8, 1.8, 0.8), (6, 6, 0.7)),
        noise_tile(6, _NOISE_SIDE, (3.5, 3.5, 0.5), (12, 12, 1)),
    )


@kernel
def _blend(terrain: NDArray[np.uint8], paints: Paints) -> Paints:
    """Blur the paints of a window of cells, which loses a rim."""
    rows, columns, channels = len(terrain), terrain.shape[1] - 2 * _REACH, paints.shape[1]
    across = np.zeros((rows, columns, channels), np.float32)
    both = np.zeros((rows - 2 * _REACH, columns, channels), np.float32)
    for y in range(rows):
        for x in range(columns):
            for tap in range(2 * _REACH + 1):
                kind = terrain[y, x + tap]
                for channel in range(len(SOFTNESS)):
                    across[y, x, channel] += paints[kind, channel] * _WEIGHTS[tap, channel]
    for y in range(rows - 2 * _REACH):
        for tap in range(2 * _REACH + 1):
            for x in range(columns):
                for channel in range(len(SOFTNESS)):
                    both[y, x, channel] += across[y + tap, x, channel] * _WEIGHTS[tap, channel]
    return both


def _weather(channels: Paints, patches: Plane, swell: Plane, climate: Climate) -> None:
    """Parch and wear the ground in patches, and make its outlines wander."""
    height = np.maximum(channels[HEIGHT], 0)
    dryness = 0.36 + 0.17 * patches + 0.1 * swell + 0.7 * height / (height + 5)
    for hue in range(3):
        channels[TURF + hue] += (climate.parched[hue] - climate.turf[hue]) * dryness
    channels[SOIL : SOIL + 3] *= 1 + 0.035 * patches
    channels[BARE] += patches * (0.22 - 0.24 * np.abs(channels[BARE] - 0.55).clip(0, 0.46))
    channels[WET] += 0.3 * patches * channels[WET] * (1 - channels[WET])
    channels[DEPTH] *= 1 + 0.06 * patches


def _light(channels: Paints, height: Plane, cell: int, climate: Climate) -> None:
    """Shade the slopes, under a sun in the south-west. The outermost nodes are left unlit."""
    sunward = np.zeros_like(height)
    eastward = height[1:-1, 2:] - height[1:-1, :-2]
    northward = height[:-2, 1:-1] - height[2:, 1:-1]
    sunward[1:-1, 1:-1] = (eastward + 0.6 * northward) / (2 * cell)
    light = 1 + (0.38 * sunward - 0.1 * np.abs(sunward)) / (np.abs(sunward) + 0.19)
    # Snow in the sun would burn out to a blank.
    light -= np.maximum(light - 1, 0) * max(1 - (255 - max(climate.parched)) / 70, 0)
    channels[LIGHT] = light
    for colour in (TURF, SOIL):
        channels[colour] *= light
        channels[colour + 1] *= 0.1 + 0.9 * light
        channels[colour + 2] *= 0.3 + 0.7 * light
