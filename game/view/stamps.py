"""Small pictures that are drawn many at a time."""

import math
from collections.abc import Callable, Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.camera import Floats

Integers = NDArray[np.intp]
Blit = tuple[pygame.Surface, tuple[int, int]]
"""A picture and where its top left pixel goes."""


class Stamps:
    """Numbered pictures, each with the offset of its corner from the point that it marks."""

    def __init__(self, count: int, make: Callable[[int], Blit]) -> None:
        """Each picture is made when it is first drawn."""
        self._make = make
        self._made = np.zeros(count, bool)
        self._images = np.empty(count, object)
        self._corners = np.zeros((count, 2), np.intp)

    def blits(self, numbers: Integers, px: Floats, py: Floats) -> list[Blit]:
        for number in set(numbers[~self._made[numbers]].tolist()):
            self._images[number], self._corners[number] = self._make(number)
            self._made[number] = True
        left = np.floor(px + 0.5).astype(np.intp) + self._corners[numbers, 0]
        top = np.floor(py + 0.5).astype(np.intp) + self._corners[numbers, 1]
        corners = zip(left.tolist(), top.tolist(), strict=True)
        return list(zip(self._images[numbers].tolist(), corners, strict=True))


def from_planes(colour: Floats | Sequence[float], alpha: Floats) -> pygame.Surface:
    """A picture from colours out of 255 and opacities out of 1, indexed [y, x]."""
    image = pygame.Surface(alpha.shape[::-1], pygame.SRCALPHA)
    colours = np.broadcast_to(np.clip(colour, 0, 255), (*alpha.shape, 3))
    pygame.surfarray.pixels3d(image)[...] = colours.swapaxes(0, 1)
    pygame.surfarray.pixels_alpha(image)[...] = alpha.T.clip(0, 1) * 255
    return image


def scaled(image: pygame.Surface, corner: tuple[int, int], scale: float) -> Blit:
    """Resize a picture about the point that it marks."""
    native = pygame.Surface(image.size, pygame.SRCALPHA)
    native.blit(image)
    size = math.ceil(image.width * scale), math.ceil(image.height * scale)
    resized = pygame.transform.smoothscale(native, size)
    left = (corner[0] + image.width / 2) * scale - size[0] / 2
    top = (corner[1] + image.height / 2) * scale - size[1] / 2
    return resized, (round(left), round(top))


def one_to_a_plot(x: Floats, y: Floats, spacing: float) -> Integers:
    """Thin out places where stamps would pile up: the first in each square of a grid."""
    return np.unique(x // spacing + 1j * (y // spacing), return_index=True)[1]
