"""The rothé: a squat, shaggy ox."""

import math

import numpy as np

from assets.bake.engine.geometry import SIDES, turn, vec
from assets.bake.engine.materials import BONE, COAT, DARK, HAIR, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb, place
from assets.bake.figures.mounts import anatomy, tack
from assets.bake.figures.mounts.rig import Build, Limb, Rig

_BUILD = Build(
    fore=Limb((0.42, 0.17, 0.85), (0.4, 0.19, 0.56), (0.26, 0.21), (1, 0, 0.4), (0.42, 0.19)),
    hind=Limb((-0.48, 0.16, 0.85), (-0.4, 0.19, 0.56), (0.27, 0.23), (-1, 0, 0.2), (-0.52, 0.19)),
    centre=0.82,
    seat=1.24,
    step=0.66,
)
_BARREL = (
    (-0.52, 0, 0.86, 0.27),
    (-0.2, 0, 0.82, 0.3, 0.32),
    (0.2, 0, 0.82, 0.3, 0.34),
    (0.48, 0, 0.92, 0.31, 0.42),
)


def _head() -> list[Model]:
    parts = [
        limb(COAT, (0, 0, 0, 0.17), (0.2, 0, -0.02, 0.135), (0.36, 0, -0.03, 0.1)),
        ellipsoid(tone(BONE, 0.6), (0.41, 0, -0.03), (0.07, 0.095, 0.085)),
        *anatomy.eyes(DARK, 0.17, 0.125, 0.05),
    ]
    for y in SIDES:
        horn = (
            (0, 0.05 * y, 0.15, 0.07),
            (0.02, 0.26 * y, 0.1, 0.058),
            (0.12, 0.42 * y, 0.1, 0.04),
            (0.16, 0.44 * y, 0.34, 0.008),
        )
        parts.append(limb(BONE, *horn))
    return parts


def _fleece(rig: Rig) -> list[Model]:
    """Long locks that hang all round the body."""
    locks = []
    for index, angle in enumerate(np.linspace(0, math.tau, 46, endpoint=False)):
        root = vec(0.76 * math.cos(angle), 0.29 * math.tanh(2 * math.sin(angle)), 0.9)
        swing = 0.05 * math.sin(rig.motion.phase + index) - 0.1
        hem = root * vec(1.04, 1.18, 0) + vec(
            swing * rig.motion.wind, 0, 0.38 + 0.06 * math.sin(index * 2.3)
        )
        locks.append(
            limb(
                tone(HAIR, 1.1 + 0.25 * math.sin(index * 1.9)),
                (*root, 0.06),
                (*(root + hem) / 2, 0.065),
                (*hem, 0.02),
            )
        )
    return locks


def _dress(rig: Rig) -> list[Model]:
    hump, poll = vec(0.5, 0, 0.98), vec(0.96, 0, 0.96) + vec(0.02, 0, -0.1) * rig.motion.nod
    body = [
        limb(COAT, *_BARREL),
        *anatomy.ruff(
            tone(COAT, 1.15), hump, poll - vec(0.1, 0, 0), (0.36, 0.2), vec(-0.1, 0, -0.14), 44
        ),
        *_fleece(rig),
        place(_head(), poll, turn(pitch=-0.7)),
        tack.saddle(_BUILD),
        tack.saddle_cloth(_BUILD, 0.37),
    ]
    parts = [rig.carry(body)]
    for leg in rig.legs():
        parts += anatomy.leg_muscles(leg, (0.13, 0.1, 0.062, 0.056), tone(BONE, 0.75))
        parts.append(
            limb(DARK, (*leg.fetlock, 0.06), (*leg.fetlock + leg.toe * 0.1, 0.072), cap=0.2)
        )
    return parts


SUBJECTS = tack.bare_and_barded("rothe", _BUILD, _BARREL, _dress)
