"""The giant strider: a flightless, featherless bird that runs on two legs."""

import math

import numpy as np

from assets.bake.engine.geometry import SIDES, Array, turn, vec
from assets.bake.engine.materials import BONE, COAT, HAIR, Material, material, mix, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb, place
from assets.bake.figures.mounts import anatomy, tack
from assets.bake.figures.mounts.motion import never_galloping
from assets.bake.figures.mounts.rig import Build, Limb, Rig

_LEG = Limb((-0.12, 0.17, 1.28), (0.06, 0.21, 0.98), (0.5, 0.52), (-1, 0, 0.2), (-0.04, 0.16))
_BUILD = Build(fore=_LEG, hind=_LEG, centre=1.28, seat=1.66, step=1.15)
_BARREL = (
    (-0.95, 0, 1.5, 0.03),
    (-0.55, 0, 1.35, 0.19),
    (-0.15, 0, 1.27, 0.29, 0.31),
    (0.3, 0, 1.28, 0.27, 0.3),
)
_SHANK = material(0.80, 0.64, 0.36)
_EYE = material(1.8, 0.5, 0.1)


def _mottled(x: Array, y: Array, z: Array) -> Material:
    return mix(COAT, HAIR, (np.sin(x * 19 + z * 9) * np.sin(y * 17 + z * 14) - 0.3) * 3)


def _head() -> list[Model]:
    beak = (0.1, 0, -0.01, 0.075, 0.11), (0.28, 0, -0.02, 0.05, 0.085), (0.43, 0, -0.1, 0.01)
    comb = [
        limb(HAIR, (x, 0, 0.08, 0.025, 0.05), (x * 1.6 - 0.16, 0, 0.3, 0.008))
        for x in (0.08, 0, -0.08)
    ]
    skull = ellipsoid(COAT, 0, (0.16, 0.11, 0.125))
    return [skull, limb(BONE, *beak), *comb, *anatomy.eyes(_EYE, 0.07, 0.09, 0.04)]


def _dress(rig: Rig) -> list[Model]:
    stretch = vec(0.24, 0, -0.24) * rig.motion.nod
    poll = vec(0.88, 0, 2.25) + stretch
    neck = (
        (0.4, 0, 1.33, 0.21),
        (*vec(0.74, 0, 1.55) + stretch * 0.2, 0.115),
        (*vec(0.76, 0, 1.95) + stretch * 0.7, 0.08),
        (*poll, 0.08),
    )
    flap = 0.12 * rig.motion.wind * (1 + math.sin(rig.motion.phase * 2))
    stubs = [
        limb(
            tone(HAIR, 1.2),
            (-0.3, 0.27 * y, 1.4, 0.05, 0.12),
            (-0.8, (0.34 + flap) * y, 1.36, 0.012),
        )
        for y in SIDES
    ]
    body = [
        limb(_mottled, *_BARREL),
        limb(_mottled, *neck),
        place(_head(), poll, turn(pitch=-0.15)),
        *stubs,
        tack.saddle(_BUILD),
        tack.saddle_cloth(_BUILD, 0.315),
        *tack.reins(_BUILD, poll + vec(0.12, 0.07, -0.06)),
    ]
    parts = [rig.carry(body)]
    for leg in rig.legs():
        if not leg.is_fore:
            parts += anatomy.leg_muscles(leg, (0.17, 0.135, 0.062, 0.048), _SHANK)
            parts += anatomy.claws(leg, _SHANK, 0.28)
    return parts


SUBJECTS = tack.bare_and_barded("strider", _BUILD, _BARREL, _dress, moves=never_galloping)
