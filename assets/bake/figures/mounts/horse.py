"""The horse. Ponies, mules and nightmares are this one, resized and with something laid over it."""

import math
from typing import NamedTuple

import numpy as np

from assets.bake.engine.geometry import SIDES, Array, keyed, turn, vec
from assets.bake.engine.materials import COAT, DARK, HAIR, LEATHER, Material, material, mix, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb, place
from assets.bake.figures.mounts import tack
from assets.bake.figures.mounts.motion import Motion
from assets.bake.figures.mounts.rig import Build, Leg, Limb, Rig
from game.view.figures.dyes import Dye

BUILD = Build(
    fore=Limb((0.5, 0.15, 1.28), (0.47, 0.17, 0.96), (0.45, 0.37), (1, 0, 0.4), (0.48, 0.16)),
    hind=Limb((-0.55, 0.14, 1.27), (-0.44, 0.19, 0.93), (0.45, 0.4), (-1, 0, 0.2), (-0.6, 0.17)),
    centre=1.22,
    seat=1.6,
)
_BARREL = (
    (-0.62, 0, 1.27, 0.24, 0.24),
    (-0.42, 0, 1.25, 0.30, 0.30),
    (-0.12, 0, 1.20, 0.28, 0.28),
    (0.20, 0, 1.17, 0.29, 0.33),
    (0.44, 0, 1.19, 0.27, 0.35),
    (0.58, 0, 1.19, 0.22, 0.27),
)
_HOOF = tone(DARK, 1.9)
_BLAZE, _PATCH = (material(1, 1, 1, shine=0.2, soft=1, dye=dye) for dye in (Dye.BLAZE, Dye.PATCH))


class Neck(NamedTuple):
    """How the neck and head are carried."""

    knots: tuple[tuple[float, ...], ...]
    poll: Array
    head: Array
    """The head's rotation: its own x runs from the poll to the muzzle."""

    def ridge(self, count: int) -> Array:
        """Points along the crest, from the withers to the poll."""
        _, middle, crest, _ = (vec(*knot[:3]) for knot in self.knots)
        line = keyed(
            (0, 0.36, 0, 1.55),
            (0.35, *middle + vec(-0.14, 0, 0.18)),
            (0.7, *crest + vec(-0.09, 0, 0.13)),
            (1, *self.poll + vec(0, 0, 0.1)),
        )
        return line(np.linspace(0, 1, count))


def neck(moving: Motion) -> Neck:
    stretch = vec(0.14, 0, -0.2) * moving.nod
    poll = vec(1.08, 0, 2.02) + stretch
    middle, crest = vec(0.7, 0, 1.56) + stretch * 0.3, vec(0.87, 0, 1.84) + stretch * 0.7
    knots = (
        (0.48, 0, 1.27, 0.2, 0.29),
        (*middle, 0.145, 0.23),
        (*crest, 0.11, 0.16),
        (*poll, 0.09, 0.105),
    )
    return Neck(knots, poll, turn(pitch=-0.88 + 0.16 * moving.wind))


def _head() -> list[Model]:
    def markings(x: Array, y: Array, z: Array) -> Material:
        blazed = mix(COAT, _BLAZE, (abs(y) < 0.032) & (z > 0) & (x > 0.1))
        bridled = mix(blazed, tone(LEATHER, 0.6), (abs(x - 0.4) < 0.018) | (abs(x - 0.07) < 0.015))
        return mix(bridled, tone(DARK, 1.6), (x - 0.47) * 7)

    skull = (0.03, 0, -0.01, 0.095, 0.1), (0.17, 0, -0.04, 0.11, 0.145)
    muzzle = (0.38, 0, -0.01, 0.07, 0.088), (0.53, 0, -0.01, 0.068, 0.076)
    parts = [
        limb(markings, *skull, *muzzle),
        limb(HAIR, (-0.02, 0, 0.1, 0.04), (0.13, 0, 0.11, 0.02)),
    ]
    for y in SIDES:
        ear = (
            (0, 0.06 * y, 0.06, 0.034),
            (-0.06, 0.08 * y, 0.13, 0.035),
            (-0.12, 0.09 * y, 0.2, 0.008),
        )
        parts += [limb(COAT, *ear), ellipsoid(DARK, (0.17, 0.097 * y, 0.045), 0.026)]
    return parts


def _mane(moving: Motion, carried: Neck) -> list[Model]:
    locks = []
    for index, root in enumerate(carried.ridge(15)):
        hanging = vec(-0.08, 0.13 * SIDES[index % 2], -0.1)
        flying = vec(
            -0.2, 0.06 * math.sin(index * 2.4), 0.04 + 0.04 * math.sin(moving.phase + index)
        )
        tip = root + hanging + (flying - hanging) * moving.wind
        locks.append(limb(tone(HAIR, 1 + 0.15 * math.sin(index * 2)), (*root, 0.048), (*tip, 0.02)))
    return locks


def tail_line(moving: Motion, fan: float) -> list[Array]:
    """Four points along a strand of the tail, `fan` metres from its middle at the tip."""
    flick = 0.07 * math.sin(moving.phase + fan * 5)
    hanging = vec((-0.96, 0, 1.36), (-1.04, flick, 1.02), (-1.02 + fan, fan * 0.6 + flick * 3, 0.6))
    flying = vec(
        (-1.02, 0, 1.45),
        (-1.27, fan / 2, 1.3 + fan * 0.7 - flick),
        (-1.62, fan / 2, 1.18 + fan + flick),
    )
    return [vec(-0.8, 0, 1.42), *hanging + (flying - hanging) * moving.wind]


def _tail(moving: Motion) -> list[Model]:
    radii = 0.04, 0.055, 0.065, 0.014
    return [
        limb(
            tone(HAIR, 1 + fan),
            *((*at, radius) for at, radius in zip(tail_line(moving, fan), radii, strict=True)),
        )
        for fan in np.linspace(-0.11, 0.11, 5)
    ]


def _leg(leg: Leg) -> list[Model]:
    thick = 1 if leg.is_fore else 1.3
    forearm, cannon = (leg.elbow + leg.knee) / 2, (leg.knee + leg.fetlock) / 2
    coronet, sole = leg.fetlock + leg.toe * 0.08, leg.fetlock + leg.toe * 0.15
    sock = mix(COAT, HAIR, 0.7) if leg.is_fore else _BLAZE
    return [
        limb(
            _PATCH if leg.is_fore == (leg.side > 0) else COAT,
            (*leg.top, 0.12 * thick, 0.18 * thick),
            (*leg.elbow, 0.09 * thick, 0.128 * thick),
            (*forearm, 0.066, 0.08 * thick),
            (*leg.knee, 0.05, 0.054),
        ),
        limb(mix(COAT, HAIR, 1 / 3), (*leg.knee, 0.058), (*cannon, 0.04)),
        limb(sock, (*cannon, 0.04), (*leg.fetlock, 0.048)),
        limb(sock, (*leg.fetlock, 0.052), (*coronet, 0.048)),
        limb(_HOOF, (*coronet, 0.056), (*sole, 0.072), cap=0.2),
    ]


def _hide(x: Array, y: Array, z: Array) -> Material:
    """Darker beneath, and with patches that only some coats show."""
    blotches = np.sin(x * 6.5 + 1.2 * np.sin(z * 9) - 1.6) + 0.4 * np.sin(y * 11 + z * 7)
    return tone(mix(COAT, _PATCH, blotches > 0.1), np.clip(0.55 + (z - 0.85) * 0.9, 0.7, 1))


def dress(rig: Rig) -> list[Model]:
    carried = neck(rig.motion)
    body = [
        limb(_hide, *_BARREL),
        limb(_hide, *carried.knots),
        place(_head(), carried.poll, carried.head),
        *_mane(rig.motion, carried),
        *_tail(rig.motion),
        tack.saddle(BUILD),
        tack.saddle_cloth(BUILD, 0.315),
        *tack.reins(BUILD, carried.poll + carried.head @ vec(0.46, 0.08, -0.04)),
    ]
    return [rig.carry(body), *(part for leg in rig.legs() for part in _leg(leg))]
