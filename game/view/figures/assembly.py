"""From a recipe to a picture."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pygame

from game.battle.frame import Cast
from game.view.figures.compositing import MARGIN, PLANES, lay
from game.view.figures.finishing import finish
from game.view.figures.layers import Layer, layers_of
from game.view.figures.optics import FAR_ZOOM, FIGURE_PIXELS_PER_METRE, VIEW
from game.view.figures.recipes import Recipe

_PRECEDENCE = 0.02  # metres by which each layer is brought forward of the one before
_, (_, _DOWN_BY_NORTH, _DOWN_BY_UP), (_, _AWAY_BY_NORTH, _AWAY_BY_UP) = VIEW.tolist()


class Part(IntEnum):
    """A body in the air is drawn apart from its shadow."""

    WHOLE = 0
    BODY = 1
    SHADOW = 2


class Picture(NamedTuple):
    surface: pygame.Surface
    left: int
    top: int
    """The surface's corner, in pixels from the ground beneath the body."""


def assemble(cast: Cast, recipe: Recipe, zoom: float, part: int = Part.WHOLE) -> Picture:
    """Draw a recipe at `zoom` pixels a metre."""
    layers = layers_of(cast, recipe, zoom <= FAR_ZOOM)
    lefts, tops, rights, bottoms = zip(*[_bounds(layer, zoom) for layer in layers], strict=True)
    left, top = math.floor(min(lefts)) - MARGIN, math.floor(min(tops)) - MARGIN
    right, bottom = math.ceil(max(rights)) + MARGIN, math.ceil(max(bottoms)) + MARGIN
    canvas = np.zeros((bottom - top, right - left, PLANES), np.float32)
    for order, (cel, colours, size, (_, north, up)) in enumerate(layers):
        x, y = lefts[order] - left, tops[order] - top
        away = north * _AWAY_BY_NORTH + up * _AWAY_BY_UP - order * _PRECEDENCE
        scale = size * zoom / FIGURE_PIXELS_PER_METRE
        lay(canvas, cel.runs, cel.pixels, colours, x, y, away, scale, float(size))
    pixels, left, top = finish(
        canvas, left, top, float(zoom), part != Part.SHADOW, part != Part.BODY
    )
    shape = pixels.shape[1], pixels.shape[0]
    return Picture(pygame.image.frombytes(pixels.tobytes(), shape, "BGRA"), left, top)


def _bounds(layer: Layer, zoom: float) -> tuple[float, float, float, float]:
    (left, top, width, height), (east, north, up) = layer.cel.box, layer.at
    scale = layer.size * zoom / FIGURE_PIXELS_PER_METRE
    x, y = east * zoom, (north * _DOWN_BY_NORTH + up * _DOWN_BY_UP) * zoom
    if scale == 1:  # moved by whole pixels, it stays as crisp as it was baked
        x, y = round(x), round(y)
    x, y = x + left * scale, y + top * scale
    return x, y, x + width * scale, y + height * scale
