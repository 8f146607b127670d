"""The edges of a level's zones, for the ground and for maps."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from game.content.field import Area
from game.screens.ui.canvas import Canvas
from game.screens.ui.theme import NIGHT
from game.view.palette import Colour

_CORNERS = 48


@lru_cache(maxsize=64)
def outline(zone: Area) -> NDArray[np.float64]:
    """Rows of x and y, in metres, that end where they begin."""
    if zone.circle and zone.radius:
        turns = np.linspace(0, 2 * np.pi, _CORNERS, endpoint=False)
        corners = zone.circle + zone.radius * np.column_stack([np.cos(turns), np.sin(turns)])
    elif zone.line and zone.width:
        spine = np.array(zone.line)
        ahead = np.gradient(spine, axis=0)
        aside = ahead[:, ::-1] * (-1, 1) / np.hypot(*ahead.T).clip(1e-9)[:, None] * zone.width / 2
        corners = np.vstack([spine + aside, (spine - aside)[::-1]])
    else:
        corners = np.array(zone.polygon)
    return np.vstack([corners, corners[0]])


def draw_on_map(
    canvas: Canvas, zone: Area, field_size: tuple[float, float], rect: Rect, colour: Colour
) -> None:
    """`rect` is where the whole field lies."""
    corners = (outline(zone) / field_size * rect.size + rect.topleft) * canvas.scale
    with canvas.clipped(rect):
        for paint, weight in ((NIGHT, 4), (colour, 2)):
            thickness = round(weight * canvas.scale)
            pygame.draw.lines(canvas.surface, paint, False, corners.tolist(), thickness)
