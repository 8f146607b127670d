"""Bakes the picture behind the menus, from a moment of a real battle."""

import numpy as np
import pygame
from PIL import Image

from game.content.level import Level
from game.match import Match
from game.screens.menus.backdrop import PAINTING
from game.view.camera import Camera
from game.view.scene import Scene

_SIZE = (1920, 1080)
_ZOOM = 44
_CENTRE = (61.5, 38)
_GAP = 7
"""Metres between the first knight and the spears."""
_SPEARS_AT = 78
_DUSK = np.array([20, 14, 12])
_EVENING = np.array([1.1, 0.98, 0.84])
_TABLEAU = {
    "name": "The charge",
    "field": {
        "size": [120, 80],
        "features": [
            {"terrain": "road", "line": [[0, 46], [50, 43], [75, 40], [120, 34]], "width": 4},
            {"terrain": "stream", "line": [[50, 80], [66, 60], [78, 55], [120, 50]], "width": 4},
            {"terrain": "woods", "polygon": [[20, 0], [120, 0], [100, 27], [66, 25], [36, 32]]},
            {"terrain": "woods", "circle": [46, 68], "radius": 9},
        ],
    },
    "sides": [
        {
            "name": "Red",
            "squads": [
                {"troop": "knight", "count": 10, "at": [16, 41], "facing": 90}
                | {"formation": "wedge", "behaviour": "assault"}
            ],
        },
        {
            "name": "Blue",
            "squads": [
                {"troop": "spearman", "count": 27, "at": [_SPEARS_AT, 40], "facing": 255}
                | {"behaviour": "hold"}
            ],
        },
    ],
}


def bake_title() -> None:
    level = Level.model_validate(_TABLEAU)
    match, scene = Match(level, 1, None), Scene(level)
    camera = Camera(_SIZE, level.field.size)
    camera.zoom, camera.centre = _ZOOM, _CENTRE
    surface = pygame.Surface(_SIZE, depth=32)
    frame = match.frame()
    while frame.bodies["x"][frame.bodies["is_mount"]].max() < _SPEARS_AT - _GAP:
        match.step()
        frame = match.frame()
    scene.draw(surface, camera, frame, frame, 1)
    pixels = pygame.surfarray.array3d(surface).swapaxes(0, 1)
    Image.fromarray(_at_dusk(pixels)).save(PAINTING, quality=86)


def _at_dusk(pixels: np.ndarray) -> np.ndarray:
    """Warm light on the charge, and shade at the edges and on the left, where the menu stands."""
    across, down = np.meshgrid(*(np.linspace(0, 1, extent) for extent in _SIZE))
    rise = np.clip((across - 0.24) / 0.3, 0, 1)
    light = (0.24 + 0.76 * rise**2 * (3 - 2 * rise)) * (1 - 1.7 * (down - 0.5) ** 2)
    lit = _DUSK + (pixels * _EVENING - _DUSK) * light[..., None]
    return np.asarray(lit.clip(0, 255), np.uint8)
