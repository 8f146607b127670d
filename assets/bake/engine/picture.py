"""Finished pictures of things that need no dyes or layers, such as trees and rocks."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter

from assets.bake.engine import raster
from assets.bake.engine.geometry import Array, turn
from assets.bake.engine.render import Studio, depth_buffer, render
from assets.bake.engine.shapes import POSITION, SUPERSAMPLING, Model
from game.view.figures.optics import (
    PIXELS_PER_METRE,
    SHADOW_COLOUR,
    SHADOW_OPACITY,
    TO_GROUND,
    VIEW,
)

_STUDIO = Studio(PIXELS_PER_METRE)
_MARGIN = 3  # pixels of room for outlines and soft edges
_SHARPENING = 0.45


class Picture(NamedTuple):
    pixels: Array
    """RGBA bytes by row and column, not premultiplied."""
    corner: tuple[int, int]
    """Where the top left pixel lies, counted from the model's origin."""


def picture(model: Model, yaw: float = 0) -> Picture:
    """The model, lit, sharpened and outlined, without its shadow."""
    (sprite,) = render(model, [yaw], _STUDIO)
    alpha = np.pad(sprite.alpha, _MARGIN)
    colour = np.pad(sprite.light.sum(axis=2), [(_MARGIN,), (_MARGIN,), (0,)]) * alpha[..., None]
    detail = colour - gaussian_filter(colour, (0.8, 0.8, 0))
    colour += _SHARPENING * detail * (alpha[..., None] > 0.9)
    alpha += (1 - alpha) * np.minimum(gaussian_filter(alpha, 0.6) * 1.15, 0.6)
    return _finish(colour / np.maximum(alpha, 1e-3)[..., None], alpha, sprite.corner)


def shadow(model: Model, yaw: float = 0) -> Picture:
    """The shadow that the model casts on level ground."""
    positions = np.ascontiguousarray(model[:, POSITION].T)
    seen, _, corner = depth_buffer(positions, _STUDIO.in_samples(VIEW) @ TO_GROUND @ turn(yaw))
    blocks = (seen != raster.NOTHING).reshape(
        len(seen) // SUPERSAMPLING, SUPERSAMPLING, -1, SUPERSAMPLING
    )
    cover = np.pad(np.minimum(blocks.mean(axis=(1, 3)) * 1.6, 1), _MARGIN)
    colour = np.broadcast_to(SHADOW_COLOUR, (*cover.shape, 3))
    return _finish(colour, gaussian_filter(cover, (1, 1.2)) * SHADOW_OPACITY, corner)


def _finish(colour: Array, alpha: Array, corner: tuple[int, int]) -> Picture:
    pixels = np.rint(np.dstack([colour, alpha]).clip(0, 1) * 255).astype(np.uint8)
    return Picture(pixels, (corner[0] - _MARGIN, corner[1] - _MARGIN))
