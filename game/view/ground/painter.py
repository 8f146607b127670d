"""Paint any part of a field's ground, at any zoom."""

import math
from functools import cache

import numpy as np
import pygame

from game.compiled import compiled
from game.content.field import Battlefield
from game.content.ground import survey
from game.view.camera import DEPTH_SCALE, Camera
from game.view.ground import brushwork, growth, wash
from game.view.ground.brushwork import Patch, Pixels, Textures, pack
from game.view.ground.paints import CLIMATES, paints_for
from game.view.noise import Tile, noise_tile

_PIXELS_BETWEEN_NODES = 4
_PLANTS_FROM_ZOOM = 8
_NOISE_SIDE = 512
_DUSK = (17.0, 20.0, 24.0)
"""What the country beyond the field fades into."""


class GroundPainter:
    """A pixel depends only on where it lies, so pictures painted apart join without a seam."""

    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._ground = survey(field)
        self._climate = CLIMATES[field.season]
        self._paints = paints_for(self._climate)

    def paint(self, surface: pygame.Surface, camera: Camera) -> None:
        """Cover a 32-bit surface. Beyond the field, whatever reaches its edge carries on."""
        textures, patches, swell, clumps = _noises()
        cell = math.ceil(_PIXELS_BETWEEN_NODES / camera.zoom)
        west, north, east, south = camera.visible()
        rows, columns = (
            np.arange(
                math.floor((low - growth.REACH) / cell) - wash.MARGIN - 2,
                math.ceil((high + growth.REACH) / cell) + wash.MARGIN + 3,
            )
            * cell
            for low, high in ((north, south), (west, east))
        )
        terrain = self._ground.terrain.take(rows, 0, mode="clip").take(columns, 1, mode="clip")
        inner = slice(wash.MARGIN - 1, 1 - wash.MARGIN)
        rows, columns = rows[inner], columns[inner]
        last_row, last_column = (cells - 1 for cells in self._ground.terrain.shape)
        on_field = np.ix_(rows.clip(0, last_row), columns.clip(0, last_column))
        on_tile = np.ix_(rows % _NOISE_SIDE, columns % _NOISE_SIDE)
        nodes = wash.weather(
            wash.blend(terrain, self._paints),
            self._ground.elevation[on_field],
            patches[on_tile],
            swell[on_tile],
            float(cell),
            self._climate,
        )
        left, top = camera.origin
        patch = Patch(-left, -top, float(camera.zoom), columns[1] + 0.5, rows[1] + 0.5, float(cell))
        brushwork.paint(_pixels(surface), patch, nodes, textures, self._climate)
        if camera.zoom >= _PLANTS_FROM_ZOOM:
            growth.plant(_pixels(surface), patch, nodes, clumps, self._climate)

    def shade_beyond(self, surface: pygame.Surface, camera: Camera) -> None:
        """Cast whatever lies outside the field into dusk."""
        left, top = camera.origin
        right, bottom = camera.to_screen(*self._field.size)
        if left > 0 or top > 0 or right < surface.width or bottom < surface.height:
            reach = min(self._field.size) * camera.zoom * 0.12
            _shade(_pixels(surface), left, top, round(right), round(bottom), float(reach))


@cache
def _noises() -> tuple[Textures, Tile, Tile, Tile]:
    """The brushwork's textures; patches and swells, by the metre; and clumps, by the plot."""
    return (
        brushwork.make_textures(),
        noise_tile(5, _NOISE_SIDE, (0.7, 0.7, 0.55), (1.8, 1.8, 0.8), (6, 6, 0.8)),
        noise_tile(6, _NOISE_SIDE, (3.5, 3.5, 0.5), (12, 12, 1)),
        noise_tile(7, _NOISE_SIDE // 2, (1, 1, 0.7), (3.5, 3.5, 1)),
    )


def _pixels(surface: pygame.Surface) -> Pixels:
    return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint32)


@compiled
def _shade(pixels: Pixels, left: int, top: int, right: int, bottom: int, reach: float) -> None:
    for row in range(pixels.shape[0]):
        down = max(top - row, row + 1 - bottom, 0)
        for column in range(pixels.shape[1]):
            across = max(left - column, column + 1 - right, 0)
            if down or across:
                distance = math.sqrt(across * across + (down / DEPTH_SCALE) ** 2)
                kept = 0.1 + 0.46 * reach / (reach + distance)
                pixel = pixels[row, column]
                red, green, blue = pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255
                grey = 0.1 * (red + green + blue)
                pixels[row, column] = pack(
                    (
                        (0.7 * red + grey) * kept + _DUSK[0] * (1 - kept),
                        (0.7 * green + grey) * kept + _DUSK[1] * (1 - kept),
                        (0.7 * blue + grey) * kept + _DUSK[2] * (1 - kept),
                    )
                )
