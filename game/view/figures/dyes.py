"""Parts of a sheet are baked white and dyed when drawn: for a side, a coat or a head of hair."""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.vocabulary import NOBODY
from game.view.palette import FAR_SIDE_COLOURS, SIDE_COLOURS

Tint = tuple[float, float, float]


class Dye(IntEnum):
    NONE = 0
    # Livery is baked with both a cross and a bend on it, and each side picks out its own device.
    FIELD = auto()
    CROSS = auto()
    BEND = auto()
    CROSS_AND_BEND = auto()
    COAT = auto()
    HAIR = auto()
    BLAZE = auto()
    PATCH = auto()


class Coat(NamedTuple):
    """A beast's hide and mane, or a fighter's own cloth and hair."""

    coat: Tint
    hair: Tint
    blaze: Tint | None = None
    """A horse's blaze and socks, if they differ from its coat."""
    patch: Tint | None = None
    """Likewise the patches on its body."""


_LIVERY = (Dye.FIELD, Dye.CROSS, Dye.BEND, Dye.CROSS_AND_BEND)
_CROSS, _BEND = {Dye.CROSS, Dye.CROSS_AND_BEND}, {Dye.BEND, Dye.CROSS_AND_BEND}
_DEVICES: tuple[set[Dye], ...] = (_CROSS, _BEND, set(), _CROSS | _BEND)
_HOMESPUN = (0.59, 0.49, 0.35)
_ON_DARK, _ON_PALE = (1.0, 0.97, 0.88), (0.13, 0.12, 0.14)


def tints(livery: int, coat: Coat, far: bool) -> NDArray[np.float64]:
    """Red, green and blue for each Dye."""
    table = np.ones((len(Dye), 3))
    table[Dye.COAT :] = coat.coat, coat.hair, coat.blaze or coat.coat, coat.patch or coat.coat
    if livery == NOBODY:
        table[list(_LIVERY)] = _HOMESPUN
        return table
    field = np.array((FAR_SIDE_COLOURS if far else SIDE_COLOURS)[livery]) / 255
    table[list(_LIVERY)] = field
    table[list(_DEVICES[livery % len(_DEVICES)])] = _ON_PALE if field[1] > 0.6 else _ON_DARK
    return table
