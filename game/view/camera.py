"""The camera: which part of the field the screen shows, and how large."""

import copy
import math
from typing import Self, overload

import numpy as np
from numpy.typing import NDArray

from game.battle.table import Table

Floats = NDArray[np.float64]

TILT = math.radians(35)
"""How far above the horizon the camera stands."""
DEPTH_SCALE = math.sin(TILT)
"""Metres down the screen for each metre to the south."""
HEIGHT_SCALE = math.cos(TILT) * 1.12
"""Metres up the screen for each metre of height: stretched, or legs look stubby."""

ZOOMS = (0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40)
"""Pixels a metre. They are few, so that pictures scaled for one can be kept."""
_ALWAYS_ALLOWED = 3
_OVERHANG = 0.25
"""How much of the screen may lie beyond an edge of the field, so that no HUD hides that edge."""


class Camera:
    """Looks north at a field. Screen pixels count from the top left; the field is in metres."""

    def __init__(self, size: tuple[int, int], field_size: tuple[float, float]) -> None:
        """Begin with the whole field in view."""
        self.size = size
        self.field_size = field_size
        self.zoom: float = ZOOMS[0]
        self.centre = (0.0, 0.0)
        self.frame(0, 0, *field_size)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the field's north-west corner: whole, so that nothing shimmers in a pan."""
        return (
            round(self.size[0] / 2 - self.centre[0] * self.zoom),
            round(self.size[1] / 2 - self.centre[1] * self.zoom * DEPTH_SCALE),
        )

    @overload
    def to_screen(self, x: float, y: float, z: float = 0) -> tuple[float, float]: ...
    @overload
    def to_screen(self, x: Floats, y: Floats, z: Floats | float = 0) -> tuple[Floats, Floats]: ...
    def to_screen(
        self, x: Floats | float, y: Floats | float, z: Floats | float = 0
    ) -> tuple[Floats | float, Floats | float]:
        """The pixel that shows a point `z` metres above the ground."""
        left, top = self.origin
        return left + x * self.zoom, top + (y * DEPTH_SCALE - z * HEIGHT_SCALE) * self.zoom

    def to_field(self, px: float, py: float) -> tuple[float, float]:
        """The point on the ground under a pixel. It may lie off the field."""
        left, top = self.origin
        return (px - left) / self.zoom, (py - top) / (self.zoom * DEPTH_SCALE)

    def visible(self) -> tuple[float, float, float, float]:
        """The ground on screen, as west, north, east and south."""
        return *self.to_field(0, 0), *self.to_field(*self.size)

    def shows(self, px: Floats, py: Floats, margin: float) -> NDArray[np.bool_]:
        """Which pixels are on the screen, or within `margin` metres of it."""
        (width, height), slack = self.size, margin * self.zoom
        return (px > -slack) & (px < width + slack) & (py > -slack) & (py < height + slack)

    def in_view(self, bodies: Table, ids: NDArray[np.intp], margin: float) -> NDArray[np.intp]:
        """Those of `ids` who stand on the screen, or within `margin` metres of it."""
        return ids[self.shows(*self.to_screen(bodies["x"][ids], bodies["y"][ids]), margin)]

    def window(self, origin: tuple[int, int], size: tuple[int, int], zoom: float) -> Self:
        """A camera for a picture other than the screen, bound by neither zoom steps nor edges."""
        other = copy.copy(self)
        other.size, other.zoom = size, zoom
        other.centre = (
            (size[0] / 2 - origin[0]) / zoom,
            (size[1] / 2 - origin[1]) / (zoom * DEPTH_SCALE),
        )
        return other

    def look_at(self, x: float, y: float) -> None:
        """Centre on a point, as nearly as the field's edges allow."""
        width, depth = self.field_size
        self.centre = (
            _keep_within(x, width, self.size[0] / self.zoom),
            _keep_within(y, depth, self.size[1] / (self.zoom * DEPTH_SCALE)),
        )

    def pan(self, right: float, down: float) -> None:
        """Move the view by so many pixels."""
        x, y = self.centre
        self.look_at(x + right / self.zoom, y + down / (self.zoom * DEPTH_SCALE))

    def zoom_by(self, steps: int, about: tuple[float, float] | None = None) -> None:
        """Step in (positive) or out, keeping still the ground under `about`, or the centre."""
        px, py = about or (self.size[0] / 2, self.size[1] / 2)
        x, y = self.to_field(px, py)
        self._set_zoom(ZOOMS[max(0, min(ZOOMS.index(self.zoom) + steps, len(ZOOMS) - 1))])
        moved_x, moved_y = self.to_screen(x, y)
        self.pan(moved_x - px, moved_y - py)

    def frame(self, west: float, north: float, east: float, south: float) -> None:
        """Show all of a rectangle of ground, as closely as it fits."""
        self._set_zoom(self._zoom_to_fit(east - west, south - north))
        self.look_at((west + east) / 2, (north + south) / 2)

    def resize(self, size: tuple[int, int]) -> None:
        """Keep about the same ground in view."""
        wanted = self.zoom * size[0] / self.size[0]
        self.size = size
        self._set_zoom(min(ZOOMS, key=lambda zoom: abs(math.log(zoom / wanted))))
        self.look_at(*self.centre)

    def _set_zoom(self, zoom: float) -> None:
        width, depth = self.field_size
        room = 1 + _OVERHANG
        farthest = min(self._zoom_to_fit(width * room, depth * room), _ALWAYS_ALLOWED)
        self.zoom = max(zoom, farthest)

    def _zoom_to_fit(self, width: float, depth: float) -> float:
        fitting = (
            zoom
            for zoom in ZOOMS
            if width * zoom <= self.size[0] and depth * zoom * DEPTH_SCALE <= self.size[1]
        )
        return max(fitting, default=ZOOMS[0])


def _keep_within(centre: float, extent: float, span: float) -> float:
    """Limit the centre of a view `span` wide on a field `extent` wide."""
    inset = min(span * (0.5 - _OVERHANG), extent / 2)
    return max(inset, min(centre, extent - inset))
