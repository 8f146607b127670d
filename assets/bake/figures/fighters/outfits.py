"""What each troop wears above the waist."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from assets.bake.engine.geometry import Array
from assets.bake.engine.materials import (
    COAT,
    DARK,
    GOLD,
    LEATHER,
    LINEN,
    MAIL,
    SKIN,
    STEEL,
    TEAM,
    Material,
    Paint,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, surface
from assets.bake.figures.fighters import heads

ROPE = material(0.90, 0.78, 0.52)
_CLOTH = COAT * (1, 1, 1, 1, 1, 1, 0, 0)
_HIDE = tone(LEATHER, 1.3)

Parts = Callable[[], list[Model]]


class Outfit(NamedTuple):
    head: Parts
    chest: Paint
    sleeve: Material
    cuff: Material
    glove: Material = SKIN
    shoulder: Material = TEAM
    gear: tuple[Parts, ...] = ()
    """Whatever else moves with the chest."""
    bulk: float = 1


def _tunic(x: Array, y: Array, z: Array, cloth: Material = TEAM) -> Material:
    """Cloth gathered into a belt."""
    folds = 0.92 + 0.12 * np.sin(np.arctan2(y, x) * 11) * np.clip(1.3 - z * 2.4, 0, 1)
    belted = mix(tone(cloth, folds), tone(LEATHER, 0.6), abs(z - 0.1) < 0.032)
    return mix(belted, GOLD, (abs(z - 0.1) < 0.032) & (abs(y) < 0.03) & (x > 0))


def _crossed(x: Array, y: Array, z: Array, cloth: Material = TEAM, cross: Material = LINEN) -> Material:
    arms = (abs(y) < 0.028) | ((abs(z - 0.38) < 0.028) & (abs(y) < 0.12))
    return mix(_tunic(x, y, z, cloth), cross, arms & (z > 0.18) & (z < 0.5))


def _strapped(x: Array, y: Array, z: Array, strap: Material = LEATHER, cloth: Material = TEAM) -> Material:
    return mix(_tunic(x, y, z, cloth), strap, abs(z - 0.33 + y * 1.1) < 0.045)


def _sashed(x: Array, y: Array, z: Array, under: Material) -> Material:
    return mix(under, _tunic(x, y, z), (abs(z - 0.33 + y * 1.1) < 0.13) | (z < 0.14))


def _parted(x: Array, y: Array, z: Array) -> Material:
    return mix(_tunic(x, y, z), _tunic(x, y, z, LINEN), y * x > 0)


def _quilted(x: Array, y: Array, z: Array) -> Material:
    return tone(_tunic(x, y, z), 1 - 0.3 * (np.sin(z * 62) > 0.6))


def _cloak(cloth: Material, hem: Material, length: float = 0.75) -> list[Model]:
    u, v = patch(1.3, length * 1.4)
    around = (u - 0.5) * 2.7
    spread = np.minimum(v * 7, 1) ** 0.5 * (1 + v * (0.3 + 0.1 * np.sin(around * 9)))
    x = -0.03 - np.cos(around) * (0.09 + 0.07 * spread) - 0.2 * v**1.3
    y = np.sin(around) * (0.11 + 0.14 * spread)
    shaded = tone(cloth, 0.92 + 0.16 * v * np.sin(around * 9))
    return [surface(mix(shaded, hem, v > 0.92), x, y, 0.6 - v * length)]


def _quiver() -> list[Model]:
    return [
        limb(tone(LEATHER, 0.9), (-0.19, 0.12, 0.08, 0.052), (-0.2, -0.11, 0.52, 0.064), cap=0.3),
        limb(LINEN, (-0.2, -0.125, 0.55, 0.036), (-0.2, -0.2, 0.71, 0.058), cap=0.3),
    ]


def _breastplate() -> list[Model]:
    return [limb(STEEL, (0.045, 0, 0.2, 0.13, 0.11), (0.05, 0, 0.4, 0.16, 0.13), cap=0.6)]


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
    ring = ((0.175 * math.cos(a), 0.22 * math.sin(a), 0.34 + 0.24 * math.sin(a), 0.034) for a in angles)
    return [limb(ROPE, *ring)]


def _pavise() -> list[Model]:
    u, v = patch(0.6, 0.9)
    y = (u - 0.5) * 0.46
    paint = mix(mix(TEAM, LINEN, abs(y) < 0.055), DARK, (abs(y) > 0.21) | (abs(v - 0.5) > 0.47))
    return [surface(paint, -0.26 + y * y * 1.4 - 0.04 * v, y, 0.62 - v * 0.78)]


def _paunch() -> list[Model]:
    return [
        ellipsoid(partial(_sashed, under=COAT), (0.06, 0, 0.2), (0.25, 0.26, 0.23)),
        ellipsoid(COAT, (-0.06, 0, 0.5), (0.19, 0.24, 0.15)),
    ]


_TEAM_CLOAK = partial(_cloak, TEAM, GOLD)
_WHITE_SURCOAT = partial(_crossed, cloth=LINEN, cross=TEAM)

OUTFITS = {
    "knight": Outfit(heads.great_helm, _crossed, MAIL, STEEL, STEEL, STEEL, bulk=1.08),
    "paladin": Outfit(
        heads.crowned_helm, _WHITE_SURCOAT, STEEL, STEEL, GOLD, GOLD, (_TEAM_CLOAK,), 1.08
    ),
    "lancer": Outfit(heads.tufted_helm, partial(_strapped, strap=LINEN), MAIL, MAIL, LEATHER),
    "swordsman": Outfit(heads.bascinet, _parted, MAIL, MAIL, LEATHER, STEEL, bulk=1.06),
    "horse-archer": Outfit(heads.steppe_cap, _strapped, TEAM, _CLOTH, gear=(_quiver,), bulk=0.95),
    "raider": Outfit(heads.wild_hair, _strapped, SKIN, LEATHER, gear=(_mantle,), bulk=1.04),
    "roper": Outfit(heads.drover_hat, _tunic, LINEN, SKIN, gear=(_rope_coil,)),
    "spearman": Outfit(heads.nasal_helm, _quilted, TEAM, _HIDE),
    "pikeman": Outfit(heads.kettle_hat, _tunic, tone(LINEN, 0.9), LINEN, gear=(_breastplate,)),
    "archer": Outfit(heads.archer_hood, _strapped, TEAM, LINEN, gear=(_quiver,), bulk=0.95),
    "crossbowman": Outfit(heads.skullcap, _quilted, _CLOTH, _CLOTH, gear=(_pavise,)),
    "levy": Outfit(heads.straw_hat, partial(_tunic, cloth=tone(TEAM, 0.85)), _CLOTH, SKIN, shoulder=_CLOTH, bulk=0.92),
    "griffon-rider": Outfit(
        heads.winged_helm, _tunic, _HIDE, STEEL, LEATHER, GOLD, (_breastplate, _TEAM_CLOAK)
    ),
    "mage": Outfit(
        heads.wizard_hat, partial(_tunic, cloth=_CLOTH), _CLOTH, TEAM, gear=(_TEAM_CLOAK,), bulk=0.95
    ),
    "cleric": Outfit(
        heads.mitre, _WHITE_SURCOAT, LINEN, MAIL, gear=(partial(_cloak, TEAM, GOLD, 0.45),), bulk=1.05
    ),
    "goblin": Outfit(heads.goblin, _strapped, COAT, COAT, COAT),
    "wolf-rider": Outfit(heads.pelted_goblin, _strapped, COAT, LEATHER, COAT, gear=(_mantle,)),
    "ogre": Outfit(
        heads.ogre, partial(_sashed, under=COAT), COAT, COAT, COAT, COAT, (_paunch,), 1.42
    ),
}
