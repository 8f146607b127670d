"""What surfaces are made of."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from assets.bake.engine.geometry import Array, vec
from game.view.figures.dyes import Dye

Material = Array
"""Red, green, blue; shine; softness; the share of each Dye. One row, or a row a point."""
Paint = Material | Callable[[Array, Array, Array], Material]
"""A material, or a function from the x, y and z of points to their materials."""
CHANNELS = 5 + len(Dye)


def material(
    red: float, green: float, blue: float, *, shine: float = 0, soft: float = 0, dye: Dye = Dye.NONE
) -> Material:
    """Make a material from numbers between 0 and 1.

    A dye multiplies the colour by one chosen when the game runs. Above 0.5, `shine` mirrors the
    sky as metal does. `soft` melts neighbouring shapes into one body, as hide does over muscle.
    """
    return vec(red, green, blue, shine, soft, *np.eye(len(Dye))[dye])


def mix(first: Material, second: Material, amount: ArrayLike) -> Material:
    """Blend towards `second`. The amount is clipped to 0..1, and may be an array or a mask."""
    blend: Material = first + (second - first) * np.clip(amount, 0, 1)[..., None]
    return blend


def tone(base: Material, brightness: ArrayLike) -> Material:
    """The same stuff, lighter or darker. The brightness may be an array."""
    is_colour = np.arange(CHANNELS) < 3
    toned: Material = base * np.where(is_colour, np.asarray(brightness)[..., None], 1)
    return toned


LIVERY = material(1, 1, 1, dye=Dye.FIELD)
COAT = material(1, 1, 1, shine=0.2, soft=1, dye=Dye.COAT)
CLOTH = material(1, 1, 1, dye=Dye.COAT)
HAIR = material(1, 1, 1, shine=0.06, dye=Dye.HAIR)
LINEN = material(0.93, 0.90, 0.80)
GOLD = material(0.95, 0.72, 0.22, shine=0.45)
STEEL = material(0.62, 0.65, 0.70, shine=1)
MAIL = material(0.42, 0.43, 0.46, shine=0.7)
SKIN = material(0.90, 0.64, 0.47)
WOOD = material(0.64, 0.49, 0.30)
LEATHER = material(0.36, 0.22, 0.12, shine=0.1)
BONE = material(0.88, 0.83, 0.68, shine=0.2)
DARK = material(0.09, 0.075, 0.07, shine=0.12)
