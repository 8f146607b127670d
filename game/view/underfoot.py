"""What is underfoot."""

import numpy as np
from numpy.typing import NDArray

from game.content.field import Battlefield
from game.content.ground import survey
from game.content.terrain import TERRAINS, Terrain
from game.view.camera import Floats


def stands_on(field: Battlefield, x: Floats, y: Floats, *terrains: Terrain) -> NDArray[np.bool_]:
    """Which places have one of these terrains. Off the field, its edge counts."""
    cells = survey(field).terrain
    rows, columns = cells.shape
    under = cells[y.astype(int).clip(0, rows - 1), x.astype(int).clip(0, columns - 1)]
    return np.asarray(np.array([terrain in terrains for terrain in TERRAINS])[under])
