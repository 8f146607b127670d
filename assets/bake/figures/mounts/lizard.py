"""The giant lizard."""

import math

import numpy as np

from assets.bake.engine.geometry import Array, turn, vec
from assets.bake.engine.materials import COAT, DARK, HAIR, Material, material, mix, tone
from assets.bake.engine.shapes import Model, limb, place
from assets.bake.figures.mounts import anatomy, tack
from assets.bake.figures.mounts.motion import Motion, motion, never_galloping
from assets.bake.figures.mounts.rig import Build, Limb, Rig
from game.view.figures.clips import Clip

_BUILD = Build(
    fore=Limb((0.55, 0.14, 0.62), (0.55, 0.3, 0.58), (0.34, 0.42), (-0.4, 1, 0.7), (0.62, 0.58)),
    hind=Limb((-0.58, 0.14, 0.62), (-0.56, 0.3, 0.58), (0.38, 0.42), (0.6, 1, 0.7), (-0.6, 0.62)),
    centre=0.62,
    seat=0.97,
    step=0.8,
)
_BARREL = (
    (-0.75, 0, 0.6, 0.22, 0.2),
    (-0.4, 0, 0.62, 0.29, 0.26),
    (0.15, 0, 0.62, 0.3, 0.27),
    (0.65, 0, 0.64, 0.24, 0.22),
)
_TAIL = (
    (-0.75, 0.6, 0.21),
    (-1.2, 0.5, 0.15),
    (-1.65, 0.36, 0.095),
    (-2.05, 0.26, 0.055),
    (-2.4, 0.24, 0.012),
)
_EYE = material(1.5, 1.1, 0.2)


def _scales(x: Array, y: Array, _: Array) -> Material:
    return tone(COAT, 1.05 - 0.4 * (np.sin(x * 15 + abs(y) * 9) > 0.45))


def _head() -> list[Model]:
    def mouth(x: Array, _: Array, z: Array) -> Material:
        return mix(mix(COAT, HAIR, z < -0.04), DARK, (abs(z + 0.035) < 0.012) & (x > 0.08))

    skull = limb(
        mouth, (0, 0, 0, 0.17, 0.14), (0.18, 0, 0, 0.18, 0.125), (0.5, 0, -0.03, 0.08, 0.06)
    )
    return [skull, *anatomy.eyes(_EYE, 0.22, 0.135, 0.075)]


def _spine(x: float, y: float, z: float, radius: float) -> Model:
    return limb(
        HAIR, (x, y, z + radius * 0.8, 0.03, 0.07), (x - 0.08, y, z + radius * 1.5 + 0.06, 0.008)
    )


def _dress(rig: Rig) -> list[Model]:
    moving = rig.motion
    wag = 0.08 * math.sin(moving.phase)
    throat, poll = vec(0.65, 0, 0.64), vec(1.15, wag, 0.86 - 0.1 * moving.nod)
    tail = np.array(anatomy.swaying_tail(moving, _TAIL, 0.07))
    # The tail stays on the ground when the body tips.
    tail[:, 2] -= (tail[:, 0] - tail[0, 0]) * max(moving.pitch, 0)
    crest = [*tail[:-1], *(tail[:-1] + tail[1:]) / 2]
    crest += [
        (*throat + (poll - throat) * along, 0.2 - 0.05 * along) for along in np.linspace(-0.2, 1, 5)
    ]
    body = [
        limb(_scales, *_BARREL),
        limb(_scales, (*throat, 0.22), (*poll, 0.145)),
        limb(_scales, *tail),
        *(_spine(*at) for at in crest),
        place(_head(), poll, turn(wag * 2, -0.1)),
        tack.saddle(_BUILD),
        tack.saddle_cloth(_BUILD, 0.315),
    ]
    parts = [rig.carry(body)]
    for leg in rig.legs():
        parts += anatomy.leg_muscles(leg, (0.13, 0.115, 0.085, 0.058))
        parts += anatomy.claws(leg, COAT, 0.22)
    return parts


def _scuttle(clip: Clip, frame: int) -> Motion:
    """It lies too low to roll over, and dies on its belly."""
    moving = never_galloping(clip, frame)
    if moving.fallen:
        return motion(Clip.REST, 0)._replace(lift=-0.5, nod=3 * moving.fallen)
    return moving._replace(lift=max(moving.lift, -0.35))


SUBJECTS = tack.bare_and_barded("lizard", _BUILD, _BARREL, _dress, moves=_scuttle)
