"""Livery. Every piece of it bears both a cross and a bend, and each side shows its own."""

from assets.bake.engine.geometry import Array
from assets.bake.engine.materials import LIVERY, Material, material, mix
from game.view.figures.dyes import Dye

_CROSS, _BEND, _BOTH = (
    material(1, 1, 1, dye=dye) for dye in (Dye.CROSS, Dye.BEND, Dye.CROSS_AND_BEND)
)


def livery(cross: Array, bend: Array) -> Material:
    """Livery, given the masks of its two devices."""
    return mix(mix(LIVERY, _CROSS, cross), mix(_BEND, _BOTH, cross), bend)


def striped_livery(across: Array, up: Array, breadth: float) -> Material:
    """Livery with both devices running through the origin, in stripes `breadth` metres wide."""
    cross = (abs(across) < breadth / 2) | (abs(up) < breadth / 2)
    return livery(cross, abs(across + up) < breadth * 1.05)
