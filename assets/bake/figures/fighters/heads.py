"""Heads and what is worn on them, about the middle of the skull. They tell troops apart."""

import numpy as np

from assets.bake.engine.geometry import SIDES, Array, turn
from assets.bake.engine.materials import (
    BONE,
    COAT,
    DARK,
    GOLD,
    HAIR,
    LEATHER,
    LINEN,
    LIVERY,
    MAIL,
    SKIN,
    STEEL,
    Material,
    material,
    mix,
    tone,
)
from assets.bake.engine.shapes import Model, ellipsoid, limb, place

_STRAW = material(0.86, 0.74, 0.42)
FUR = material(0.46, 0.36, 0.26)


def _face(skin: Material = SKIN, back: Material = HAIR, beard: float = 0) -> list[Model]:
    def features(x: Array, y: Array, z: Array) -> Material:
        eyes = (abs(z - 0.012) < 0.016) & (abs(abs(y) - 0.042) < 0.026) & (x > 0)
        return mix(mix(skin, DARK, eyes * 0.75), back, x + 0.01 < z * 0.55)

    parts = [
        ellipsoid(features, (0.015, 0, 0), (0.108, 0.094, 0.125)),
        limb(skin, (0.11, 0, 0.0, 0.012), (0.13, 0, -0.035, 0.019)),
        limb(tone(skin, 0.8), (-0.01, 0, -0.18, 0.06), (0, 0, -0.06, 0.056)),
    ]
    if beard:
        parts.append(limb(HAIR, (0.05, 0, -0.085, 0.075, 0.06), (0.12, 0, -0.1 - beard, 0.03)))
    return parts


def _hood(stuff: Material) -> list[Model]:
    """A coif or a hood, open at the face and spread over the collar."""
    return [
        ellipsoid(stuff, (-0.03, 0, 0), (0.118, 0.118, 0.14)),
        limb(stuff, (-0.02, 0, -0.1, 0.1), (-0.01, 0, -0.2, 0.19, 0.15), cap=0.2),
    ]


def _brimmed(stuff: Material, band: Material, brim: float, crown: float) -> list[Model]:
    """A hat pushed back, so that the face shows from above."""
    parts = [
        limb(stuff, (0, 0, -0.025, brim), (0, 0, 0.02, 0.11), cap=0.05),
        limb(band, (0, 0, 0.02, 0.116), (0, 0, 0.045, 0.112), cap=0.05),
        ellipsoid(stuff, (0, 0, 0.03), (0.108, 0.104, crown)),
    ]
    return [place(parts, (-0.015, 0, 0.075), turn(pitch=0.3))]


def _helm(trim: Material) -> Model:
    def visor(x: Array, y: Array, z: Array) -> Material:
        cross = (x > 0.03) & ((abs(y) < 0.018) | (abs(z - 0.055) < 0.014))
        return mix(mix(STEEL, trim, cross), DARK, (abs(z - 0.018) < 0.02) & (x > 0.035))

    return limb(
        visor, (0.01, 0, -0.12, 0.118), (0.015, 0, 0.03, 0.126), (0, 0, 0.11, 0.104), cap=0.45
    )


def _plume(stuff: Material) -> Model:
    arc = (
        (0.01, 0, 0.16, 0.025),
        (-0.07, 0, 0.28, 0.055),
        (-0.21, 0, 0.26, 0.05),
        (-0.32, 0, 0.12, 0.015),
    )
    return limb(stuff, *arc)


def _wings(stuff: Material) -> list[Model]:
    return [
        limb(
            stuff,
            (0, 0.11 * y, 0.06, 0.02, 0.035),
            (-0.07, 0.17 * y, 0.17, 0.02, 0.06),
            (-0.17, 0.19 * y, 0.3, 0.01),
        )
        for y in SIDES
    ]


def great_helm() -> list[Model]:
    return [_helm(GOLD), _plume(LIVERY)]


def crowned_helm() -> list[Model]:
    crown = limb(GOLD, (0, 0, 0.08, 0.128), (0, 0, 0.14, 0.135), cap=0.05)
    return [_helm(GOLD), crown, _plume(tone(LINEN, 1.08))]


def nasal_helm() -> list[Model]:
    return [
        *_face(),
        *_hood(MAIL),
        limb(
            STEEL, (0, 0, 0.05, 0.122), (-0.005, 0, 0.13, 0.09), (-0.015, 0, 0.235, 0.012), cap=0.1
        ),
        limb(STEEL, (0.125, 0, 0.06, 0.014), (0.138, 0, -0.03, 0.014)),
    ]


def tufted_helm() -> list[Model]:
    tuft = limb(LINEN, (-0.015, 0, 0.23, 0.02), (-0.1, 0, 0.27, 0.035), (-0.24, 0, 0.14, 0.014))
    return [*nasal_helm(), tuft]


def bascinet() -> list[Model]:
    skull = ellipsoid(STEEL, (-0.025, 0, 0.055), (0.128, 0.122, 0.125))
    return [*_face(beard=0.02), *_hood(MAIL), skull]


def winged_helm() -> list[Model]:
    return [*bascinet(), *_wings(LINEN)]


def kettle_hat() -> list[Model]:
    return [*_face(beard=0.02), *_brimmed(STEEL, tone(STEEL, 0.5), 0.19, 0.11)]


def skullcap() -> list[Model]:
    cap = ellipsoid(STEEL, (-0.01, 0, 0.085), (0.118, 0.112, 0.085))
    return [*_face(), *_hood(LINEN), cap]


def steppe_cap() -> list[Model]:
    return [
        *_face(beard=0.02),
        ellipsoid(FUR, (-0.01, 0, 0.085), (0.135, 0.128, 0.05)),
        limb(LIVERY, (-0.01, 0, 0.11, 0.1), (-0.03, 0, 0.2, 0.052), (-0.08, 0, 0.29, 0.012)),
        limb(HAIR, (-0.1, 0, 0, 0.04), (-0.19, 0, -0.2, 0.022)),
    ]


def wild_hair() -> list[Model]:
    locks = [
        limb(
            HAIR, (0, y * 0.6, 0.09, 0.06), (-0.11, y, 0.02, 0.055), (-0.19, y * 1.5, -0.15, 0.022)
        )
        for y in np.linspace(-0.08, 0.08, 4)
    ]
    band = limb(LINEN, (0.005, 0, 0.05, 0.108, 0.116), (0.005, 0, 0.075, 0.104, 0.112), cap=0.05)
    return [*_face(beard=0.08), *locks, band]


def drover_hat() -> list[Model]:
    return [*_face(beard=0.02), *_brimmed(tone(LEATHER, 0.85), LINEN, 0.22, 0.12)]


def straw_hat() -> list[Model]:
    return [*_face(beard=0.04), *_brimmed(_STRAW, tone(_STRAW, 0.7), 0.21, 0.08)]


def archer_hood() -> list[Model]:
    stuff = tone(LIVERY, 0.85)
    peak = limb(stuff, (-0.05, 0, 0.08, 0.08), (-0.17, 0, 0.1, 0.04), (-0.24, 0, -0.06, 0.015))
    return [*_face(), *_hood(stuff), peak]


def wizard_hat() -> list[Model]:
    cone = limb(
        LIVERY, (-0.03, 0, 0.12, 0.105), (-0.08, 0, 0.3, 0.052), (-0.19, 0, 0.44, 0.01), cap=0.1
    )
    return [*_face(beard=0.2), *_brimmed(LIVERY, GOLD, 0.23, 0.08), cone]


def mitre() -> list[Model]:
    def orphrey(_: Array, y: Array, z: Array) -> Material:
        return mix(LINEN, GOLD, (abs(y) < 0.024) | (z < 0.1))

    hat = (0, 0, 0.06, 0.105, 0.115), (-0.01, 0, 0.19, 0.125, 0.085), (-0.02, 0, 0.35, 0.012)
    return [*_face(beard=0.04), limb(orphrey, *hat, cap=0.1)]


def goblin() -> list[Model]:
    parts = [
        ellipsoid(COAT, (0.07, 0, -0.02), (0.16, 0.15, 0.14)),
        limb(COAT, (0.2, 0, -0.01, 0.035), (0.32, 0, -0.07, 0.014)),
        ellipsoid(tone(MAIL, 0.7), (0.02, 0, 0.08), (0.14, 0.135, 0.085)),
    ]
    for y in SIDES:
        ear = (0.04, 0.13 * y, 0, 0.04), (0, 0.23 * y, 0.04, 0.052), (-0.07, 0.38 * y, 0.12, 0.008)
        eye = ellipsoid(material(0.5, 0.05, 0.02), (0.2, 0.068 * y, 0.01), 0.028)
        parts += [limb(COAT, *ear), eye]
    return parts


def pelted_goblin() -> list[Model]:
    crest = [
        limb(LIVERY, (x, 0, 0.12, 0.04), (x * 1.5 - 0.08, 0, 0.3, 0.012))
        for x in (0.1, 0.03, -0.04)
    ]
    return [*goblin(), *crest]


def ogre() -> list[Model]:
    parts = [
        ellipsoid(COAT, 0, (0.125, 0.115, 0.125)),
        ellipsoid(tone(COAT, 0.9), (0.06, 0, -0.1), (0.115, 0.125, 0.07)),
        ellipsoid(DARK, (0.1, 0, -0.06), (0.062, 0.085, 0.02)),
        ellipsoid(tone(COAT, 1.1), (0.13, 0, -0.015), 0.034),
        limb(
            HAIR,
            (0.095, 0.075, 0.065, 0.018),
            (0.125, 0, 0.04, 0.016),
            (0.095, -0.075, 0.065, 0.018),
        ),
        limb(HAIR, (0.02, 0, 0.11, 0.04), (-0.07, 0, 0.17, 0.04), (-0.19, 0, 0.06, 0.014)),
    ]
    for y in SIDES:
        parts += [
            limb(BONE, (0.15, 0.07 * y, -0.08, 0.022), (0.2, 0.1 * y, 0.02, 0.008)),
            ellipsoid(material(0.7, 0.1, 0.04), (0.105, 0.052 * y, 0.018), 0.02),
            limb(COAT, (-0.01, 0.11 * y, 0, 0.035), (-0.05, 0.19 * y, 0.05, 0.01)),
        ]
    return [place(parts, (0.1, 0, 0.02), turn(pitch=0.15))]
