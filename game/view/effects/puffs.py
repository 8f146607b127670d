"""Soft things that swell and fade, each as a short run of pictures."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache

import numpy as np

from game.content.field import Season
from game.view.camera import DEPTH_SCALE, Floats
from game.view.noise import noise_tile
from game.view.stamps import Blit, Integers, Stamps, from_planes, scaled

STAGES = 12
_PIXELS_PER_METRE = 32
_SIDE = 96
_DOWN, _RIGHT = (np.indices((_SIDE, _SIDE), float) - _SIDE / 2 + 0.5) / _PIXELS_PER_METRE
_DUST = {
    Season.SUMMER: (216, 200, 162),
    Season.STEPPE: (228, 204, 160),
    Season.SNOW: (250, 252, 255),
    Season.CAVERN: (150, 140, 134),
}
_WHITE_WATER = (230.0, 242.0, 244.0)
_FLAME_HEIGHT = 1.4
_Planes = tuple[Floats, Floats]
"""Colour and opacity."""


class Puff(IntEnum):
    DUST = 0
    SPRAY = 1
    RIPPLE = 2
    FLASH = 3
    FIRE = 4  # loops
    SMOKE = 5


def staged(puff: Integers | int, age: Floats) -> Integers:
    """The numbers of the pictures for ages from 0 to 1."""
    return np.asarray(puff * STAGES + (age * STAGES).astype(np.intp).clip(0, STAGES - 1))


@cache
def puffs(season: Season, zoom: float) -> Stamps:
    masters = _masters(season)
    return Stamps(len(masters), lambda number: scaled(*masters[number], zoom / _PIXELS_PER_METRE))


@cache
def _masters(season: Season) -> list[Blit]:
    painters: dict[Puff, Callable[[float], _Planes]] = {
        Puff.DUST: lambda age: _dust(age, np.array(_DUST[season], float)),
        Puff.SPRAY: _spray,
        Puff.RIPPLE: _ripple,
        Puff.FLASH: _flash,
        Puff.FIRE: _flame,
        Puff.SMOKE: _smoke,
    }
    masters = []
    for puff in Puff:
        for stage in range(STAGES):
            image = from_planes(*painters[puff]((stage + 0.5) / STAGES))
            box = image.get_bounding_rect(3)
            masters.append((image.subsurface(box), (box.left - _SIDE // 2, box.top - _SIDE // 2)))
    return masters


@cache
def _billows() -> Floats:
    return noise_tile(11, _SIDE, (1.6, 1.6, 0.5), (4, 3.5, 1)).astype(float)


def _dust(age: float, colour: Floats) -> _Planes:
    billows = np.roll(_billows(), -round(age * 10), axis=0)
    cloud = np.exp(-(((_RIGHT**2 + 2 * _DOWN**2) / (0.5 + 0.66 * age) ** 2) ** 1.3))
    opacity = cloud * (1 + 0.3 * billows) * min(age * 7, 1) * (1 - age) * 0.8
    return colour * (1 + 0.16 * np.gradient(billows, axis=0))[..., None], opacity


def _smoke(age: float) -> _Planes:
    colour, opacity = _dust(age, np.array((150.0, 146.0, 146.0)))
    return colour, opacity * 0.5


def _spray(age: float) -> _Planes:
    drops = np.zeros_like(_DOWN)
    for across, leap in np.random.default_rng(3).uniform((-1, 0.2), (1, 1), (34, 2)):
        x, y = across * (0.25 + 0.65 * age), -leap * 3.6 * age * (1 - age)
        drops += np.exp(-((_RIGHT - x) ** 2 + (_DOWN - y) ** 2 / 2) / 0.04**2)
    froth = np.exp(-(_RIGHT**2 + 5 * _DOWN**2) / (0.35 + 0.4 * age) ** 2) * (0.6 + 0.3 * _billows())
    return np.array(_WHITE_WATER), (drops + froth) * (1 - age) ** 0.7 * 0.85


def _ripple(age: float) -> _Planes:
    ring = np.exp(-(((np.hypot(_RIGHT, _DOWN / DEPTH_SCALE) - 0.4 - 0.75 * age) / 0.07) ** 2))
    return np.array(_WHITE_WATER), ring * (0.55 + 0.2 * _billows()) * (1 - age)


def _flash(age: float) -> _Planes:
    distance = np.hypot(_RIGHT, _DOWN)
    rays = np.abs(np.cos(2 * np.arctan2(_DOWN, _RIGHT) + 0.9)) ** 14
    glow = 1 - distance / ((0.15 + 0.3 * rays) * (0.7 + 0.8 * age))
    colour = np.array((255, 206, 110)) + glow.clip(0)[..., None] * (0, 90, 240)
    return colour, (glow * 3).clip(0, 1) * (1 - age**2)


def _flame(age: float) -> _Planes:
    licks = np.roll(_billows(), -round(age * _SIDE), axis=0)
    up = -_DOWN / _FLAME_HEIGHT
    across = _RIGHT / _FLAME_HEIGHT + 0.07 * licks * up
    heat = 1 - (across / 0.27) ** 2 - np.where(up > 0.12, up - 0.12, (0.12 - up) * 5) * 1.3
    heat += 0.2 * licks * up.clip(0, 1)
    colour = np.array((250, 84, 16)) + heat.clip(0)[..., None] ** (1, 1, 3) * (20, 180, 170)
    return colour, heat * 4
