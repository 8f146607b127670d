"""What an army sets up: stakes, tents, baggage and fires."""

import math

import numpy as np
from numpy.random import Generator

from assets.bake.engine.geometry import Array, turn
from assets.bake.engine.materials import DARK, LEATHER, LINEN, WOOD, Material, material, mix, tone
from assets.bake.engine.shapes import Model, ellipsoid, limb, patch, place, surface
from assets.bake.scenery.stones import rock

_LOG = tone(LEATHER, 1.4)
_CUT = material(0.92, 0.80, 0.56)
_OCHRE = material(0.72, 0.50, 0.20)
_EMBER = material(1.6, 0.5, 0.1)


def stakes(rng: Generator) -> Model:
    """Sharpened poles crossed over a beam that runs along y."""

    def whittled(x: Array, _y: Array, _z: Array) -> Material:
        return mix(_LOG, _CUT, x > 1.15)

    pole = limb(whittled, (0, 0, 0, 0.055), (1.1, 0, 0, 0.055), (1.2, 0, 0, 0.05), (1.55, 0, 0, 0))
    poles = [
        place(
            [pole],
            (-0.45 * way, y + 0.07 * way, 0),
            turn(rng.normal(0, 0.09), math.pi / 2 - way * rng.uniform(0.68, 0.88)),
        )
        for y in (-0.65, 0, 0.65)
        for way in (1, -1)
    ]
    beam = limb(tone(WOOD, 0.7), (0.02, -0.95, 0.46, 0.07), (-0.02, 0.95, 0.47, 0.07), cap=0.2)
    return place([*poles, beam])


def tent(rng: Generator) -> Model:
    """A striped pavilion whose door looks south."""
    u, v = patch(13.5, 2.4)
    angle = math.tau * u
    stripes = mix(tone(LINEN, 0.9), _OCHRE, np.sin(10 * angle) > 0.35)
    pleats = 1 + 0.02 * np.abs(np.sin(5 * angle))

    def cloth(paint: Material, radius: Array, z: Array) -> Model:
        return surface(paint, radius * pleats * np.cos(angle), radius * pleats * np.sin(angle), z)

    door = np.abs(angle - 1.45 * math.pi) < 0.3 * v
    parts = [
        cloth(stripes, 1.65 * v, 1.7 + 1.4 * (1 - v) ** 1.35),
        cloth(mix(stripes, DARK, door), 1.55 + 0.3 * v, 1.7 * (1 - v)),
        cloth(_OCHRE, 1.68 + 0 * v, 1.72 - v * (0.16 + 0.1 * np.abs(np.sin(10 * angle)))),
        limb(WOOD, (0, 0, 3, 0.04), (0, 0, 3.4, 0.03)),
        ellipsoid(_OCHRE, (0, 0, 3.45), 0.08),
    ]
    for bearing in np.linspace(0, math.tau, 7)[1:] + rng.uniform(0, 0.2):
        guy = limb(tone(WOOD, 1.1), (1.65, 0, 1.65, 0.012), (2.6, 0, 0, 0.012))
        parts.append(place([guy], rotation=turn(bearing)))
    return place(parts)


def baggage(rng: Generator) -> Model:
    """Barrels, sacks and a roll of canvas."""

    def staves(x: Array, y: Array, z: Array) -> Material:
        wood = tone(WOOD, 0.76 + 0.1 * np.sign(np.sin(7 * np.arctan2(y, x))))
        return mix(wood, tone(DARK, 2), np.abs(np.abs(z - 0.45) - 0.27) < 0.035)

    barrel = limb(staves, (0, 0, 0, 0.28), (0, 0, 0.45, 0.36), (0, 0, 0.9, 0.28), cap=0.02)
    parts = [place([barrel], (x, y, 0)) for x, y in ((-0.55, 0.3), (0.15, 0.55), (-0.85, -0.35))]
    for x, y, z in ((0.1, -0.3, 0.2), (0.75, 0, 0.2), (0.4, -0.1, 0.5)):
        hessian = tone(mix(WOOD, LINEN, 0.45), rng.uniform(0.8, 1))
        sack = limb(hessian, (-0.2, 0, 0, 0.26, 0.2), (0.15, 0, 0, 0.24, 0.18), (0.45, 0, 0, 0.05))
        parts.append(place([sack], (x, y, z), turn(rng.uniform(-1.4, 0.4))))
    parts.append(limb(_OCHRE, (-0.4, -0.85, 0.14, 0.14), (0.8, -0.7, 0.14, 0.14), cap=0.2))
    return place(parts)


def hearth(rng: Generator, stone: Material) -> Model:
    """Logs in a ring of stones. The game draws the flames."""
    parts = [ellipsoid(DARK, 0, (0.6, 0.6, 0.04)), ellipsoid(_EMBER, 0, (0.3, 0.3, 0.1))]
    for index, bearing in enumerate(np.linspace(0, math.tau, 12)[1:]):
        piece = [place([rock(rng, stone, stone, 0.2, 0.18)], (0.68, 0, 0))]
        if index % 2:
            piece.append(limb(tone(LEATHER, 0.7), (0.5, 0, 0.05, 0.06), (0.05, 0, 0.42, 0.05)))
        parts.append(place(piece, rotation=turn(bearing)))
    return place(parts)
