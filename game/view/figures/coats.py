"""A mount with a name of its own has the same coat wherever it is seen."""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from game.battle.frame import Frame
from game.content.level import Level

ANY_COAT = -1


def coat_of(name: str) -> int:
    """To be taken modulo the number of coats that its breed has."""
    return crc32(name.encode())


def named_coats(level: Level, frame: Frame) -> NDArray[np.int64]:
    """For each body, its coat or ANY_COAT."""
    coats = np.full(len(frame.bodies), ANY_COAT, np.int64)
    for (_, squad), view in zip(level.squads, frame.squads, strict=False):
        for member, rider in zip(squad.members, view.members, strict=False):
            if member.mount_name and squad.troop and squad.troop.mount:
                coats[rider + squad.count] = coat_of(member.mount_name)
    return coats
