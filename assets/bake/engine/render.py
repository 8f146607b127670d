"""Light a model and see it through the game's camera."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter

from assets.bake.engine import raster
from assets.bake.engine.geometry import Array, turn, unit, vec
from assets.bake.engine.shapes import POSITION, SUPERSAMPLING, Model
from game.view.figures.optics import SUN, VIEW

_SUN_RIGHT = unit(np.cross(SUN, (0, 0, 1)))
_SUN_VIEW = vec(_SUN_RIGHT / 2, np.cross(SUN, _SUN_RIGHT) / 2, -SUN)
_BLUR = 1.5  # pixels over which soft normals melt and hollows darken


class Studio(NamedTuple):
    pixels_per_metre: int
    lamp: float = 0
    """The strength of a light beside the camera, which lifts what the sun misses."""

    def in_samples(self, view: Array) -> Array:
        """Make a view give samples right and down, and metres away."""
        samples = self.pixels_per_metre * SUPERSAMPLING
        scaled: Array = view * vec(samples, samples, 1)[:, None]
        return scaled


class Sprite(NamedTuple):
    """Planes of pixels, indexed by row and column."""

    light: Array
    """Red, green and blue for each Dye. Their sum is the undyed colour, not premultiplied."""
    alpha: Array
    depth: Array
    """Metres farther from the camera than the model's origin."""
    corner: tuple[int, int]
    """Where the top left pixel lies, counted from the model's origin."""


def render(model: Model, yaws: Iterable[float], studio: Studio) -> Iterator[Sprite]:
    """A tightly cropped sprite for each yaw, in radians anticlockwise from east."""
    positions = np.ascontiguousarray(model[:, POSITION].T)
    for yaw in yaws:
        spin = turn(yaw)
        seen, depths, corner = depth_buffer(positions, studio.in_samples(VIEW) @ spin)
        samples, totals = raster.gather(model, spin, seen, depths)
        sun_camera = studio.in_samples(_SUN_VIEW) @ spin
        shadowed = _behind_sunlit(positions, sun_camera, samples[:, 0].astype(int))
        blurred = gaussian_filter(totals, (_BLUR, _BLUR, 0), mode="constant", truncate=2)
        count = totals[..., 4]
        covered = np.maximum(count, 1)
        light = raster.shade(model, samples, blurred, shadowed, float(studio.lamp))
        light /= covered[..., None, None]
        yield Sprite(light, count / SUPERSAMPLING**2, totals[..., 3] / covered, corner)


def depth_buffer(positions: Array, camera: Array) -> tuple[Array, Array, tuple[int, int]]:
    """The nearest point and its depth at each sample, and the corner in whole pixels."""
    projected, least, greatest = raster.project(positions, camera)
    corner = (least[:2] // SUPERSAMPLING).astype(int)
    size = (greatest[:2] // SUPERSAMPLING).astype(int) + 1 - corner
    seen, depths = raster.nearest(projected, corner * SUPERSAMPLING, size * SUPERSAMPLING)
    return seen, depths, (int(corner[0]), int(corner[1]))


def _behind_sunlit(positions: Array, sun_camera: Array, chosen: Array) -> Array:
    """How many metres each chosen point lies behind the first thing that the sun strikes."""
    projected, least, greatest = raster.project(positions, sun_camera)
    _, depths = raster.nearest(projected, least, (greatest - least).astype(int) + 1)
    columns, rows = (projected[:2, chosen] - least[:2, None]).astype(int)
    behind: Array = projected[2, chosen] - depths[rows, columns]
    return behind
