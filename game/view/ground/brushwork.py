"""The brushwork: a wash turned into pixels, with ragged edges, ruts, stones and ripples."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.view.camera import DEPTH_SCALE, Camera
from game.view.ground.paints import (
    BARE,
    DEPTH,
    HEIGHT,
    LIGHT,
    PUDDLES,
    RUTS,
    SOIL,
    STONES,
    TURF,
    WET,
    Climate,
)
from game.view.ground.planes import Canvas, Plane, cover, resample
from game.view.ground.wash import Wash
from game.view.noise import Tile, noise_tile

SHORE = 0.46
"""The value of WET at the water's edge."""
_FOAM = (208, 226, 226)
_GRAIN_SIDE = 256
_LEDGES_PER_METRE = 1.1


class _Textures(NamedTuple):
    mottle: Tile
    """This and the pebbles lie on the ground. The others are as fine as the pixels at any zoom."""
    pebbles: Tile
    blades: Tile
    grit: Tile
    ripples: Tile


@cache
def _textures() -> _Textures:
    return _Textures(
        noise_tile(1, 512, (0.9, 0.9, 0.8), (2.2, 2.2, 0.8), (6, 6, 0.6)),
        noise_tile(8, 256, (1.4, 1.4, 1)),
        noise_tile(2, _GRAIN_SIDE, (0.45, 1.1, 1)),
        noise_tile(3, _GRAIN_SIDE, (0.5, 0.4, 1), (1.5, 0.9, 0.7)),
        noise_tile(4, _GRAIN_SIDE, (3.5, 0.65, 1)),
    )


class Brushwork:
    """One picture, painted in layers. A layer that the wash has none of costs nothing."""

    def __init__(self, wash: Wash, climate: Climate, camera: Camera) -> None:
        self._wash, self._climate, self._textures = wash, climate, _textures()
        self._origin, self._size = camera.origin, camera.size
        self._x = (np.arange(camera.size[0]) - self._origin[0] + 0.5) / camera.zoom
        self._y = (np.arange(camera.size[1]) - self._origin[1] + 0.5) / (camera.zoom * DEPTH_SCALE)
        self._closeness = min(1.0, 0.4 + camera.zoom / 36)
        self._mottle = resample(self._textures.mottle, self._y * 8, self._x * 8)
        self._mottle *= min(1.0, 0.3 + camera.zoom / 12)
        self._blades = self._grain(self._textures.blades, 0.05 * climate.nap)
        self._grit = self._grain(self._textures.grit, 0.045)

    def paint(self) -> Canvas:
        canvas = self._turf()
        most = self._wash.channels.max(axis=(1, 2))
        if most[HEIGHT] > 0:
            self._terraces(canvas)
        if most[BARE] > 0:
            self._soil(canvas, rutted=most[RUTS] > 0)
        if most[STONES] > 0:
            self._stones(canvas)
        if most[WET] > 0 or most[PUDDLES] > 0:
            self._water(canvas)
        return canvas

    def _turf(self) -> Canvas:
        tone = 1 + 0.032 * self._closeness * self._mottle + self._blades + 0.3 * self._grit
        canvas = np.empty((3, *tone.shape), np.float32)
        for hue in range(3):
            np.multiply(self._channel(TURF + hue), tone, out=canvas[hue])
        return canvas

    def _terraces(self, canvas: Canvas) -> None:
        """Faint ledges along the contours, without which a hill could pass for a stain."""
        height = self._channel(HEIGHT)
        ledges = np.sin((height + 0.05 * self._mottle) * _LEDGES_PER_METRE * math.tau)
        canvas *= 1 + 0.028 * ledges * np.minimum(height * 2, 1)

    def _soil(self, canvas: Canvas, *, rutted: bool) -> None:
        bare = self._channel(BARE)
        ragged = 0.075 * self._mottle + self._blades + 0.4 * self._grit
        showing = (bare - 0.3 + ragged) * 2.4
        if showing.max() <= 0:
            return
        tone = 1 + 0.028 * self._mottle + self._grit
        if rutted:  # wheels wear a track a little way in from each verge
            astray = np.abs(self._channel(RUTS) + 0.012 * self._mottle - 0.76)
            tone -= 0.13 * np.maximum(1 - astray * 12, 0)
        _lay(canvas, (self._channel(SOIL + hue) * tone for hue in range(3)), showing)

    def _stones(self, canvas: Canvas) -> None:
        """The peaks of a noise stand out as pebbles, lit from the west."""
        stones = self._channel(STONES)
        level = 1.9 - 0.9 * stones + np.maximum(5 - 60 * stones, 0)
        peak, sunward = (
            resample(self._textures.pebbles, (self._y - shift) * 11, (self._x - shift) * 11) - level
            for shift in (0, 0.06)
        )
        canvas *= 1 - (sunward * 1.6).clip(0, 0.36 * self._closeness)
        tone = (1.12 + 0.3 * (peak - sunward).clip(-0.8, 0.7)) * self._channel(LIGHT) + self._grit
        _lay(canvas, (hue * tone for hue in self._climate.stone), peak * 5 * self._closeness)

    def _water(self, canvas: Canvas) -> None:
        """A dark wet bank, a thread of foam, then water that hides its bed as it deepens."""
        puddles = self._channel(PUDDLES) * (0.33 - 0.1 * self._mottle)
        inshore = np.maximum(self._channel(WET) + 0.024 * self._mottle, puddles) - SHORE
        canvas *= 1 - 0.3 * (1 + inshore * 6).clip(0, 1)
        depth = self._channel(DEPTH)
        ripple = self._grain(self._textures.ripples, 1) + 0.35 * self._mottle
        murk = (depth * 1.05 - 0.08 + 0.25 * inshore).clip(0, 1) - 0.07 * ripple
        hues = zip(self._climate.shallows, self._climate.deeps, strict=True)
        opacity = np.minimum(inshore * 25, 0.44 + 0.2 * inshore + 0.42 * depth)
        _lay(canvas, (light + (dark - light) * murk for light, dark in hues), opacity)
        foam = np.maximum(1 - np.abs(inshore - 0.025) * 36, 0) * np.minimum(depth * 1.6, 0.36)
        glint = np.maximum(ripple - 1.4, 0) * inshore.clip(0, 0.24)
        white = (np.full_like(foam, hue) for hue in _FOAM)
        _lay(canvas, white, foam * (1 + 0.5 * ripple) + glint)

    def _channel(self, channel: int) -> Plane:
        channels, west, north, cell = self._wash
        return resample(channels[channel], (self._y - north) / cell, (self._x - west) / cell)

    def _grain(self, tile: Tile, strength: float) -> Plane:
        (left, top), (width, height) = self._origin, self._size
        rows = tile.take(np.arange(height) - top, axis=0, mode="wrap")
        columns = (np.arange(width) - left) % _GRAIN_SIDE
        return rows.take(columns, axis=1) * np.float32(strength * self._closeness)


def _lay(canvas: Canvas, colour: Iterable[Plane], opacity: Plane) -> None:
    for under, over in zip(canvas, colour, strict=True):
        cover(under, over, opacity)
