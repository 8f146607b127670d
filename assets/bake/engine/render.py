"""Light a model and see it through the game's camera."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter

from assets.bake.engine import raster
from assets.bake.engine.geometry import Array, turn, unit, vec
from assets.bake.engine.shapes import POSITION, SUPERSAMPLING, Model
from game.view.figures.optics import PIXELS_PER_METRE, SUN, VIEW

_SAMPLES_PER_METRE = PIXELS_PER_METRE * SUPERSAMPLING
_TO_SAMPLES = vec(_SAMPLES_PER_METRE, _SAMPLES_PER_METRE, 1)[:, None]
CAMERA = VIEW * _TO_SAMPLES
"""From metres east, north and up to samples right, samples down and metres away."""
_SUN_RIGHT = unit(np.cross(SUN, (0, 0, 1)))
_SUN_CAMERA = vec(_SUN_RIGHT / 2, np.cross(SUN, _SUN_RIGHT) / 2, -SUN) * _TO_SAMPLES
_BLUR = 1.5  # pixels over which soft normals melt and hollows darken


class Sprite(NamedTuple):
    """Planes of pixels, indexed by row and column. Colour is not premultiplied."""

    colour: Array
    alpha: Array
    dyes: Array
    """How much of each pixel takes the team, coat and hair dyes."""
    depth: Array
    """Metres farther from the camera than the model's origin."""
    corner: tuple[int, int]
    """Where the top left pixel lies, counted from the model's origin."""


def render(model: Model, yaws: Iterable[float]) -> Iterator[Sprite]:
    """A tightly cropped sprite for each yaw, in radians anticlockwise from east."""
    positions = np.ascontiguousarray(model[:, POSITION].T)
    for yaw in yaws:
        spin = turn(yaw)
        seen, depths, corner = depth_buffer(positions, CAMERA @ spin)
        samples, totals = raster.gather(model, spin, seen, depths)
        shadowed = _behind_sunlit(positions, spin, samples[:, 0].astype(int))
        blurred = gaussian_filter(totals, (_BLUR, _BLUR, 0), mode="constant", truncate=2)
        count = totals[..., 4]
        covered = np.maximum(count, 1)
        means = raster.shade(model, samples, blurred, shadowed) / covered[..., None]
        alpha, depth = count / SUPERSAMPLING**2, totals[..., 3] / covered
        yield Sprite(means[..., :3], alpha, means[..., 3:], depth, corner)


def depth_buffer(positions: Array, camera: Array) -> tuple[Array, Array, tuple[int, int]]:
    """The nearest point and its depth at each sample, and the corner in whole pixels."""
    projected, least, greatest = raster.project(positions, camera)
    corner = (least[:2] // SUPERSAMPLING).astype(int)
    size = (greatest[:2] // SUPERSAMPLING).astype(int) + 1 - corner
    seen, depths = raster.nearest(projected, corner * SUPERSAMPLING, size * SUPERSAMPLING)
    return seen, depths, (int(corner[0]), int(corner[1]))


def _behind_sunlit(positions: Array, spin: Array, chosen: Array) -> Array:
    """How many metres each chosen point lies behind the first thing that the sun strikes."""
    projected, least, greatest = raster.project(positions, _SUN_CAMERA @ spin)
    _, depths = raster.nearest(projected, least, (greatest - least).astype(int) + 1)
    columns, rows = (projected[:2, chosen] - least[:2, None]).astype(int)
    behind: Array = projected[2, chosen] - depths[rows, columns]
    return behind
