"""The griffon: an eagle before and a lion behind."""

import math

import numpy as np

from assets.bake.engine.geometry import SIDES, Array, turn, vec
from assets.bake.engine.materials import COAT, DARK, HAIR, LINEN, material, mix, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, place, surface
from assets.bake.figures.mounts import anatomy, tack
from assets.bake.figures.mounts.motion import ON_THE_GROUND
from assets.bake.figures.mounts.rig import Build, Limb, Rig
from game.view.figures.clips import Clip

_BUILD = Build(
    fore=Limb((0.48, 0.18, 1.08), (0.42, 0.2, 0.74), (0.34, 0.3), (1, 0, 0.4), (0.5, 0.2)),
    hind=Limb((-0.58, 0.15, 1.05), (-0.42, 0.2, 0.72), (0.38, 0.3), (-1, 0, 0.2), (-0.62, 0.2)),
    centre=1.02,
    seat=1.4,
    step=0.85,
)
_BARREL = (
    (-0.66, 0, 1.05, 0.22),
    (-0.45, 0, 1.04, 0.26),
    (-0.15, 0, 1.03, 0.25),
    (0.25, 0, 1.0, 0.3, 0.34),
    (0.52, 0, 1.02, 0.27, 0.32),
)
_HORN = material(0.98, 0.74, 0.16, shine=0.3)
_QUILLS = 15


def _head() -> list[Model]:
    beak = (0.14, 0, 0, 0.085, 0.1), (0.3, 0, -0.01, 0.055, 0.075), (0.38, 0, -0.14, 0.01)
    ears = [
        limb(LINEN, (-0.04, 0.09 * y, 0.08, 0.05), (-0.26, 0.15 * y, 0.24, 0.01)) for y in SIDES
    ]
    skull = ellipsoid(LINEN, (0.02, 0, 0), (0.2, 0.14, 0.15))
    return [skull, limb(_HORN, *beak), *ears, *anatomy.eyes(DARK, 0.13, 0.105, 0.05)]


def _feather(root: Array, tip: Array, flat: Array, brightness: float) -> Model:
    """A vane from root to tip, lying across `flat`, with a pale end."""
    u, v = patch(float(np.linalg.norm(tip - root)) * 1.1, 0.26)
    across = (v - 0.5) * 0.24 * np.sqrt(1.001 - u**6)
    grid = root + u[..., None] * (tip - root) + across[..., None] * flat
    vane = tone(mix(HAIR, tone(LINEN, 0.9), u > 0.86), brightness * (1.2 - 0.45 * v))
    return surface(vane, grid[..., 0], grid[..., 1], grid[..., 2])


def _spread_wing(side: int, beat: float, droop: float, sweep: float) -> list[Model]:
    """`beat` raises the arm, `droop` bends the hand down, and `sweep` draws it back."""
    mirror = vec(1, side, 1)
    arm = turn(roll=beat) @ turn(sweep * 0.5) @ vec(0.2, 1, 0) * mirror
    hand = turn(roll=beat - droop) @ turn(sweep) @ vec(-0.1, 1, 0) * mirror
    shoulder = vec(0.42, 0.22 * side, 1.24)
    wrist = shoulder + arm * 0.95
    tip = wrist + hand * 0.65
    parts = [limb(COAT, (*shoulder, 0.13), (*wrist, 0.085), (*tip, 0.04))]
    back = vec(-1, 0, -0.06)
    for index, along in enumerate(np.linspace(0, 2, _QUILLS)):
        root = shoulder + (wrist - shoulder) * min(along, 1) + (tip - wrist) * max(along - 1, 0)
        span, fan = (arm, 0) if along < 1 else (hand, (along - 1) * 1.3)
        quill = back * math.cos(fan) + span * math.sin(fan)
        flat = span * math.cos(fan) - back * math.sin(fan)
        parts.append(
            _feather(root, root + quill * (0.8 + 0.14 * along), flat, 1 + 0.1 * (index % 2))
        )
        parts.append(limb(tone(COAT, 0.85), (*root, 0.075), (*root + quill * 0.38, 0.03)))
    return parts


def _folded_wing(side: int) -> list[Model]:
    """It lies behind the rider's leg, with its tips over the rump."""
    wrist = vec(-0.2, 0.36 * side, 1.3)
    parts = [limb(COAT, (0.45, 0.27 * side, 1.2, 0.11), (*wrist, 0.07))]
    for index in range(6):
        root = wrist + vec(0.1, 0.01 * index * side, -0.06 * index)
        tip = vec(-1.45 + 0.11 * index, (0.16 + 0.045 * index) * side, 1.55 - 0.1 * index)
        parts.append(_feather(root, tip, vec(0, 0.5 * side, -0.85), 1 + 0.1 * (index % 2)))
    return parts


def _wing(rig: Rig, side: int) -> list[Model]:
    phase = rig.motion.phase
    if rig.clip is Clip.FLY:
        return _spread_wing(side, 0.2 + 0.6 * math.cos(phase), 0.2 - 0.45 * math.sin(phase), 0.1)
    if rig.clip in (Clip.SWOOP, Clip.REAR):
        return _spread_wing(side, 0.75, 0.45, 0.7)
    return _folded_wing(side)


def _dress(rig: Rig) -> list[Model]:
    moving = rig.motion
    breast, poll = vec(0.56, 0, 1.08), vec(0.92, 0, 1.7) + vec(0.17, 0, -0.2) * moving.nod
    tail = anatomy.swaying_tail(
        moving,
        ((-0.82, 1.12, 0.06), (-1.2, 0.92, 0.04), (-1.55, 0.9, 0.035), (-1.75, 1.1, 0.03)),
        0.05,
    )
    parts = [
        rig.carry(
            [
                limb(COAT, *_BARREL),
                limb(LINEN, (*breast, 0.26), (*poll, 0.13)),
                *anatomy.ruff(LINEN, breast, poll, (0.27, 0.11), vec(-0.13, 0, -0.17), 40),
                place(_head(), poll, turn(pitch=-0.2)),
                limb(COAT, *tail),
                ellipsoid(HAIR, tail[-1][:3], (0.11, 0.07, 0.09)),
                *(part for side in SIDES for part in _wing(rig, side)),
                tack.saddle(_BUILD),
                tack.saddle_cloth(_BUILD, 0.32),
            ]
        )
    ]
    for leg in rig.legs():
        if leg.is_fore:
            parts += anatomy.leg_muscles(leg, (0.14, 0.11, 0.058, 0.05), _HORN)
            parts += anatomy.claws(leg, _HORN, 0.22)
        else:
            parts += [
                *anatomy.leg_muscles(leg, (0.17, 0.125, 0.068, 0.06)),
                anatomy.paw(leg, 0.085),
            ]
    return parts


SUBJECTS = tack.bare_and_barded(
    "griffon", _BUILD, _BARREL, _dress, (*ON_THE_GROUND, Clip.FLY, Clip.SWOOP)
)
