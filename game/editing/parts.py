"""What lies on the field in a draft, and the handles by which it is shaped."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from pydantic import ValidationError

from game.content.bearings import unit_vector
from game.content.field import TURNING, Area, Point
from game.content.problems import Steps
from game.content.raw_json import Written, as_number, as_point, lookup, members
from game.content.spelling import fold
from game.editing.salvage import sides_of
from game.editing.tidy import short

Changes = dict[Steps, Written]
"""New values, by the steps to each from a part."""

_PLACES = ("at", "to", "circle", "look")
_PATHS = {"line": 2, "polygon": 3, "patrol": 1}
"""The fewest points that each can have."""
_AREA = tuple(Area.known_keys().values())
_TURN = 5
"""Degrees."""


class Grip(Enum):
    POINT = auto()
    GAP = auto()  # between two points; pulling it makes a third
    RADIUS = auto()
    FACING = auto()


class Handle(NamedTuple):
    grip: Grip
    steps: Steps
    at: Point


class Part(NamedTuple):
    """Any object in a level, as far as it has to do with places."""

    steps: Steps
    written: Written

    @property
    def is_squad(self) -> bool:
        return self.steps[-2:-1] == ("squads",)

    @property
    def points(self) -> dict[Steps, Point]:
        found: dict[Steps, Written] = {(key,): lookup(self.written, key) for key in _PLACES}
        found |= {steps: each for key in _PATHS for steps, each in members(self.written, key)}
        return {steps: point for steps in found if (point := as_point(found[steps]))}

    @property
    def at(self) -> Point | None:
        return as_point(lookup(self.written, "at"))

    @property
    def marches(self) -> list[Point]:
        """Where a squad's orders send it."""
        goals = (as_point(lookup(order, "to")) for _, order in members(self.written, "orders"))
        return list(filter(None, goals))

    @property
    def facing(self) -> float | None:
        """None if it cannot be turned."""
        if not self.is_squad and fold(str(lookup(self.written, "kind"))) not in TURNING:
            return None
        written = as_number(lookup(self.written, "facing"))
        return (0 if self.is_squad else 180) if written is None else written

    @property
    def area(self) -> Area | None:
        """A fence or a trap has a thin one."""
        keys = {key: value for key in _AREA if (value := lookup(self.written, key)) is not None}
        if self.at and (end := lookup(self.written, "to")):
            keys["line"] = [self.at, end]
        try:
            return Area.model_validate({"width": 1} | keys if "line" in keys else keys)
        except ValidationError:
            return None

    def changed(self, changes: Changes) -> "Part":
        """How it would be. Its keys are respelt, so this is only for show."""
        written = {fold(key): value for key, value in self.written.items()}
        for (key, *place), value in changes.items():
            if place:
                path = list(written[str(key)])
                path[int(place[0])] = value
                value = path
            written[str(key)] = value
        return Part(self.steps, written)

    def handles(self, reach: float) -> Iterator[Handle]:
        """`reach` is how far ahead to put the one that turns it."""
        points, area = self.points, self.area
        if (at := self.at) and (facing := self.facing) is not None:
            east, south = unit_vector(facing % 360)
            yield Handle(Grip.FACING, ("facing",), (at[0] + east * reach, at[1] + south * reach))
        if area and area.circle and area.radius:
            yield Handle(Grip.RADIUS, ("radius",), (area.circle[0] + area.radius, area.circle[1]))
        for steps, point in points.items():
            if not (self.is_squad and steps == ("at",)):
                yield Handle(Grip.POINT, steps, point)
        if self.steps[-2:-1] == ("traps",):  # which have two ends, and no more
            return
        for key in _PATHS:
            path = [(steps, point) for steps, point in points.items() if steps[0] == key]
            is_closed = key != "line" and len(path) > 1
            onward = path[1:] + path[:1] if is_closed else path[1:]
            for (steps, (x, y)), (_, (to_x, to_y)) in zip(path, onward, strict=False):
                yield Handle(Grip.GAP, steps, ((x + to_x) / 2, (y + to_y) / 2))

    def pulled(self, handle: Handle, to: Point) -> Changes:
        points = self.points
        match handle.grip:
            case Grip.FACING:
                return {handle.steps: bearing(points["at",], to)}
            case Grip.RADIUS:
                return {handle.steps: max(round(math.dist(points["circle",], to)), 1)}
            case Grip.GAP:
                key, place = handle.steps
                path = list(lookup(self.written, key))
                path.insert(int(place) + 1, spelt(to))
                return {(key,): path}
        return {handle.steps: spelt(to)}

    def shifted(self, east: float, south: float) -> Changes:
        """A squad leaves its patrol where it is."""
        points = self.points.items()
        return {at: spelt((x + east, y + south)) for at, (x, y) in points if at[0] != "patrol"}

    def can_spare(self, handle: Handle) -> bool:
        key = str(handle.steps[0])
        on_a_path = handle.grip is Grip.POINT and key in _PATHS
        return on_a_path and len(lookup(self.written, key)) > _PATHS[key]

    def lies_at(self, place: Point, slack: float) -> bool:
        """A zone is picked by its edge, so that what lies within it can be picked too."""
        if not (area := self.area):
            return bool(self.at and math.dist(self.at, place) <= max(slack, 2))
        distance = float(area.shape.distance(np.array(place[:1]), np.array(place[1:]))[0])
        return (abs(distance) if self.steps[0] == "zones" else distance) <= slack


def parts_of(data: Written) -> list[Part]:
    """Those on top come first."""
    sides = [steps for steps, _ in sides_of(data)]
    lists: list[Steps] = [(*side, key) for key in ("squads", "traps") for side in sides]
    lists += [("field", "props"), ("zones",), ("field", "features")]
    found = (each for steps in lists for each in reversed(list(members(data, *steps))))
    return [Part(steps, written) for steps, written in found if isinstance(written, dict)]


def spelt(point: Point) -> list[float]:
    return [short(point[0]), short(point[1])]


def bearing(start: Point, end: Point) -> int:
    degrees = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    return round(degrees / _TURN) * _TURN % 360


def simplified(path: list[Point], tolerance: float) -> list[Point]:
    """The few points that keep a stroke's shape, by Ramer, Douglas and Peucker's method."""
    if len(path) < 3:
        return path
    start, end = complex(*path[0]), complex(*path[-1])
    along = (end - start) / abs(end - start) if end != start else None
    offsets = (complex(*point) - start for point in path)
    strays = [abs((offset / along).imag) if along else abs(offset) for offset in offsets]
    worst = strays.index(max(strays))
    if strays[worst] <= tolerance:
        return [path[0], path[-1]]
    return simplified(path[: worst + 1], tolerance)[:-1] + simplified(path[worst:], tolerance)
