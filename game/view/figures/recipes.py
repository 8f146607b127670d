"""A recipe is all that decides how a figure looks. Tables of them have a column for each field."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.battle.vocabulary import NOBODY
from game.view.figures.clips import WHOLE_BODY, Clip

Column = NDArray[Any]


class Recipe(NamedTuple):
    """A mount, a fighter, or both. Indices are into the cast; frames are within their clips."""

    facing: int
    mount: int = NOBODY
    coat: int = 0
    mount_livery: int = NOBODY
    gait: int = Clip.REST
    gait_frame: int = 0
    troop: int = NOBODY
    livery: int = NOBODY
    stance: int = Clip.STAND
    stance_frame: int = 0
    action: int = Clip.CARRY
    action_frame: int = 1
    aim: int = 0
    weapon: int = NOBODY
    torch: int = False
    pennon_frame: int = NOBODY


def plain(recipes: Column) -> Column:
    """The same figures with less variety, so that a few pictures serve a whole army."""
    stand_ins = recipes.copy()
    column = dict(zip(Recipe._fields, stand_ins.T, strict=True))
    column["aim"][:] = column["facing"][:] = column["facing"] // 2 * 2
    column["coat"][:] = column["gait_frame"][:] = 0
    upright = ~np.isin(column["action"], list(WHOLE_BODY.values()))
    column["stance"][upright & (column["stance"] != Clip.RIDE)] = Clip.STAND
    for field in ("stance_frame", "action", "action_frame", "pennon_frame"):
        column[field][upright] = Recipe._field_defaults[field]
    return stand_ins
