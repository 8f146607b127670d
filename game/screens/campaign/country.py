"""A campaign's map, painted as a field is, with each part in the season of its battle."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.field import Battlefield, Feature, Point, Season
from game.content.terrain import Terrain
from game.view.backdrop import Backdrop
from game.view.camera import DEPTH_SCALE, Camera
from game.view.scenery.standing import Scenery

STEPS = 12
"""Points on the road from one battle to the next."""
_ROAD = 2.6
_BORDER = 0.022
"""How widely two seasons mingle, as a share of the map's width."""
_MASK = (96, 72)
_WIDEST = 1500
"""Pixels. A larger picture is stretched from one of this width."""


@lru_cache(maxsize=4)
def road(stops: tuple[Point, ...]) -> NDArray[np.float64]:
    """A Catmull-Rom curve through the stops."""
    knots = np.array([stops[0], *stops, stops[-1]], float)
    t = np.linspace(0, 1, STEPS, endpoint=False)[:, None]
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = t ** np.arange(4) @ basis
    return np.vstack([*(weights @ knots[n : n + 4] for n in range(len(stops) - 1)), stops[-1]])


@lru_cache(maxsize=2)
def painted(
    field: Battlefield, stops: tuple[Point, ...], seasons: tuple[Season, ...], size: tuple[int, int]
) -> pygame.Surface:
    width = min(-(-size[0] // 300) * 300, _WIDEST)  # in steps, so that a resize seldom repaints
    return pygame.transform.smoothscale(_painted(field, stops, seasons, width), size)


@lru_cache(maxsize=2)
def _painted(
    field: Battlefield, stops: tuple[Point, ...], seasons: tuple[Season, ...], width: int
) -> pygame.Surface:
    line = tuple(map(tuple, road(stops).clip(0, field.size).tolist()))
    paving = (Feature(terrain=Terrain.ROAD, line=line, width=_ROAD),) if len(line) > 1 else ()
    outdoors = [Season.SNOW if each is Season.CAVERN else each for each in seasons]
    layers = []
    for season in dict.fromkeys(outdoors):
        changes = {"season": season, "features": field.features + paving}
        layers.append(_whole(field.model_copy(update=changes), width))
    shares = _shares(np.array(stops) / field.size, outdoors, layers[0].size)
    pixels = sum(pygame.surfarray.array3d(a) * b for a, b in zip(layers, shares, strict=True))
    picture = pygame.Surface(layers[0].size, depth=32)
    pygame.surfarray.blit_array(picture, np.asarray(pixels).clip(0, 255).astype(np.uint8))
    return picture


def _whole(field: Battlefield, width: int) -> pygame.Surface:
    depth = round(width * field.size[1] / field.size[0] * DEPTH_SCALE)
    shrink = min(1, width / max(depth, 1))
    size = max(1, round(width * shrink)), max(1, round(depth * shrink))
    window = Camera(size, field.size).window((0, 0), size, size[0] / field.size[0])
    return Backdrop(field, Scenery(field)).still(window)


def _shares(
    stops: NDArray[np.float64], seasons: Sequence[Season], size: tuple[int, int]
) -> list[NDArray[np.float32]]:
    """How much of each pixel every season has: that of the nearest battle, with ragged borders."""
    x, y = np.meshgrid(*(np.linspace(0, 1, extent) for extent in _MASK), indexing="ij")
    x, y = x + 0.018 * np.sin(23 * y + 4 * np.sin(11 * x)), y + 0.018 * np.sin(19 * x + 7 * y)
    pull = np.exp(-np.hypot(x[..., None] - stops[:, 0], y[..., None] - stops[:, 1]) / _BORDER)
    shares = []
    for season in dict.fromkeys(seasons):
        share = pull[..., [each is season for each in seasons]].sum(-1) / pull.sum(-1)
        mask = pygame.surfarray.make_surface(
            (share * 255).astype(np.uint8)[..., None].repeat(3, -1)
        )
        stretched = pygame.surfarray.array_red(pygame.transform.smoothscale(mask, size))
        shares.append(stretched[..., None] / np.float32(254))
    return shares
