"""Rocks, crags and masonry."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from assets.bake.engine.geometry import Array, unit, vec
from assets.bake.engine.materials import Material, mix, tone
from assets.bake.engine.shapes import MATERIAL, POSITION, Model, ellipsoid, patch, place, points

_COURSE = 0.29
_COURSES = 7


def rock(rng: Generator, stone: Material, moss: Material, radius: float, height: float) -> Model:
    """A ball cut down by random planes, and sunk to its middle."""
    radii = vec(radius, radius * 0.9, height)
    rays = unit(ellipsoid(stone, 0, radii * 1.3)[:, POSITION] / radii)
    rays = rays[rays[:, 2] > -0.25]
    planes = unit(rng.normal(size=(30, 3)))
    cuts = rays @ planes.T / rng.uniform(0.65, 1, len(planes))
    positions = (rays / np.maximum(cuts.max(axis=1), 0.85)[:, None] + (0, 0, 0.15)) * radii
    normals = unit(planes[cuts.argmax(axis=1)] / radii)
    grain = np.sin(positions @ rng.normal(0, 5 / radius**0.5, (3, 9))).mean(axis=1)
    paint = tone(mix(stone, moss, grain * 2.2 - 0.15), 0.86 + 0.14 * positions[:, 2] / height)
    return points(paint, positions, normals)


def tor(rng: Generator, stone: Material, moss: Material, height: float) -> Model:
    """A peak among lesser ones, banded with strata."""
    peaks = [rock(rng, stone, moss, 1.7, height)]
    for bearing in rng.uniform(0, 1, 3) + 2.1 * np.arange(3):
        shoulder = rock(rng, stone, moss, 1.3, height * rng.uniform(0.4, 0.7))
        peaks.append(place([shoulder], (1.2 * np.cos(bearing), 1.2 * np.sin(bearing), 0)))
    model = place(peaks)
    x, y, z = model[:, POSITION].T
    bed = z * 5 + x * 1.3 + 0.6 * np.sin(y * 3 + x * 2)
    model[:, MATERIAL][:, :3] *= (0.94 + 0.07 * np.sin(bed) + 0.05 * np.sin(bed * 2.7))[:, None]
    return model.compress(z > -0.1, axis=0)


def rampart(rng: Generator, stone: Material) -> Model:
    """A little over a metre of wall with one merlon. Its face is at x = 0, and looks forward."""
    parts = []
    for course in range(_COURSES):
        joints = np.linspace(-0.62, 0.62, 3 + course % 2)
        joints[1:-1] += rng.normal(0, 0.05, len(joints) - 2)
        damp = min(0.74 + 0.07 * course, 1)
        for left, right in pairwise(joints):
            low, high = vec(-0.5, left, course * _COURSE), vec(0, right, (course + 1) * _COURSE)
            parts.append(_block(rng, tone(stone, damp), low, high))
    top = _COURSES * _COURSE
    parts.append(_block(rng, tone(stone, 1.08), vec(-0.4, -0.26, top), vec(0, 0.26, top + 0.42)))
    return place(parts)


def wall_walk(rng: Generator, stone: Material) -> Model:
    """A square metre of the paving that lies between two ramparts."""
    top = (_COURSES - 1) * _COURSE
    return place(
        _block(rng, tone(stone, 0.84), vec(x, y, top - 0.3), vec(x + 0.54, y + 0.54, top))
        for x in (-0.54, 0)
        for y in (-0.54, 0)
    )


def _block(rng: Generator, stone: Material, low: Array, high: Array) -> Model:
    """A dressed stone, darkening to the mortar at its edges."""
    half, shade = (high - low) / 2, rng.uniform(0.86, 1.1)
    faces = []
    for axis in range(3):
        first, second = (axis + 1) % 3, (axis + 2) % 3
        u, v = (2 * grid - 1 for grid in patch(2 * half[first], 2 * half[second]))
        inset = np.minimum((1 - abs(u)) * half[first], (1 - abs(v)) * half[second])
        paint = tone(stone, shade * np.clip(0.55 + inset * 16, 0, 1))
        for way in (1, -1):
            corner = np.roll(np.stack([np.full(u.shape, way), u, v], axis=-1), axis, axis=-1)
            normal = unit(np.eye(3)[axis] * way + rng.normal(0, 0.07, 3))
            faces.append(points(paint, low + half + corner * half, normal))
    return place(faces)
