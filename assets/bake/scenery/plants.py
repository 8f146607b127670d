"""Trees, bushes and the fungi that stand in for them underground."""

import math

import numpy as np
from numpy.random import Generator

from assets.bake.engine.geometry import Array, turn, unit, vec
from assets.bake.engine.materials import BONE, Material, material, mix, tone
from assets.bake.engine.shapes import Model, limb, patch, place, points, surface

_BARK = material(0.37, 0.32, 0.25)
_UP = vec(0, 0, 1)


def broadleaf(rng: Generator, leaf: Material, spread: float, depth: float) -> Model:
    """A tree whose crown reaches `spread` metres out from its middle and `depth` up and down."""
    crown = vec(0, 0, rng.uniform(3.4, 4.1))
    lean = rng.normal(0, 0.1)
    parts = [
        limb(
            _BARK,
            (0, 0, 0, 0.34),
            (lean / 2, 0, 0.4, 0.2),
            (-lean, 0, 1.8, 0.16),
            (*crown, 0.08),
            cap=0.2,
        )
    ]
    for index, outward in enumerate(unit(rng.normal(size=(54, 3)) + 0.3 * _UP)):
        bough = crown + outward * vec(spread, spread, depth) * rng.uniform(0.45, 1.15)
        if index < 7:
            parts.append(limb(_BARK, (-lean, 0, 1.8, 0.11), (*bough, 0.03)))
        parts.append(_leaves(rng, leaf, bough, outward, vec(0.62, 0.62, 0.3), 170))
    return place(parts)


def pine(rng: Generator, needle: Material) -> Model:
    height = rng.uniform(5.6, 7.2)
    parts = [limb(_BARK, (0, 0, 0, 0.26), (0, 0, 0.5, 0.16), (0, 0, height, 0.03), cap=0.2)]
    for level in np.linspace(0.04, 1, 9):
        reach, z = 1.75 * level, height - (height - 1.9) * level
        boughs = int(3 + 7 * level)
        for angle in (np.arange(boughs) + rng.uniform(0, 0.6, boughs)) * math.tau / boughs:
            outward = vec(math.cos(angle), math.sin(angle), 0)
            for along in (0.4, 0.7, 1):
                centre = outward * reach * along + _UP * (z - 0.36 * reach * along)
                size = vec(1, 1, 0.45) * (0.2 + 0.3 * level) * (1.35 - 0.7 * along)
                parts.append(_leaves(rng, needle, centre, outward, size, int(14 + 40 * level)))
    return place(parts)


def bush(rng: Generator, leaf: Material) -> Model:
    size = rng.uniform(0.3, 0.6)
    return place(
        _leaves(rng, leaf, (outward + 0.5 * _UP) * size, outward, vec(0.3, 0.3, 0.2), 55)
        for outward in unit(rng.normal(size=(10, 3)) * (1, 1, 0.3) + 0.3 * _UP) * (1, 1, 0.7)
    )


def toadstool(rng: Generator, skin: Material, height: float) -> Model:
    """A spotted cap, about as wide as the whole is tall."""
    radius, lean = height * rng.uniform(0.38, 0.5), rng.normal(0, 0.08) * height
    u, v = patch(math.tau * radius * 1.1, radius * 1.9)
    out = radius * np.sin(v * 1.65) * (1 + 0.05 * np.sin(5 * math.tau * u + lean * 40) * v)
    x, y = out * np.cos(math.tau * u), out * np.sin(math.tau * u)
    spots = np.zeros(x.shape, bool)
    for spot_x, spot_y, size in rng.uniform((-1, -1, 0.04), (1, 1, 0.11), (34, 3)) * radius:
        spots |= np.hypot(x - spot_x, y - spot_y) < size
    gills = 1 + 0.08 * v * np.sin(40 * math.tau * u)
    paint = mix(tone(skin, (0.75 + 0.45 * v) * gills), BONE, spots * 0.4)
    cap = surface(paint, x, y, 0.5 * radius * np.cos(v * 1.65))
    girth = height * 0.07
    stalk = limb(
        tone(BONE, 0.8),
        (0, 0, 0, girth * 1.7),
        (-lean / 2, 0, height * 0.3, girth),
        (lean, 0, height * 0.9, girth * 0.9),
        cap=0.2,
    )
    return place([stalk, place([cap], (lean, 0, height * 0.85), turn(pitch=-lean / height))])


def toadstools(rng: Generator, skin: Material) -> Model:
    return place(
        place([toadstool(rng, skin, rng.uniform(0.3, 0.85))], (*rng.normal(0, 0.35, 2), 0))
        for _ in range(5)
    )


def _leaves(
    rng: Generator, leaf: Material, centre: Array, outward: Array, radii: Array, count: int
) -> Model:
    """Leaves whose normals blend leaf, spray and crown, so that light reads at three scales."""
    spokes = unit(rng.normal(size=(count, 1, 3)))
    normals = unit(spokes * 0.6 + outward * 0.55 + rng.normal(0, 0.16, spokes.shape) + 0.35 * _UP)
    along = unit(np.cross(normals, rng.normal(size=spokes.shape)))
    u, v = (grid.reshape(1, -1, 1) - 0.5 for grid in patch(0.1, 0.07))
    stems = centre + spokes * radii * rng.uniform(0.5, 1.15, (count, 1, 1))
    positions = stems + along * u * 0.14 + np.cross(along, normals) * v * 0.1
    brightness = rng.uniform(0.85, 1.15, (count, 1)) * rng.uniform(0.85, 1.15)
    return points(tone(leaf, brightness), positions, normals)
