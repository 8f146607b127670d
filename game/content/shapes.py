"""The outlines of features, measured with + - * / and sqrt alone so that every machine agrees."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Floats = NDArray[np.floating]


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: tuple[Point, ...], margin: float = 0) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


class Shape(ABC):
    @property
    @abstractmethod
    def bounds(self) -> Bounds: ...

    @property
    @abstractmethod
    def spine(self) -> tuple[Point, ...]:
        """A path within the shape that runs its whole length, however thin it is."""

    @abstractmethod
    def distance(self, xs: Floats, ys: Floats) -> Floats:
        """Metres from each point to the outline, negative inside. `xs` and `ys` broadcast."""


@dataclass(frozen=True)
class Circle(Shape):
    centre: Point
    radius: float

    @property
    def bounds(self) -> Bounds:
        return Bounds.around((self.centre,), self.radius)

    @property
    def spine(self) -> tuple[Point, ...]:
        return self.centre, self.centre

    def distance(self, xs: Floats, ys: Floats) -> Floats:
        return _distance_to_path(self.spine, xs, ys) - self.radius


@dataclass(frozen=True)
class Line(Shape):
    """A band along a path, with round ends."""

    points: tuple[Point, ...]
    width: float

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.points, self.width / 2)

    @property
    def spine(self) -> tuple[Point, ...]:
        return self.points

    def distance(self, xs: Floats, ys: Floats) -> Floats:
        return _distance_to_path(self.points, xs, ys) - self.width / 2


@dataclass(frozen=True)
class Polygon(Shape):
    points: tuple[Point, ...]

    @property
    def outline(self) -> tuple[Point, ...]:
        return (*self.points, self.points[0])

    @property
    def spine(self) -> tuple[Point, ...]:
        """The outline, drawn a hair inside so that it claims no cell that it merely borders."""
        area = math.fsum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(self.outline))
        hair = math.copysign(1e-9, area)
        ring = (self.points[-1], *self.outline)
        corners = [
            (x + hair * (before[1] - after[1]), y + hair * (after[0] - before[0]))
            for before, (x, y), after in zip(ring, ring[1:], ring[2:], strict=False)
        ]
        return (*corners, corners[0])

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.points)

    def distance(self, xs: Floats, ys: Floats) -> Floats:
        distance = _distance_to_path(self.outline, xs, ys)
        inside = np.zeros(distance.shape, bool)
        for (x0, y0), (x1, y1) in pairwise(self.outline):
            # Even-odd rule: count the edges that cross a ray running east from the point.
            on_left = (xs - x0) * (y1 - y0) < (ys - y0) * (x1 - x0)
            inside ^= ((y0 > ys) != (y1 > ys)) & (on_left == (y1 > y0))
        return np.where(inside, -distance, distance)


def _distance_to_path(points: tuple[Point, ...], xs: Floats, ys: Floats) -> Floats:
    segments = pairwise(points)
    nearest = _squared_distance(*next(segments), xs, ys)
    for start, end in segments:
        nearest = np.minimum(nearest, _squared_distance(start, end, xs, ys))
    return np.sqrt(nearest)


def _squared_distance(start: Point, end: Point, xs: Floats, ys: Floats) -> Floats:
    run, rise = end[0] - start[0], end[1] - start[1]
    dx, dy = xs - start[0], ys - start[1]
    if (squared_length := run * run + rise * rise) > 1e-12:
        along = np.clip(dx * (run / squared_length) + dy * (rise / squared_length), 0, 1)
        dx, dy = dx - along * run, dy - along * rise
    return dx * dx + dy * dy
