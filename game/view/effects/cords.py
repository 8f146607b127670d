"""Lines through the air, drawn afresh for each frame."""

import numpy as np
import pygame

from game.view.camera import DEPTH_SCALE, Camera, Floats
from game.view.palette import Colour

HEMP, LEATHER = (236, 208, 146), (120, 78, 44)
_EDGE = (44, 30, 16)
_ALONG = np.linspace(0, 1, 12)


def slung(start: Floats, end: Floats, sag: float) -> Floats:
    """Points from one place to another, hanging `sag` metres in the middle."""
    points: Floats = start + (end - start) * _ALONG[:, None]
    points[:, 2] = np.maximum(points[:, 2] - 4 * sag * _ALONG * (1 - _ALONG), 0)
    return points


def draw_cord(surface: pygame.Surface, camera: Camera, points: Floats, colour: Colour) -> None:
    """A light line over a dark one, so that it shows on any ground."""
    line = np.column_stack(camera.to_screen(points[:, 0], points[:, 1], points[:, 2]))
    strands = 1 + int(camera.zoom * DEPTH_SCALE // 11)
    pygame.draw.aalines(surface, _EDGE, False, np.add(line, (0.8 * strands, strands)).tolist())
    for strand in range(strands):
        pygame.draw.aalines(surface, colour, False, np.add(line, strand * 0.7).tolist())
