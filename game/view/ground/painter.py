"""Paint any part of a field's ground, at any zoom."""

import numpy as np
import pygame

from game.compiled import kernel
from game.content.field import Battlefield
from game.content.ground import survey
from game.view.camera import DEPTH_SCALE, Camera
from game.view.ground.brushwork import Brushwork
from game.view.ground.growth import grow
from game.view.ground.paints import CLIMATES, paints_for
from game.view.ground.planes import Pixels, Plane, pack, write_pixels
from game.view.ground.wash import lay_wash

_DUSK = (np.float32(16), np.float32(21), np.float32(26))
"""What the country beyond the field fades into."""


class GroundPainter:
    """A pixel depends only on where it lies, so pictures painted apart join without a seam."""

    def __init__(self, field: Battlefield) -> None:
        self._size = field.size
        self._ground = survey(field)
        self._climate = CLIMATES[field.season]
        self._paints = paints_for(self._climate)

    def paint(self, camera: Camera) -> pygame.Surface:
        wash = lay_wash(self._ground, self._paints, self._climate, camera)
        canvas = Brushwork(wash, self._climate, camera).paint()
        grow(canvas, wash, self._climate, camera)
        surface = pygame.Surface(camera.size, depth=32)
        write_pixels(canvas, _pixels(surface))
        return surface

    def shade_beyond(self, surface: pygame.Surface, camera: Camera) -> None:
        """Cast whatever lies outside the field into dusk."""
        across, down = (
            np.maximum(np.maximum(start - np.arange(pixels), np.arange(pixels) + 1 - end), 0)
            for start, end, pixels in zip(
                camera.origin, np.rint(camera.to_screen(*self._size)), surface.size, strict=True
            )
        )
        if across.any() or down.any():
            reach = min(self._size) * camera.zoom * 0.3
            beyond = (across / reach).astype("f4"), (down / (reach * DEPTH_SCALE)).astype("f4")
            _shade(_pixels(surface), *beyond)


def _pixels(surface: pygame.Surface) -> Pixels:
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)


@kernel
def _shade(pixels: Pixels, across: Plane, down: Plane) -> None:
    one = np.float32(1)  # single precision throughout lets the loop run eight pixels at a time
    for y in range(pixels.shape[0]):
        for x in range(pixels.shape[1]):
            distance = np.sqrt(across[x] * across[x] + down[y] * down[y])
            kept = np.float32(0.2) + np.float32(0.52) / (one + distance) if distance > 0 else one
            pixel = pixels[y, x]
            pixels[y, x] = pack(
                _DUSK[0] + (np.float32(pixel >> 16 & 255) - _DUSK[0]) * kept,
                _DUSK[1] + (np.float32(pixel >> 8 & 255) - _DUSK[1]) * kept,
                _DUSK[2] + (np.float32(pixel & 255) - _DUSK[2]) * kept,
            )
