"""The compiled loops of the renderer: depth buffers and shading."""

import math

import numpy as np

from assets.bake.engine.geometry import Array, unit, vec
from assets.bake.engine.shapes import SUPERSAMPLING, Model
from game.compiled import kernel
from game.view.figures.dyes import Dye
from game.view.figures.optics import SUN, VIEW

NOTHING = -1
FAR = 99.0

_SHINE, _SOFT, _DYES = 9, 10, 11  # columns of a model
_DYE_COUNT = len(Dye)
_AWAY = VIEW[2]
_GLINT = unit(SUN - _AWAY)
_SKY_LIGHT, _SUN_LIGHT = vec(0.47, 0.49, 0.56), vec(0.86, 0.78, 0.62)
# What metal mirrors, by how steeply the reflected ray climbs: dark ground, then a bright sky.
_MIRRORED_CLIMB, _MIRRORED_LIGHT = vec(-1, -0.3, 0.1, 0.45, 1), vec(0.3, 0.45, 0.8, 1.35, 0.9)
_MIRROR = np.interp(np.linspace(-1, 1, 65), _MIRRORED_CLIMB, _MIRRORED_LIGHT)
_WEAR_WAVES = np.random.default_rng(1).normal(0, 22, (4, 3))
_SHADOW_SOFTNESS = 0.06  # metres
_OCCLUSION = 3  # darkening for each metre that a point lies behind its neighbours


@kernel
def project(positions: Array, matrix: Array) -> tuple[Array, Array, Array]:
    """Transform positions. Returns them, and their least and greatest coordinates."""
    moved = np.empty((3, positions.shape[1]), np.float32)
    least, greatest = np.empty(3), np.empty(3)
    for axis in range(3):
        a, b, c = matrix[axis].astype(np.float32)
        low, high = np.float32(np.inf), np.float32(-np.inf)
        for point in range(positions.shape[1]):
            value = a * positions[0, point] + b * positions[1, point] + c * positions[2, point]
            moved[axis, point] = value
            low, high = min(low, value), max(high, value)
        least[axis], greatest[axis] = low, high
    return moved, least, greatest


@kernel
def nearest(projected: Array, corner: Array, size: Array) -> tuple[Array, Array]:
    """For each cell of a grid, the index and the depth of the nearest point in it."""
    seen = np.full((size[1], size[0]), NOTHING, np.int32)
    depths = np.full((size[1], size[0]), FAR, np.float32)
    for point in range(projected.shape[1]):
        column, row = int(projected[0, point] - corner[0]), int(projected[1, point] - corner[1])
        if projected[2, point] < depths[row, column]:
            depths[row, column] = projected[2, point]
            seen[row, column] = point
    return seen, depths


@kernel
def gather(model: Model, spin: Array, seen: Array, depths: Array) -> tuple[Array, Array]:
    """List the visible samples, and total their soft normals, depths and count by pixel.

    A sample is its point, row, column, normal (turned to face the camera) and depth.
    """
    samples = np.empty((seen.size, 7))
    totals = np.zeros((seen.shape[0] // SUPERSAMPLING, seen.shape[1] // SUPERSAMPLING, 5))
    count = 0
    for row, column in np.ndindex(seen.shape):
        if seen[row, column] == NOTHING:
            continue
        point, sample = model[seen[row, column]], samples[count]
        sample[0], sample[6] = seen[row, column], depths[row, column]
        sample[1], sample[2] = row // SUPERSAMPLING, column // SUPERSAMPLING
        for axis in range(3):
            sample[3 + axis] = _dot(spin[axis], point[3], point[4], point[5])
        facing = -1 if _dot(_AWAY, sample[3], sample[4], sample[5]) > 0 else 1
        total = totals[row // SUPERSAMPLING, column // SUPERSAMPLING]
        for axis in range(3):
            sample[3 + axis] *= facing
            total[axis] += sample[3 + axis] * point[_SOFT]
        total[3] += sample[6]
        total[4] += 1
        count += 1
    return samples[:count], totals


@kernel
def shade(model: Model, samples: Array, blurred: Array, shadowed: Array, lamp: float) -> Array:
    """Light the samples, and total their colour by pixel and dye.

    `blurred` is the totals from `gather`, blurred; `shadowed` is how far each sample lies behind
    whatever the sun strikes first; `lamp` is the strength of a light beside the camera.
    """
    pixels = np.zeros((blurred.shape[0], blurred.shape[1], _DYE_COUNT, 3), np.float32)
    for index, sample in enumerate(samples):
        point = model[int(sample[0])]
        row, column = int(sample[1]), int(sample[2])
        around = blurred[row, column]
        shine, melt = point[_SHINE], 3 * point[_SOFT] / SUPERSAMPLING**2
        x, y = sample[3] + melt * around[0], sample[4] + melt * around[1]
        z = sample[5] + melt * around[2]
        length = math.sqrt(x * x + y * y + z * z) + 1e-9
        x, y, z = x / length, y / length, z / length

        sun = _clip(1.8 - shadowed[index] / _SHADOW_SOFTNESS, 0.12, 1)
        openness = _clip(1 - (sample[6] - around[3] / around[4]) * _OCCLUSION, 0.45, 1.08)
        away = _dot(_AWAY, x, y, z)
        fill = openness * (0.72 + 0.25 * z - 0.36 * away)
        direct = sun * max(_dot(SUN, x, y, z), 0)
        direct += lamp * openness * max(-away, 0) * (1 - direct)
        climb = _clip(_AWAY[2] - 2 * away * z, -1, 1)
        mirrored = _MIRROR[int((climb + 1) * 32)] * openness
        metal = _clip(shine * 1.2 - 0.6, 0, 1)
        glint = max(_dot(_GLINT, x, y, z), 0) ** 26 * sun * shine * 0.75
        wear = _wear(point)
        for channel in range(3):
            light = (_SKY_LIGHT[channel] * fill + _SUN_LIGHT[channel] * direct) * wear
            lit = point[6 + channel] * (light + (mirrored - light) * metal)
            pixels[row, column, 0, channel] += glint
            for dye in range(_DYE_COUNT):
                pixels[row, column, dye, channel] += lit * point[_DYES + dye]
    return pixels


@kernel
def _wear(point: Array) -> float:
    """Mottling. It depends on the place in the model, so it stays put as the model turns."""
    waves = 0.0
    for wave in _WEAR_WAVES:
        waves += math.sin(_dot(wave, point[0], point[1], point[2]))
    return float(1 + waves * (0.04 - 0.02 * point[_SOFT]))


@kernel
def _dot(vector: Array, x: float, y: float, z: float) -> float:
    return float(vector[0] * x + vector[1] * y + vector[2] * z)


@kernel
def _clip(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
