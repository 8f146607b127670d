"""Parts that several beasts have in common."""

import math
from collections.abc import Iterable

import numpy as np

from assets.bake.engine.geometry import Array, turn, vec
from assets.bake.engine.materials import BONE, COAT, Material, Paint, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb
from assets.bake.figures.mounts.motion import Motion
from assets.bake.figures.mounts.rig import Leg

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def leg_muscles(
    leg: Leg, radii: tuple[float, float, float, float], shank: Paint = COAT
) -> list[Model]:
    """`radii` are at the top, the elbow, the knee and the fetlock."""
    top, elbow, knee, fetlock = radii
    return [
        limb(
            COAT, (*leg.top, top, top * 1.4), (*leg.elbow, elbow, elbow * 1.35), (*leg.knee, knee)
        ),
        limb(shank, (*leg.knee, knee), (*leg.fetlock, fetlock)),
    ]


def paw(leg: Leg, size: float) -> Model:
    return limb(
        COAT, (*leg.fetlock, size * 0.8), (*leg.fetlock + leg.toe * size + vec(0.03, 0, 0), size)
    )


def claws(leg: Leg, stuff: Material, length: float) -> list[Model]:
    """Three toes, spread on the ground and curled in the air."""
    heel = leg.fetlock + leg.toe * 0.08
    curl = min(math.atan2(leg.toe[0], -leg.toe[2]), 0)
    parts = [limb(stuff, (*leg.fetlock, 0.05), (*heel, 0.05))]
    for spread in (-0.6, 0, 0.6):
        toe = turn(pitch=curl) @ turn(spread) @ vec(length, 0, -0.02)
        parts.append(limb(stuff, (*heel, 0.04), (*heel + toe * 0.7, 0.03)))
        parts.append(limb(BONE, (*heel + toe * 0.7, 0.026), (*heel + toe * 1.15, 0.008)))
    return parts


def ruff(
    stuff: Material, start: Array, end: Array, radii: tuple[float, float], fall: Array, count: int
) -> list[Model]:
    """Tufts of fur or feathers all round a line. Each lies along `fall`."""
    axis = turn(pitch=math.atan2(end[2] - start[2], end[0] - start[0]))
    tufts = []
    for index, along in enumerate(np.linspace(0, 1, count)):
        angle = index * _GOLDEN_ANGLE
        out = axis @ vec(0, math.cos(angle), math.sin(angle)) * np.interp(along, (0, 1), radii)
        root = start + (end - start) * along + out * 0.85
        shaded = tone(stuff, 0.95 + 0.18 * math.sin(index * 1.7))
        tufts.append(limb(shaded, (*root, 0.065), (*root + fall + out * 0.3, 0.016)))
    return tufts


def swaying_tail(
    moving: Motion, knots: Iterable[tuple[float, float, float]], sway: float
) -> list[tuple[float, ...]]:
    """Turn knots of x, z and radius into those of a tail with a wave running down it."""
    return [
        (x, sway * index * math.sin(moving.phase - index * 0.9) * (1 - moving.fallen), z, radius)
        for index, (x, z, radius) in enumerate(knots)
    ]


def eyes(stuff: Material, x: float, y: float, z: float) -> list[Model]:
    return [ellipsoid(stuff, (x, side, z), 0.03) for side in (y, -y)]
