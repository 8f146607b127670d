"""A tournament field. Its colours are those of no side. Each model looks along x."""

import numpy as np
from numpy.random import Generator

from assets.bake.engine.geometry import Array, turn
from assets.bake.engine.materials import GOLD, LINEN, SKIN, Material, material, mix, tone
from assets.bake.engine.shapes import POSITION, Model, ellipsoid, limb, patch, place, surface
from assets.bake.scenery.carpentry import TIMBER, WEATHERED, box, panel, planks
from game.view.scenery.pieces import SPAN

_GREEN, _SAFFRON = material(0.10, 0.38, 0.30), material(0.92, 0.70, 0.22)
_FINERY = (
    *(_GREEN, _SAFFRON, LINEN, TIMBER),
    *(material(0.55, 0.16, 0.2), material(0.25, 0.3, 0.55), material(0.45, 0.27, 0.5)),
)
_HALF_LENGTH = 4


def tilt() -> Model:
    """One span of the barrier, along y, hung with cloth."""
    u, v = patch(SPAN, 1.15)
    y = (u - 0.5) * SPAN
    cloth = mix(_GREEN, LINEN, np.abs(np.abs(u - 0.5) * 1.1 + 0.22 - v) < 0.13)
    cloth = mix(cloth, _SAFFRON, v > 0.9)
    hang = 0.06 + v * (0.05 + 0.02 * np.sin(y * 15))
    return place(
        [
            *(surface(cloth, way * hang, y, 1.25 - 1.1 * v) for way in (1, -1)),
            limb(WEATHERED, (0, -SPAN / 2, 1.26, 0.08), (0, SPAN / 2, 1.26, 0.08)),
        ]
    )


def stand(rng: Generator) -> Model:
    """Three tiers of onlookers, the last under an awning."""

    def stripes(_x: Array, y: Array, _z: Array) -> Material:
        return mix(_GREEN, LINEN, y % 1 < 0.5)

    def boards(x: Array, _y: Array, z: Array) -> Material:
        return planks(WEATHERED, x + z, 0.24)

    def hangings(_x: Array, y: Array, z: Array) -> Material:
        lozenge = np.abs(y % 1 - 0.5) * 1.2 + np.abs(z - 0.6) < 0.33
        return mix(mix(_GREEN, _SAFFRON, lozenge), LINEN, z > 1.08)

    length = (0, 2 * _HALF_LENGTH, 0)
    valance = panel(stripes, (-0.9, -_HALF_LENGTH, 4.3), length, (0, 0, -0.35))
    _, y, z = valance[:, POSITION].T
    parts = [
        panel(hangings, (1.7, -_HALF_LENGTH, 0), length, (0, 0, 1.2)),
        panel(stripes, (-2, -_HALF_LENGTH, 4.6), length, (1.1, 0, -0.3)),
        valance[z > 4.1 - 0.15 * np.abs(np.sin(y * 2 * np.pi))],
    ]
    for tier in range(3):
        front, floor = 1.65 - 1.15 * tier, 0.5 + 0.6 * tier
        parts.append(box(boards, (front - 1.15, -_HALF_LENGTH, 0), (front, _HALF_LENGTH, floor)))
        parts += [
            place([_onlooker(rng)], (front - 0.55, seat, floor), turn(rng.normal(0, 0.35)))
            for seat in np.linspace(-3.5, 3.5, 11) + rng.normal(0, 0.07, 11)
            if rng.random() < 0.88
        ]
    for side in (-_HALF_LENGTH, _HALF_LENGTH):
        for x, top in ((-1.8, 4.9), (-0.9, 4.6), (1.7, 1.5)):
            parts.append(limb(TIMBER, (x, side, 0, 0.07), (x, side, top, 0.06)))
            parts.append(ellipsoid(GOLD, (x, side, top + 0.08), 0.1))
    return place(parts)


def _onlooker(rng: Generator) -> Model:
    gown, cap = (_FINERY[index] for index in rng.choice(len(_FINERY), 2, replace=False))
    parts = [
        limb(gown, (0, 0, 0, 0.24, 0.2), (0, 0, 0.7, 0.16, 0.13), (0, 0, 1.05, 0.2, 0.13), cap=0.6),
        ellipsoid(tone(SKIN, rng.uniform(0.7, 1.05)), (0.03, 0, 1.28), 0.125),
        ellipsoid(cap, (-0.03, 0, 1.36), (0.135, 0.135, 0.09)),
    ]
    for way in (1, -1):
        hand = (0.15, 0.3 * way, 1.55) if rng.random() < 0.25 else (0.24, 0.14 * way, 0.72)
        parts += [
            limb(gown, (0, 0.2 * way, 1.05, 0.06), (*hand, 0.045)),
            ellipsoid(SKIN, hand, 0.05),
        ]
    return place(parts)


def banner() -> Model:
    """A tall flag, flying to the east."""
    u, v = patch(1.7, 0.9)
    cloth = mix(_GREEN, _SAFFRON, np.abs(v - 0.5) < 0.17)
    x, y = 1.5 * u, 0.14 * np.sin(u * 8) * u**0.5
    flag = surface(cloth, x, y, 4.15 - 0.25 * u * u + (0.5 - v) * (0.85 - 0.5 * u))
    pole = limb(WEATHERED, (0, 0, 0, 0.055), (0, 0, 4.65, 0.035))
    return place([flag, pole, ellipsoid(GOLD, (0, 0, 4.72), 0.08)])
