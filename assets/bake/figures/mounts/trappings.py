"""Layers laid over the horse: barding, and what makes it a charger, a mule or a nightmare."""

import math

import numpy as np

from assets.bake.engine.geometry import SIDES, Array, vec
from assets.bake.engine.materials import (
    COAT,
    GOLD,
    LEATHER,
    LINEN,
    LIVERY,
    MAIL,
    STEEL,
    Material,
    Paint,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, place, surface
from assets.bake.figures.heraldry import livery
from assets.bake.figures.mounts import tack
from assets.bake.figures.mounts.horse import Neck, neck, tail_line
from assets.bake.figures.mounts.rig import Rig

_FLAME, _EMBER = material(1.9, 1.4, 0.3), material(1.6, 0.35, 0.05)


def caparison(rig: Rig) -> list[Model]:
    """Cloth lies over the back, then hangs in folds that trail and ripple with the stride."""
    phase, wind = rig.motion.phase * (rig.motion.wind > 0), rig.motion.wind
    u, v = patch(6.6, 1.35)
    around = math.tau * u
    over, drop = np.clip(v / 0.45, 0.01, 1) * math.pi / 2, np.clip((v - 0.45) / 0.55, 0, 1)
    ripple = np.sin(23 * around + 2 * np.sin(5 * around) + phase)
    flare = 1 + drop * (0.1 + 0.1 * ripple) * (1 - 0.6 * rig.motion.fallen)
    x = np.cos(around) * (0.56 + 0.33 * np.sin(over) * flare) - 0.03 - 0.13 * wind * drop**2
    y = np.tanh(2.2 * np.sin(around)) * 0.375 * np.sin(over) * flare
    # It is cut away for the rider's legs, and short in front for the knees.
    hem = 0.56 - 0.08 * wind - 0.3 * np.exp(-(((x - 0.1) / 0.24) ** 4))
    hem += 0.04 * wind * np.sin(5 * around + phase) - 0.12 * np.cos(around).clip(0, 1) ** 6
    z = 1.25 + (0.35 - 0.05 * np.exp(-((x / 0.3) ** 2))) * np.cos(over) - drop * hem

    along, up = np.minimum(abs(x + 0.58), abs(x - 0.55)), abs(z - 1.14)
    cross = (np.minimum(along, up) < 0.04) & (np.maximum(along, up) < 0.19)
    cloth = mix(livery(cross, np.sin((x + z * 0.9) * 11) > 0.72), GOLD, drop > 0.88)
    cloth = tone(cloth, 1 + drop * (0.14 * ripple - 0.06))
    under_saddle = (abs(x) < 0.27) & (abs(y) < 0.24) & (v < 0.5)
    return [rig.carry([surface(mix(cloth, tone(LEATHER, 0.8), under_saddle), x, y, z)])]


def _neck_armour(carried: Neck, paint: Paint) -> Model:
    knots = [(x, y, z, wide + 0.035, deep + 0.04) for x, y, z, wide, deep in carried.knots[1:]]
    x, y, z, wide, deep = knots[-1]
    return limb(
        paint, (0.56, 0, 1.4, 0.22, 0.29), *knots[:-1], (x - 0.08, y, z - 0.05, wide, deep), cap=0.2
    )


def _chanfron() -> Model:
    return limb(
        STEEL,
        (0.03, 0, 0.06, 0.09, 0.06),
        (0.2, 0, 0.07, 0.095, 0.055),
        (0.46, 0, 0.05, 0.05, 0.04),
    )


def mail_barding(rig: Rig) -> list[Model]:
    carried = neck(rig.motion)
    x, y, z, wide, deep = carried.knots[1]
    crest = vec(*carried.knots[2]) + vec(-0.02, 0, -0.03, 0.04, 0.05)
    collar = limb(MAIL, (x - 0.03, y, z - 0.02, wide + 0.05, deep + 0.05), (*crest,), cap=0.1)
    return [rig.carry([collar, place([_chanfron()], carried.poll, carried.head)])]


def plate_barding(rig: Rig) -> list[Model]:
    carried = neck(rig.motion)
    plume = limb(LIVERY, (0, 0, 0.1, 0.025), (-0.14, 0, 0.27, 0.06), (-0.3, 0, 0.24, 0.02))
    spike = limb(GOLD, (0.17, 0, 0.1, 0.03), (0.15, 0, 0.28, 0.006))
    head = place([_chanfron(), plume, spike], carried.poll, carried.head)
    return [rig.carry([_neck_armour(carried, tack.lames), head])]


def feathers(rig: Rig) -> list[Model]:
    """The long hair about the feet of heavy horses and hill ponies."""
    return [
        limb(
            tone(LINEN, 0.92),
            (*(leg.knee + leg.fetlock * 2) / 3, 0.05),
            (*leg.fetlock, 0.068),
            (*leg.fetlock + leg.toe * 0.1, 0.088),
            cap=0.2,
        )
        for leg in rig.legs()
    ]


def mule_gear(rig: Rig) -> list[Model]:
    carried = neck(rig.motion)
    head = [ellipsoid(tone(LINEN, 0.85), (0.52, 0, -0.01), (0.1, 0.08, 0.09))]
    bags = []
    for y in SIDES:
        ear = (
            (0, 0.06 * y, 0.06, 0.04),
            (-0.14, 0.12 * y, 0.2, 0.058),
            (-0.28, 0.17 * y, 0.36, 0.014),
        )
        head.append(limb(COAT, *ear))
        bag = (-0.52, 0.36 * y, 1.1, 0.11, 0.19), (-0.52, 0.31 * y, 1.42, 0.1, 0.17)
        bags.append(limb(tone(LEATHER, 1.5), *bag, cap=0.6))
    bedroll = limb(tone(LINEN, 0.8), (-0.48, -0.3, 1.63, 0.1), (-0.47, 0.3, 1.63, 0.1), cap=0.3)
    return [rig.carry([place(head, carried.poll, carried.head), *bags, bedroll])]


def _tongue(root: Array, length: float, flicker: float, wind: float) -> Model:
    def fire(_x: Array, _y: Array, z: Array) -> Material:
        return mix(_FLAME, _EMBER, (z - root[2]) / length * 1.5)

    rise = vec(-0.3 - 0.6 * wind, 0.2 * math.sin(flicker * 1.7), 1) * length
    rise *= 0.85 + 0.25 * math.sin(flicker)
    return limb(
        fire, (*root, 0.06), (*root + rise * vec(0.3, 0, 0.45), 0.058), (*root + rise, 0.008)
    )


def flames(rig: Rig) -> list[Model]:
    moving, carried = rig.motion, neck(rig.motion)
    eyes = [ellipsoid(_EMBER, (0.17, 0.1 * y, 0.045), 0.038) for y in SIDES]
    roots = [rig.point(*at) for at in (*carried.ridge(8)[1:], *tail_line(moving, 0))]
    roots += [leg.fetlock + leg.toe * 0.08 for leg in rig.legs()]
    length = 0.34 * (1.1 - moving.fallen)
    return [
        rig.carry([place(eyes, carried.poll, carried.head)]),
        *(
            _tongue(root, length, 2 * moving.phase + n * 2.4, moving.wind)
            for n, root in enumerate(roots)
        ),
    ]
