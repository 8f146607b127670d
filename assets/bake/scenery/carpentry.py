"""Boards, panels and roofs, of which buildings are made."""

import math

import numpy as np
from numpy.typing import ArrayLike

from assets.bake.engine.geometry import Array, unit, vec
from assets.bake.engine.materials import Material, Paint, material, tone
from assets.bake.engine.shapes import Model, patch, place, points

TIMBER = material(0.42, 0.30, 0.19)
WEATHERED = material(0.60, 0.49, 0.35)
STRAW = material(0.62, 0.51, 0.29)


def panel(paint: Paint, corner: ArrayLike, across: ArrayLike, up: ArrayLike) -> Model:
    """A flat sheet, spanned by two edges from a corner."""
    first, second = np.asarray(across, np.float32), np.asarray(up, np.float32)
    u, v = patch(math.hypot(*first), math.hypot(*second))
    positions = np.asarray(corner, np.float32) + u[..., None] * first + v[..., None] * second
    return points(paint, positions, unit(np.cross(first, second)))


def box(paint: Paint, low: ArrayLike, high: ArrayLike) -> Model:
    """Without its underside, which is never seen."""
    east, north, up = np.diag(np.subtract(high, low))
    return place(
        panel(paint, np.add(low, shift), *edges)
        for shift, edges in (
            (0 * up, (east, up)),
            (north, (east, up)),
            (0 * up, (north, up)),
            (east, (north, up)),
            (up, (east, north)),
        )
    )


def planks(wood: Material, across: Array, width: float) -> Material:
    """Boards of differing tone, with a dark seam between them."""
    board, within = np.divmod(across / width, 1)
    return tone(wood, (0.93 + 0.1 * np.sin(board * 12.9)) * np.where(within < 0.14, 0.55, 1))


def thatch(around: Array, down: Array) -> Material:
    """Straw laid in courses. Both measures are in metres."""
    stalks = np.sin(around * 61 + 3 * np.sin(around * 23 + down * 2)) * np.sin(around * 37 + down)
    course = (down * 1.7 + 0.07 * np.sin(around * 7) + 0.06 * stalks) % 1
    weather = np.sin(around * 1.3 + down * 2.1) * np.sin(around * 2.3 - down)
    return tone(STRAW, 0.72 + 0.24 * np.minimum(course * 2, 1) + 0.08 * stalks + 0.07 * weather)


def pitched(paint: Paint, half_span: float, half_length: float, eaves: float, top: float) -> Model:
    """A roof whose ridge runs along y."""
    along = vec(0, 2 * half_length, 0)
    return place(
        panel(paint, (0, -half_length, top), along, (way * half_span, 0, eaves - top))
        for way in (1, -1)
    )
