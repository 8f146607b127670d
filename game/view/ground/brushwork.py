"""The brushwork: a wash turned into pixels, with ragged edges, ruts, stones and ripples."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.compiled import compiled
from game.view.camera import DEPTH_SCALE
from game.view.ground.paints import (
    BARE,
    CHANNELS,
    DEPTH,
    LIGHT,
    PUDDLES,
    RUTS,
    SOIL,
    STONES,
    TURF,
    WET,
    Climate,
    Paints,
)
from game.view.noise import Tile, noise_tile

Pixels = NDArray[np.uint32]
"""0xRRGGBB, indexed [y, x]."""
Tint = tuple[float, float, float]

SHORE = 0.46
"""The value of WET at the water's edge."""
_MOTTLE_SIDE = 512
_MOTTLE_PER_METRE = 8
_GRAIN_SIDE = 256


class Textures(NamedTuple):
    mottle: Tile
    """Lies on the ground, and grows with the zoom. The others are as fine as the pixels."""
    blades: Tile
    grit: Tile
    ripples: Tile


class Patch(NamedTuple):
    """Where some pixels lie, and the wash beneath them."""

    left: int
    """Pixels from the field's north-west corner."""
    top: int
    zoom: float
    west: float
    """Metres to the wash's first node."""
    north: float
    cell: float
    """Metres between nodes."""


def make_textures() -> Textures:
    return Textures(
        noise_tile(1, _MOTTLE_SIDE, (0.9, 0.9, 0.7), (2.2, 2.2, 0.8), (6, 6, 0.8)),
        noise_tile(2, _GRAIN_SIDE, (0.45, 1.1, 1)),
        noise_tile(3, _GRAIN_SIDE, (0.5, 0.4, 1), (1.5, 0.9, 0.7)),
        noise_tile(4, _GRAIN_SIDE, (3.5, 0.65, 1)),
    )


@compiled
def paint(pixels: Pixels, patch: Patch, wash: Paints, textures: Textures, climate: Climate) -> None:
    mottles, blades, grits, ripples = textures
    closeness = min(1.0, 0.4 + patch.zoom / 36)
    line = np.empty((wash.shape[1], CHANNELS), np.float32)
    here = np.empty(CHANNELS, np.float32)
    for row in range(pixels.shape[0]):
        y = (patch.top + row + 0.5) / (patch.zoom * DEPTH_SCALE)
        above, down = _split((y - patch.north) / patch.cell)
        for node in range(wash.shape[1]):
            for channel in range(CHANNELS):
                upper = wash[above, node, channel]
                line[node, channel] = upper + (wash[above + 1, node, channel] - upper) * down
        v = np.uint32((patch.top + row) & (_GRAIN_SIDE - 1))
        for column in range(pixels.shape[1]):
            x = (patch.left + column + 0.5) / patch.zoom
            before, along = _split((x - patch.west) / patch.cell)
            for channel in range(CHANNELS):
                first = line[before, channel]
                here[channel] = first + (line[before + 1, channel] - first) * along
            u = np.uint32((patch.left + column) & (_GRAIN_SIDE - 1))
            mottle, grit = _mottle_at(mottles, x, y), grits[v, u] * closeness
            blade = blades[v, u] * closeness * climate.nap

            tone = 1 + 0.03 * mottle * closeness + 0.05 * blade + 0.014 * grit
            colour = (here[TURF] * tone, here[TURF + 1] * tone, here[TURF + 2] * tone)
            bare = (here[BARE] - 0.3 + 0.06 * mottle + 0.05 * blade + 0.02 * grit) * 2.6
            if bare > 0:
                tone = 1 + 0.025 * mottle + 0.045 * grit - _rut(here[RUTS] + 0.012 * mottle)
                soil = (here[SOIL] * tone, here[SOIL + 1] * tone, here[SOIL + 2] * tone)
                colour = _mix(colour, soil, bare)
            if here[STONES] > 0.02:
                colour = _stony(colour, mottles, x, y, here[STONES], climate)
            light = here[LIGHT]
            colour = (colour[0] * light, colour[1] * light, colour[2] * (0.3 + 0.7 * light))
            wet = max(here[WET] + 0.022 * mottle, here[PUDDLES] * (0.33 - 0.085 * mottle))
            if wet > SHORE - 0.16:
                ripple = ripples[v, u] * closeness + 0.4 * mottle
                colour = _flooded(colour, wet - SHORE, here[DEPTH], ripple, climate)
            pixels[row, column] = pack(colour)


@compiled
def pack(colour: Tint) -> int:
    red, green, blue = min(int(colour[0]), 255), min(int(colour[1]), 255), min(int(colour[2]), 255)
    return red << 16 | green << 8 | blue


@compiled
def _split(place: float) -> tuple[np.uint32, np.float32]:
    whole = np.uint32(place)
    return whole, np.float32(place - whole)


@compiled
def _mix(under: Tint, over: Tint, amount: float) -> Tint:
    share = min(max(amount, 0.0), 1.0)
    return (
        under[0] + (over[0] - under[0]) * share,
        under[1] + (over[1] - under[1]) * share,
        under[2] + (over[2] - under[2]) * share,
    )


@compiled
def _mottle_at(tile: Tile, x: float, y: float) -> float:
    wrap = _MOTTLE_SIDE - 1
    ahead = _MOTTLE_SIDE * 1024  # whole tiles, so that ground west or north of the field counts up
    u, along = _split(x * _MOTTLE_PER_METRE + ahead)
    v, down = _split(y * _MOTTLE_PER_METRE + ahead)
    west, east, north, south = u & wrap, (u + 1) & wrap, v & wrap, (v + 1) & wrap
    upper = tile[north, west] + (tile[north, east] - tile[north, west]) * along
    lower = tile[south, west] + (tile[south, east] - tile[south, west]) * along
    return float(upper + (lower - upper) * down)


@compiled
def _rut(road: float) -> float:
    """Wheels wear a track a little way in from each verge."""
    return 0.13 * max(0.0, 1 - abs(road - 0.76) * 14)


@compiled
def _stony(under: Tint, tile: Tile, x: float, y: float, stones: float, climate: Climate) -> Tint:
    """The peaks of the mottle stand out as stones, lit from the west."""
    level = 2.5 - 1.7 * stones
    peak = _mottle_at(tile, x * 0.9 + 17, y * 0.9) - level
    sunward = _mottle_at(tile, x * 0.9 + 16.93, y * 0.9 - 0.08) - level
    shaded = _mix(under, (under[0] * 0.6, under[1] * 0.6, under[2] * 0.65), sunward * 4)
    tone = min(max(1.12 + 0.3 * (peak - sunward), 0.8), 1.35)
    stone = (climate.stone[0] * tone, climate.stone[1] * tone, climate.stone[2] * tone)
    return _mix(shaded, stone, peak * 6)


@compiled
def _flooded(bed: Tint, inshore: float, depth: float, ripple: float, climate: Climate) -> Tint:
    """A dark wet bank, a thread of foam, then water that hides more of its bed as it deepens."""
    damp = _mix(bed, (bed[0] * 0.64, bed[1] * 0.65, bed[2] * 0.66), 1 + inshore * 7)
    shallows, deeps = climate.shallows, climate.deeps
    water = _mix(
        (float(shallows[0]), float(shallows[1]), float(shallows[2])),
        (float(deeps[0]), float(deeps[1]), float(deeps[2])),
        depth * 1.25 - 0.15 - 0.035 * ripple + 0.35 * inshore,
    )
    colour = _mix(damp, water, min(inshore * 25, 0.55 + 0.7 * inshore + 0.15 * depth))
    foam = max(0.0, 1 - abs(inshore - 0.025) * 40) * min(depth * 1.4, 0.36) * (1 + 0.5 * ripple)
    glint = max(0.0, ripple - 1.35) * min(max(inshore, 0.0), 0.26)
    return _mix(colour, (208.0, 226.0, 226.0), foam + glint)
