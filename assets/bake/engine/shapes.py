"""Shapes, as points close enough together to leave no pinholes."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from assets.bake.engine.geometry import Array, turn, unit
from assets.bake.engine.materials import CHANNELS, Paint
from game.compiled import kernel
from game.view.figures.optics import FIGURE_PIXELS_PER_METRE

Model = Array
"""One float32 row for each point: position, normal, material."""
POSITION, NORMAL, MATERIAL = slice(0, 3), slice(3, 6), slice(6, 6 + CHANNELS)

SUPERSAMPLING = 3
SPACING = 0.64 / (FIGURE_PIXELS_PER_METRE * SUPERSAMPLING)
"""Metres between neighbouring points."""
_UPRIGHT = turn()
_SPAN_STEPS, _DOME_STEPS = 8, 6


def points(paint: Paint, positions: Array, normals: Array) -> Model:
    """Any points at all. A normal may point to either side of its surface."""
    model = np.empty((*positions.shape[:-1], MATERIAL.stop), np.float32)
    model[..., POSITION] = positions
    model[..., NORMAL] = normals
    model[..., MATERIAL] = paint(*np.moveaxis(positions, -1, 0)) if callable(paint) else paint
    return model.reshape(-1, MATERIAL.stop)


def place(
    parts: Iterable[Model], at: ArrayLike = 0, rotation: Array = _UPRIGHT, scale: float = 1
) -> Model:
    """Join parts into one model, then scale, rotate and move it. Enlarging opens pinholes."""
    model = np.concatenate(list(parts))
    _transform(model, rotation, np.full(3, at, float), float(scale))
    return model


def patch(width: float, height: float) -> tuple[Array, Array]:
    """Grids of u and v, from 0 to 1, fine enough for a `surface` of this size."""
    u, v = np.meshgrid(
        *(np.linspace(0, 1, int(side / SPACING) + 2, dtype=np.float32) for side in (width, height))
    )
    return u, v


def surface(paint: Paint, x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Model:
    """A sheet such as cloth, whose coordinates are functions of a `patch`."""
    grid = np.stack(np.broadcast_arrays(x, y, z), axis=-1)
    down, across = np.gradient(grid, axis=(0, 1))
    return points(paint, grid, unit(np.cross(down, across) / SPACING**2))


def ellipsoid(paint: Paint, centre: ArrayLike, radii: ArrayLike) -> Model:
    """A ball, with one radius or with one for each axis."""
    (x, y, z), (long, wide, high) = np.full(3, centre, float), np.full(3, radii, float)
    latitudes = np.linspace(-1.55, 1.55, 15)
    return limb(
        paint,
        *(
            (x, y, z + high * math.sin(a), wide * math.cos(a), long * math.cos(a))
            for a in latitudes
        ),
    )


def limb(paint: Paint, *knots: Sequence[float], cap: float = 1) -> Model:
    """A tapered tube along a smooth curve, with ends domed by `cap` (0 is flat).

    A knot is x, y, z and a radius; or x, y, z, a half-width along y and a half-depth across it.
    """
    table = np.array([(*knot, knot[-1])[:5] for knot in knots], float)
    skin = _sweep(_sections(table, float(cap)))
    return points(paint, skin[:, POSITION], skin[:, NORMAL])


@kernel
def _transform(model: Model, rotation: Array, offset: Array, scale: float) -> None:
    for row in model:
        x, y, z, normal_x, normal_y, normal_z = row[0], row[1], row[2], row[3], row[4], row[5]
        for axis in range(3):
            a, b, c = rotation[axis, 0], rotation[axis, 1], rotation[axis, 2]
            row[axis] = (a * x + b * y + c * z) * scale + offset[axis]
            row[3 + axis] = a * normal_x + b * normal_y + c * normal_z


@kernel
def _length(vector: Array) -> float:
    return math.sqrt(vector[0] ** 2 + vector[1] ** 2 + vector[2] ** 2) + 1e-9


@kernel
def _sections(knots: Array, cap: float) -> Array:
    """Cross-sections (centre, two radii, direction) along a spline and over the domes."""
    last = len(knots) - 1
    count = last * _SPAN_STEPS + 1
    sections = np.zeros((count + 2 * _DOME_STEPS, 8))
    tube = sections[_DOME_STEPS:-_DOME_STEPS]
    for step in range(count):
        span = min(step // _SPAN_STEPS, last - 1)
        t = step / _SPAN_STEPS - span
        before, after = knots[max(span - 1, 0)], knots[min(span + 2, last)]
        start, end = knots[span], knots[span + 1]
        chord = _length(end - start)
        leave = (end - before) * chord / (_length(start - before) + chord)
        arrive = (after - start) * chord / (_length(after - end) + chord)
        tube[step, :5] = (
            start
            + (end - start) * t * t * (3 - 2 * t)
            + (leave * (1 - t) - arrive * t) * t * (1 - t)
        )
    for step in range(count):
        direction = tube[min(step + 1, count - 1), :3] - tube[max(step - 1, 0), :3]
        tube[step, 5:] = direction / _length(direction)
    for step in range(_DOME_STEPS):
        angle = math.pi / 2 * (1 - step / _DOME_STEPS)
        for row, rim, way in ((step, tube[0], -1), (-1 - step, tube[-1], 1)):
            sections[row] = rim
            sections[row, :3] += rim[5:] * way * math.sin(angle) * min(rim[3], rim[4]) * cap
            sections[row, 3:5] *= math.cos(angle)
    return sections


@kernel
def _sweep(sections: Array) -> Array:
    """Positions and normals on the skin stretched over the cross-sections."""
    axes = np.empty((len(sections), 3, 3))
    for index, section in enumerate(sections):
        deep = np.cross(section[5:], np.array([0.001, 1, 0.002]))
        deep /= _length(deep)
        axes[index, 0] = section[:3]
        axes[index, 1] = np.cross(deep, section[5:]) * section[3]
        axes[index, 2] = deep * section[4]
    bands = [_band(axes[index], axes[index + 1]) for index in range(len(axes) - 1)]
    skin = np.empty((sum([len(band) for band in bands]), 6), np.float32)
    filled = 0
    for band in bands:
        skin[filled : filled + len(band)] = band
        filled += len(band)
    return skin


@kernel
def _band(start: Array, end: Array) -> Array:
    """The skin between two ellipses, each given as a centre and two half-axes."""
    change = end - start
    widest = max(_length(start[1]), _length(start[2]), _length(end[1]), _length(end[2]))
    longest = _length(change[0]) + max(_length(change[1]), _length(change[2]))
    around, along = int(math.tau * widest / SPACING) + 4, int(longest / SPACING) + 1
    band = np.empty((around * along, 6), np.float32)
    foot, up, sideways = np.empty(3), np.empty(3), np.empty(3)
    for spoke in range(around):
        cos, sin = math.cos(math.tau * spoke / around), math.sin(math.tau * spoke / around)
        for axis in range(3):
            foot[axis] = start[0, axis] + start[1, axis] * cos + start[2, axis] * sin
            up[axis] = change[0, axis] + change[1, axis] * cos + change[2, axis] * sin
            sideways[axis] = (start[2, axis] + end[2, axis]) * cos
            sideways[axis] -= (start[1, axis] + end[1, axis]) * sin
        normal = np.cross(up / SPACING, sideways / SPACING)
        normal /= _length(normal)
        for ring in range(along):
            for axis in range(3):
                band[spoke * along + ring, axis] = foot[axis] + up[axis] * ring / along
                band[spoke * along + ring, 3 + axis] = normal[axis]
    return band
