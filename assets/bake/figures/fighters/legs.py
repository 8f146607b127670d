"""A fighter below the waist: how he stands and moves, and what he wears there."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from assets.bake.engine.geometry import LEFT, RIGHT, Array, keyed, reach, turn, vec
from assets.bake.engine.materials import (
    CLOTH,
    COAT,
    DARK,
    GOLD,
    LEATHER,
    LINEN,
    LIVERY,
    MAIL,
    STEEL,
    Material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, place
from assets.bake.figures.fighters.postures import POSTURES, Point
from assets.bake.figures.sheets import Posed, Subject
from game.view.figures.clips import FRAMES, WHOLE_BODY, Clip

_BONES = (0.47, 0.45)
_ANKLE = 0.07
_LEG_SIZE = 1.12  # thicker than life, so that they read from afar


class Stance(NamedTuple):
    hips: Point
    """From the ground beneath the body."""
    left: Point
    """The ankle, from the hips."""
    right: Point
    splay: float = 0.2
    """How far the knees turn out."""


def _planted(height: float, left: float, right: float, apart: float = 0.14) -> Stance:
    """Both feet on the ground, so far ahead of the hips."""
    return Stance((0, 0, height), (left, apart, _ANKLE - height), (right, -apart, _ANKLE - height))


_KNEELING = Stance((0, 0, 0.54), (-0.44, 0.14, -0.45), (-0.42, -0.14, -0.45))
_STANCES = {
    Clip.STAND: [_planted(0.97, 0.1, -0.09, 0.17)],
    Clip.LUNGE: [_planted(0.89, 0.34, -0.36, 0.17)],
    Clip.CROUCH: [_planted(0.74, 0.42, -0.58, 0.19)],
    Clip.RIDE: [Stance((0, 0, 0.07), (0.2, 0.43, -0.68), (0.2, -0.43, -0.68), 1.1)],
    # A man who leaps or clings is held high, so that he shows over the horse from its far side.
    Clip.LEAP: [
        Stance((0, 0, 0.85), (0.05, 0.2, -0.52), (-0.2, -0.2, -0.55)),
        Stance((-0.2, 0, 1.35), (-0.1, 0.16, -0.88), (-0.2, -0.16, -0.65)),
    ],
    Clip.CLING: [Stance((0, 0, 1.15), (0.15, 0.18, -0.6), (-0.15, -0.14, -0.82))],
    Clip.CLIMB: [
        Stance((0, 0, 0.99), (0.36, 0.14, -0.42), (-0.05, -0.12, -0.92)),
        Stance((0, 0, 1.3), (0.1, 0.12, -0.85), (-0.55, -0.45, -0.3)),
    ],
    Clip.YIELD: [_KNEELING],
    Clip.FALL: [
        Stance((0, 0, 0.65), (0.35, 0.35, -0.6), (0.15, -0.32, -0.72), 0.7),
        Stance((0, 0, 0.55), (0.5, 0.33, -0.5), (0.2, -0.3, -0.78), 0.6),
        Stance((0, 0, 0.4), (0.55, 0.3, -0.55), (0.35, -0.28, -0.7), 0.5),
        Stance((0, 0, 0.24), (0.35, 0.28, -0.75), (0.2, -0.26, -0.8), 0.4),
        Stance((0, 0, 0.15), (-0.04, 0.28, -0.86), (-0.04, -0.18, -0.72), 0.8),
    ],
    Clip.RISE: [
        Stance((0, 0, 0.16), (0.1, 0.2, -0.6), (0.16, -0.2, -0.8)),
        _KNEELING._replace(left=(0.3, 0.16, -0.47)),
        _planted(0.8, 0.22, -0.25),
    ],
    Clip.DIE: [
        _planted(0.94, 0.16, -0.2),
        _planted(0.76, 0.0, -0.25),
        _KNEELING,
        Stance((0.1, 0, 0.4), (-0.2, 0.18, -0.7), (-0.22, -0.16, -0.68)),
        Stance((0.15, 0, 0.15), (0.03, 0.26, -0.86), (0.03, -0.22, -0.7), 6),
    ],
}

# An ankle's reach and height through one cycle; it is planted for the first three keys.
_WALK = keyed(
    (0, 0.36, 0.08), (0.25, 0, 0.07), (0.5, -0.36, 0.1), (0.66, -0.3, 0.24), (0.84, 0.16, 0.15),
    (1, 0.36, 0.08),
)  # fmt: skip
_RUN = keyed(
    (0, 0.33, 0.08), (0.15, 0, 0.07), (0.3, -0.33, 0.1), (0.46, -0.6, 0.36), (0.66, -0.18, 0.46),
    (0.86, 0.44, 0.26), (1, 0.33, 0.08),
)  # fmt: skip
_STRIDES = {Clip.WALK: 0.36 / 0.25, Clip.RUN: 0.33 / 0.15}


def _stepping(clip: Clip, phase: float) -> Stance:
    if clip is Clip.WALK:
        path, height = _WALK, 0.945 - 0.028 * math.cos(2 * math.tau * phase)
    else:
        path, height = _RUN, 0.92 - 0.04 * math.cos(2 * math.tau * (phase - 0.14))
    (left, left_lift), (right, right_lift) = path([phase, (phase + 0.5) % 1])
    return Stance(
        (0, 0, height), (left, 0.12, left_lift - height), (right, -0.12, right_lift - height)
    )


class Legwear(NamedTuple):
    thigh: Material
    shin: Material
    skirt: float
    """How far the skirt falls: 1 is to the knee and 2 to the ankle."""
    hem: Material
    cloth: Material = LIVERY
    knee: Material | None = None
    bulk: float = 1


_BOOT = tone(LEATHER, 0.8)
_LEGWEAR = {
    "plate-legs": Legwear(tone(STEEL, 0.85), tone(STEEL, 0.95), 0.72, LINEN, knee=STEEL),
    "mail-legs": Legwear(CLOTH, _BOOT, 0.8, MAIL),
    "hosed-legs": Legwear(CLOTH, _BOOT, 0.55, LINEN),
    "booted-legs": Legwear(CLOTH, tone(LEATHER, 0.6), 0.7, GOLD, bulk=1.08),
    "robed-legs": Legwear(CLOTH, _BOOT, 1.75, LIVERY, cloth=CLOTH),
    "bare-legs": Legwear(COAT, COAT, 0.5, LEATHER, bulk=0.92),
    "thick-legs": Legwear(COAT, COAT, 0.5, LEATHER, bulk=1.4),
}


def _leg(wear: Legwear, side: int, goal: Point, splay: float) -> list[Model]:
    hip, bulk = vec(0, 0.1 * side * wear.bulk, 0), wear.bulk * _LEG_SIZE
    knee, ankle = reach(hip, vec(*goal), _BONES, vec(1, splay * side, 0.2))
    calf = knee + (ankle - knee) * 0.35
    shin_slope = math.atan2(ankle[0] - knee[0], knee[2] - ankle[2])
    toe = ankle + turn(0.25 * side, min(shin_slope + 0.4, 0)) @ vec(0.17, 0, -0.035)
    parts = [
        limb(wear.thigh, (*hip, 0.1 * bulk), (*knee, 0.068 * bulk)),
        limb(wear.thigh, (*knee, 0.066 * bulk), (*calf, 0.066 * bulk)),
        limb(wear.shin, (*calf, 0.074 * bulk), (*ankle, 0.05 * bulk), cap=0.4),
        limb(mix(wear.shin, DARK, 0.3), (*ankle, 0.056 * bulk), (*toe, 0.04 * bulk)),
        *_skirt(wear, hip, knee, ankle),
    ]
    if wear.knee is not None:
        parts.append(ellipsoid(wear.knee, knee + vec(0.02, 0, 0), 0.08))
    return parts


def _skirt(wear: Legwear, hip: Array, knee: Array, ankle: Array) -> list[Model]:
    """Half of a split skirt, which moves with its leg."""

    def ring(fall: float) -> tuple[float, ...]:
        centre = hip + (knee - hip) * min(fall, 1) + (ankle - knee) * max(fall - 1, 0)
        return (*centre, (0.128 + 0.022 * fall) * wear.bulk, (0.148 + 0.025 * fall) * wear.bulk)

    def folds(x: Array, y: Array, _: Array) -> Material:
        return tone(wear.cloth, 0.86 + 0.14 * np.sin(np.arctan2(y - hip[1], x) * 7))

    edge = wear.skirt - 0.1
    return [
        limb(folds, *map(ring, np.linspace(0, edge, 4)), cap=0.3),
        limb(wear.hem, ring(edge), ring(wear.skirt), cap=0.05),
    ]


def _gown(wear: Legwear, stance: Stance) -> list[Model]:
    """The cloth of a long robe that hangs between the legs."""
    left, right = vec(*stance.left), vec(*stance.right)
    deep, wide, _ = abs(left - right) / 2

    def ring(fall: float) -> tuple[float, ...]:
        return (*(left + right) / 2 * fall, 0.21 + wide * fall * 0.7, 0.16 + (deep + 0.03) * fall)

    return [
        limb(wear.cloth, ring(0), ring(0.4), ring(0.84), cap=0.1),
        limb(wear.hem, ring(0.84), ring(0.9), cap=0.05),
    ]


def _pose(wear: Legwear, clip: Clip, frame: int) -> Posed:
    stance = _stepping(clip, frame / FRAMES[clip]) if clip in _STRIDES else _STANCES[clip][frame]
    tilt = POSTURES[clip][frame].tilt if clip in WHOLE_BODY.values() else 0
    parts = _leg(wear, LEFT, stance.left, stance.splay)
    parts += _leg(wear, RIGHT, stance.right, stance.splay)
    if wear.skirt > 1 and clip is not Clip.RIDE:
        parts += _gown(wear, stance)
    hips = vec(*stance.hips)
    return Posed(place(parts, hips, turn(pitch=tilt)), hips, _STRIDES.get(clip, 0))


SUBJECTS = {
    name: Subject([*_STANCES, *_STRIDES], partial(_pose, wear)) for name, wear in _LEGWEAR.items()
}
