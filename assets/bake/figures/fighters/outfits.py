"""What each troop wears above the waist."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from assets.bake.engine.geometry import Array
from assets.bake.engine.materials import (
    BONE,
    CLOTH,
    COAT,
    DARK,
    GOLD,
    LEATHER,
    LINEN,
    LIVERY,
    MAIL,
    SKIN,
    STEEL,
    Material,
    Paint,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, surface
from assets.bake.figures.fighters import heads
from assets.bake.figures.heraldry import striped_livery

ROPE = material(0.90, 0.78, 0.52)
_HIDE = tone(LEATHER, 1.3)

Parts = Callable[[], list[Model]]


class Outfit(NamedTuple):
    head: Parts
    chest: Paint
    sleeve: Material
    cuff: Material
    glove: Material = SKIN
    shoulder: Material = LIVERY
    gear: tuple[Parts, ...] = ()
    """Whatever else moves with the chest."""
    bulk: float = 1


def _belted(cloth: Material, x: Array, y: Array, z: Array) -> Material:
    folds = 0.96 + 0.12 * np.sin(np.arctan2(y, x) * 11) * np.clip(1.3 - z * 2.4, 0, 1)
    belt = abs(z - 0.09) < 0.032
    buckle = belt & (abs(y) < 0.035) & (x > 0)
    return mix(mix(tone(cloth, folds), tone(LEATHER, 0.6), belt), GOLD, buckle)


def _tunic(x: Array, y: Array, z: Array) -> Material:
    return _belted(mix(striped_livery(y, z - 0.36, 0.055), LIVERY, z < 0.1), x, y, z)


def _quilted(x: Array, y: Array, z: Array) -> Material:
    return tone(_tunic(x, y, z), 1.04 - 0.22 * (np.sin(z * 62) > 0.6))


def _sashed(under: Material, x: Array, y: Array, z: Array) -> Material:
    return _belted(mix(under, LIVERY, (abs(z - 0.33 + y * 1.1) < 0.13) | (z < 0.14)), x, y, z)


def _stoled(x: Array, y: Array, z: Array) -> Material:
    return _belted(mix(LINEN, LIVERY, abs(abs(y) - 0.09) < 0.045), x, y, z)


def _cloak(length: float = 0.75) -> list[Model]:
    u, v = patch(1.3, length * 1.4)
    around = (u - 0.5) * 2.7
    spread = np.minimum(v * 7, 1) ** 0.5 * (1 + v * (0.3 + 0.1 * np.sin(around * 9)))
    x = -0.045 - np.cos(around) * (0.09 + 0.07 * spread) - 0.2 * v**1.3
    y = np.sin(around) * (0.11 + 0.14 * spread)
    shaded = tone(striped_livery(y, (0.4 - v) * length, 0.07), 0.96 + 0.16 * v * np.sin(around * 9))
    return [surface(mix(shaded, GOLD, v > 0.92), x, y, 0.6 - v * length)]


def _quiver() -> list[Model]:
    return [
        limb(tone(LEATHER, 0.9), (-0.2, 0.12, 0.08, 0.052), (-0.2, -0.11, 0.52, 0.064), cap=0.3),
        limb(LINEN, (-0.2, -0.125, 0.55, 0.036), (-0.2, -0.2, 0.71, 0.058), cap=0.3),
    ]


def _breastplate() -> list[Model]:
    return [limb(STEEL, (0.055, 0, 0.2, 0.135, 0.115), (0.06, 0, 0.4, 0.165, 0.135), cap=0.6)]


def _mantle(stuff: Material = heads.FUR) -> list[Model]:
    return [
        limb(
            tone(stuff, 1 + 0.2 * math.sin(angle * 5)),
            (0.08 * math.cos(angle) - 0.02, 0.12 * math.sin(angle), 0.57, 0.055),
            (0.16 * math.cos(angle) - 0.02, 0.27 * math.sin(angle), 0.47, 0.04),
        )
        for angle in np.linspace(0.9, math.tau - 0.9, 11)
    ]


def _rope_coil() -> list[Model]:
    angles = np.linspace(0, math.tau, 10)
    ring = (
        (0.19 * math.cos(a), 0.235 * math.sin(a), 0.34 + 0.24 * math.sin(a), 0.034) for a in angles
    )
    return [limb(ROPE, *ring)]


def _pavise() -> list[Model]:
    u, v = patch(0.6, 0.9)
    y = (u - 0.5) * 0.46
    paint = mix(
        striped_livery(y, (0.4 - v) * 0.78, 0.08), DARK, (abs(y) > 0.21) | (abs(v - 0.5) > 0.47)
    )
    return [surface(paint, -0.26 + y * y * 1.4 - 0.04 * v, y, 0.62 - v * 0.78)]


def _brawn() -> list[Model]:
    """An ogre's paunch and hump, and the spiked pelt on his shoulder."""
    spikes = [limb(BONE, (x, 0.29, 0.6, 0.035), (x * 1.6, 0.38, 0.8, 0.008)) for x in (-0.07, 0.06)]
    return [
        ellipsoid(partial(_sashed, COAT), (0.08, 0, 0.2), (0.26, 0.27, 0.23)),
        ellipsoid(partial(_sashed, COAT), (-0.08, 0, 0.48), (0.18, 0.25, 0.16)),
        *(
            ellipsoid(partial(_sashed, COAT), (0.13, y, 0.43), (0.1, 0.13, 0.1))
            for y in (0.11, -0.11)
        ),
        ellipsoid(tone(LEATHER, 0.8), (0, 0.27, 0.55), (0.17, 0.15, 0.11)),
        *spikes,
    ]


OUTFITS = {
    "knight": Outfit(heads.great_helm, _tunic, MAIL, STEEL, STEEL, STEEL, bulk=1.08),
    "paladin": Outfit(heads.crowned_helm, _tunic, STEEL, STEEL, GOLD, GOLD, (_cloak,), 1.08),
    "lancer": Outfit(heads.tufted_helm, _tunic, MAIL, MAIL, LEATHER),
    "swordsman": Outfit(heads.bascinet, _tunic, MAIL, STEEL, LEATHER, bulk=1.06),
    "horse-archer": Outfit(heads.steppe_cap, _tunic, LIVERY, CLOTH, gear=(_quiver,), bulk=0.95),
    "raider": Outfit(heads.wild_hair, _tunic, SKIN, LEATHER, gear=(_mantle,), bulk=1.04),
    "roper": Outfit(heads.drover_hat, _tunic, LINEN, SKIN, gear=(_rope_coil,)),
    "spearman": Outfit(heads.nasal_helm, _quilted, LIVERY, _HIDE),
    "pikeman": Outfit(heads.kettle_hat, _tunic, LIVERY, LINEN, gear=(_breastplate,)),
    "archer": Outfit(heads.archer_hood, _tunic, LIVERY, LINEN, gear=(_quiver,), bulk=0.95),
    "crossbowman": Outfit(heads.skullcap, _quilted, LIVERY, CLOTH, gear=(_pavise,)),
    "levy": Outfit(heads.straw_hat, _tunic, CLOTH, SKIN, bulk=0.92),
    "griffon-rider": Outfit(
        heads.winged_helm, _tunic, _HIDE, STEEL, LEATHER, GOLD, (_breastplate, _cloak)
    ),
    "mage": Outfit(
        heads.wizard_hat, partial(_belted, CLOTH), CLOTH, LIVERY, gear=(_cloak,), bulk=0.95
    ),
    "cleric": Outfit(heads.mitre, _stoled, LINEN, MAIL, gear=(partial(_cloak, 0.45),), bulk=1.05),
    "goblin": Outfit(heads.goblin, _tunic, COAT, COAT, COAT),
    "wolf-rider": Outfit(heads.pelted_goblin, _tunic, COAT, LEATHER, COAT, gear=(_mantle,)),
    "ogre": Outfit(heads.ogre, partial(_sashed, COAT), COAT, LEATHER, COAT, COAT, (_brawn,), 1.3),
}
