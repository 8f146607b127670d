"""What country people build. Each looks along x."""

import math

import numpy as np
from numpy.random import Generator

from assets.bake.engine.geometry import Array, turn
from assets.bake.engine.materials import DARK, LINEN, Material, material, mix, tone
from assets.bake.engine.shapes import POSITION, Model, ellipsoid, limb, patch, place, surface
from assets.bake.scenery.carpentry import (
    STRAW,
    TIMBER,
    WEATHERED,
    box,
    panel,
    pitched,
    planks,
    thatch,
)
from game.view.scenery.pieces import SPAN

_DAUB = material(1.0, 0.9, 0.68)
_EAVES, _RIDGE = 2.25, 4.3


def cottage(stone: Material) -> Model:
    """Timber and daub under thatch, with a door in each long wall."""

    def walling(along: Array, z: Array, bay: float) -> Material:
        from_post = np.abs((along / bay) % 1 - 0.5) * bay
        rail = (np.abs(z - 0.95) < 0.05) | (np.abs(z - _EAVES) < 0.08)
        brace = (np.abs(along) > 1.5 * bay) & (np.abs(np.abs(along) + 0.8 * z - 3.7) < 0.08)
        daub = tone(_DAUB, 1 + 0.04 * np.sin(along * 5 + z * 3) * np.sin(z * 7))
        framed = mix(daub, tone(TIMBER, 0.8), (from_post < 0.07) | rail | brace)
        return mix(framed, planks(stone, along + 0.2 * (z // 0.18), 0.4), z < 0.36)

    def front(_x: Array, y: Array, z: Array) -> Material:
        window = (np.abs(np.abs(y) - 1.2) < 0.3) & (np.abs(z - 1.33) < 0.27)
        door = (np.abs(y) < 0.5) & (z < 1.8)
        return mix(mix(walling(y, z, 1.2), DARK, window), planks(TIMBER, y, 0.2), door)

    def end(x: Array, _y: Array, z: Array) -> Material:
        return mix(walling(x, z, 1.3), DARK, (np.abs(x) < 0.28) & (np.abs(z - 2.85) < 0.25))

    parts = [
        pitched(lambda _x, y, z: thatch(y, (_RIDGE - z) * 1.4), 2.3, 3.3, _EAVES - 0.1, _RIDGE),
        limb(tone(STRAW, 0.7), (0, -3.3, _RIDGE - 0.05, 0.17), (0, 3.3, _RIDGE - 0.05, 0.17)),
        box(lambda _x, _y, z: planks(stone, z, 0.2), (-0.3, 1.7, 3.8), (0.3, 2.3, 5)),
        panel(DARK, (-0.18, 1.82, 5.01), (0.36, 0, 0), (0, 0.36, 0)),
    ]
    for way in (1, -1):
        gable = panel(end, (-2, 3 * way, 0), (4, 0, 0), (0, 0, _RIDGE))
        x, _, z = gable[:, POSITION].T
        parts += [
            panel(front, (2 * way, -3, 0), (0, 6, 0), (0, 0, _EAVES + 0.1)),
            gable[z < _RIDGE - 0.05 - np.abs(x) * 0.93],
            *(
                limb(TIMBER, (0, 3.3 * way, _RIDGE - 0.08, 0.07), (eave, 3.3 * way, 2.1, 0.07))
                for eave in (2.3, -2.3)
            ),
        ]
    return place(parts)


def haystack() -> Model:
    u, v = patch(9, 3.6)
    angle = math.tau * u
    radius = 1.3 * np.sin(v * 1.9) ** 0.9 * (1 + 0.03 * np.sin(5 * angle + 7 * v))
    x, y, z = radius * np.cos(angle), radius * np.sin(angle), 2.4 * (1 - v**1.5)
    hay = surface(tone(thatch(u * 6, v * 2.2), 1.25), x, y, z)
    return place([hay, limb(TIMBER, (0, 0, 2.2, 0.05), (0.04, 0, 2.95, 0.035))])


def well(stone: Material) -> Model:
    def courses(x: Array, y: Array, z: Array) -> Material:
        around = np.arctan2(y, x) * 0.8 + 0.19 * (z // 0.2)
        walled = tone(planks(stone, around, 0.38), np.where(z % 0.2 < 0.03, 0.6, 1))
        return mix(walled, DARK, np.hypot(x, y) < 0.58)

    return place(
        [
            limb(courses, (0, 0, 0, 0.84), (0, 0, 0.75, 0.8), cap=0.02),
            *(box(TIMBER, (-0.06, y - 0.06, 0.7), (0.06, y + 0.06, 2.5)) for y in (-0.7, 0.7)),
            limb(WEATHERED, (0, -0.9, 1.5, 0.07), (0, 0.9, 1.5, 0.07)),
            limb(LINEN, (0, 0, 1.5, 0.015), (0, 0, 0.8, 0.015)),
            pitched(lambda _x, y, _z: planks(WEATHERED, y, 0.22), 0.6, 0.95, 2.15, 2.65),
        ],
        rotation=turn(-1.1),
    )


def wagon() -> Model:
    """Four wheels, a pole and a canvas hood."""
    u, v = patch(3.4, 2.5)
    arch, sag = math.pi * u, 1 - 0.045 * np.abs(np.sin(3 * math.pi * v))
    canvas = tone(LINEN, 0.3 + 0.6 * sag**3)
    hood = surface(canvas, 2.5 * v - 1.6, 0.82 * np.cos(arch) * sag, 1.25 + np.sin(arch) * sag)
    parts = [
        hood,
        box(lambda _x, _y, z: planks(WEATHERED, z, 0.19), (-1.6, -0.75, 0.7), (1.5, 0.75, 1.25)),
        box(TIMBER, (1, -0.7, 1.25), (1.35, 0.7, 1.42)),
        ellipsoid(tone(STRAW, 0.7), (-0.4, 0, 1.3), (1.15, 0.65, 0.6)),
        limb(TIMBER, (1.4, 0, 0.65, 0.05), (3.1, 0, 0.08, 0.04)),
    ]
    for x, radius in ((-1, 0.62), (1, 0.5)):
        parts += [place([_wheel(radius)], (x, y, radius)) for y in (-0.88, 0.88)]
    return place(parts)


def _wheel(radius: float) -> Model:
    rim = [(radius * math.cos(a), 0, radius * math.sin(a)) for a in np.linspace(0, math.tau, 21)]
    return place(
        [
            limb(tone(TIMBER, 0.8), *((*point, 0.055) for point in rim)),
            ellipsoid(TIMBER, 0, 0.11),
            *(limb(WEATHERED, (0, 0, 0, 0.028), (*point, 0.022)) for point in rim[:-1:2]),
        ]
    )


def rails(rng: Generator) -> Model:
    """One span of a fence, along y."""
    return place(
        limb(
            tone(WEATHERED, rng.uniform(0.85, 1.1)),
            *((0, y * SPAN / 2, z + rng.normal(0, 0.02), 0.05) for y in (-1, 0, 1)),
        )
        for z in (0.35, 0.7, 1.05)
    )


def post(height: float, radius: float) -> Model:
    return limb(tone(TIMBER, 1.15), (0, 0, 0, radius), (0, 0, height, radius * 0.82), cap=0.5)
