"""The dire wolf."""

import numpy as np

from assets.bake.engine.geometry import SIDES, Array, turn, vec
from assets.bake.engine.materials import BONE, COAT, DARK, HAIR, Material, material, mix, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb, place
from assets.bake.figures.mounts import anatomy, tack
from assets.bake.figures.mounts.rig import Build, Limb, Rig

_BUILD = Build(
    fore=Limb((0.44, 0.14, 0.92), (0.38, 0.16, 0.62), (0.34, 0.19), (1, 0, 0.4), (0.44, 0.15)),
    hind=Limb((-0.5, 0.12, 0.88), (-0.36, 0.16, 0.6), (0.34, 0.25), (-1, 0, 0.2), (-0.58, 0.16)),
    centre=0.86,
    seat=1.17,
    step=0.8,
)
_BARREL = (
    (-0.56, 0, 0.88, 0.18),
    (-0.36, 0, 0.9, 0.2),
    (-0.1, 0, 0.87, 0.21),
    (0.24, 0, 0.84, 0.24, 0.29),
    (0.48, 0, 0.88, 0.22, 0.27),
)
_EYE, _MAW = material(1.6, 1.1, 0.2), material(0.55, 0.12, 0.12)


def _pelt(x: Array, _: Array, z: Array) -> Material:
    """Dark along the spine and pale beneath."""
    return mix(
        tone(COAT, np.clip(2.1 - z * 1.25, 1, 1.3)), HAIR, (z - 0.98 + 0.03 * np.sin(x * 40)) * 9
    )


def _head(gape: float) -> list[Model]:
    jaw = turn(pitch=-gape) @ vec(0.3, 0, 0) + vec(0.08, 0, -0.09)
    parts = [
        ellipsoid(COAT, 0, (0.18, 0.16, 0.145)),
        limb(tone(COAT, 1.25), (0.1, 0, -0.01, 0.095), (0.4, 0, -0.03, 0.052)),
        limb(tone(COAT, 1.25), (0.08, 0, -0.1, 0.065), (*jaw, 0.032)),
        limb(_MAW, (0.1, 0, -0.07, 0.06), (*jaw + vec(-0.04, 0, 0.025), 0.028)),
        ellipsoid(DARK, (0.44, 0, -0.01), 0.036),
        *anatomy.eyes(_EYE, 0.135, 0.085, 0.065),
    ]
    for y in SIDES:
        parts.append(limb(HAIR, (-0.04, 0.09 * y, 0.1, 0.062), (-0.08, 0.13 * y, 0.3, 0.008)))
        parts.append(limb(BONE, (0.35, 0.042 * y, -0.06, 0.016), (0.35, 0.042 * y, -0.14, 0.006)))
    return parts


def _dress(rig: Rig) -> list[Model]:
    moving = rig.motion
    withers, poll = vec(0.48, 0, 0.92), vec(0.92, 0, 1.14) + vec(0.06, 0, -0.13) * moving.nod
    raised = 0.13 * moving.wind
    brush = (
        (-0.7, 0.94, 0.05),
        (-0.94, 0.8 + raised, 0.09),
        (-1.14, 0.62 + raised * 2.4, 0.095),
        (-1.34, 0.5 + raised * 3.4, 0.02),
    )
    body = [
        limb(_pelt, *_BARREL),
        limb(COAT, (*withers, 0.23), (*poll, 0.15)),
        *anatomy.ruff(
            mix(COAT, HAIR, 1 / 3),
            withers,
            poll - vec(0.06, 0, 0),
            (0.26, 0.16),
            vec(-0.2, 0, -0.04),
            36,
        ),
        place(_head(0.15 + 0.3 * moving.wind), poll, turn(pitch=-0.2)),
        limb(_pelt, *anatomy.swaying_tail(moving, brush, 0.03)),
        tack.saddle(_BUILD),
        tack.saddle_cloth(_BUILD, 0.25),
    ]
    parts = [rig.carry(body)]
    for leg in rig.legs():
        thigh = 0.11 if leg.is_fore else 0.135
        parts += anatomy.leg_muscles(leg, (thigh, thigh * 0.75, 0.05, 0.046), tone(COAT, 1.2))
        parts.append(anatomy.paw(leg, 0.068))
    return parts


SUBJECTS = tack.bare_and_barded("wolf", _BUILD, _BARREL, _dress)
