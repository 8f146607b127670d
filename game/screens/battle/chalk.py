"""Rings, trails and arrows that lie on the ground."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.screens.ui.theme import NIGHT
from game.view.camera import DEPTH_SCALE, Camera, Floats
from game.view.palette import Colour

_OVERSAMPLING = 3
_MOST_DOTS = 600


class Chalk:
    """Places are in metres, as rows of x and y."""

    def __init__(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        self._surface = surface
        self._camera = camera
        self._scale = scale

    def rings(self, places: ArrayLike, radius: float, colour: Colour) -> None:
        pixels = max(round(3 * self._scale), round(radius * self._camera.zoom))
        self._stamp(_ring(pixels, min(pixels / 4, 2.2 * self._scale), colour), self._pixels(places))

    def trail(self, path: ArrayLike, colour: Colour) -> None:
        """A dotted line. The dots are counted from its end, so they stay put as it shortens."""
        points = self._pixels(path)[::-1]
        along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
        marks = np.arange(0, along[-1], 11 * self._scale)[:_MOST_DOTS]
        dots = np.column_stack([np.interp(marks, along, points[:, axis]) for axis in (0, 1)])
        radius = max(2, round(3 * self._scale))
        self._stamp(_ring(radius, radius, colour), dots)

    def border(self, path: ArrayLike, colour: Colour) -> None:
        corners = self._pixels(path).tolist()
        for paint, weight in ((_shaded(colour), 4), (colour, 2)):
            pygame.draw.lines(self._surface, paint, False, corners, round(weight * self._scale))

    def arrow(self, path: ArrayLike, colour: Colour, weight: float = 2.4) -> None:
        """A ribbon that widens to a barbed head."""
        places = np.asarray(path, float).reshape(-1, 2)
        along = np.append(0, np.hypot(*np.diff(places, axis=0).T).cumsum())
        half = weight * self._scale / self._camera.zoom
        neck = along[-1] - min(half * 8, along[-1] / 2)
        if neck <= 0:
            return
        marks = np.append(np.linspace(0, neck, 32), along[-1])
        spine = np.column_stack([np.interp(marks, along, places[:, axis]) for axis in (0, 1)])
        ahead = np.diff(spine, axis=0)
        aside = ahead[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*ahead.T), 1e-9)[:, None]
        flanks = np.vstack([aside * np.linspace(0.5, 1.3, 32)[:, None], aside[-1] * 4.2]) * half
        shaft = np.vstack([spine[:-1], spine[-2]])
        outline = self._pixels(np.vstack([shaft + flanks, spine[-1], (shaft - flanks)[::-1]]))
        pygame.draw.polygon(self._surface, colour, outline.tolist())
        pygame.draw.aalines(self._surface, _shaded(colour), True, outline.tolist())

    def _pixels(self, places: ArrayLike) -> Floats:
        x, y = np.asarray(places, float).reshape(-1, 2).T
        return np.column_stack(self._camera.to_screen(x, y))

    def _stamp(self, picture: pygame.Surface, centres: Floats) -> None:
        corners = (centres - np.divide(picture.size, 2)).round().astype(int).tolist()
        self._surface.fblits([(picture, corner) for corner in corners])


def _shaded(colour: Colour) -> Colour:
    return colour[0] // 3, colour[1] // 3, colour[2] // 3


@lru_cache(maxsize=128)
def _ring(radius: int, weight: float, colour: Colour) -> pygame.Surface:
    """A circle as the camera sees it, tinted within and edged in shadow."""
    middle = (radius + 1) * _OVERSAMPLING
    picture = pygame.Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    rim = radius * _OVERSAMPLING
    for paint, reach in (
        ((*NIGHT, 110), middle),
        (colour, rim),
        ((*colour, 44), rim - weight * _OVERSAMPLING),
    ):
        pygame.draw.circle(picture, paint, (middle, middle), reach)
    across = 2 * (radius + 1)
    return pygame.transform.smoothscale(picture, (across, round(across * DEPTH_SCALE)))
