"""The editor's tools, and what each puts on the field."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.field import RUNNING, TURNING, Point
from game.content.level import TrapKind
from game.content.problems import Steps
from game.content.raw_json import Written, lookup, members
from game.content.terrain import Terrain
from game.editing.filling import unused
from game.editing.parts import Part, bearing, spelt
from game.editing.sheet import Sheet

_WIDTHS: dict[str, int] = {Terrain.WALL: 1, Terrain.STAKES: 3, Terrain.ROAD: 4, Terrain.STREAM: 6}
"""The terrains that are usually drawn as lines."""
_USUAL_WIDTH, _USUAL_RIDGE, _USUAL_RADIUS, _USUAL_HEIGHT, _USUAL_RUN = 6, 20, 10, 5, 8
_BESIDE = 6
"""Metres from a thing to its copy."""


class Tool(StrEnum):
    SELECT = auto()
    TERRAIN = auto()
    HILL = auto()
    SQUAD = auto()
    PROP = auto()
    ZONE = auto()


class Outline(StrEnum):
    CIRCLE = auto()
    LINE = auto()
    POLYGON = auto()


@dataclass
class Toolbox:
    tool: Tool = Tool.SELECT
    outline: Outline = Outline.CIRCLE
    terrain: str = Terrain.WOODS
    prop: str = "tent"
    """A kind of prop, or of trap."""
    side: int = 0
    recruit: tuple[str, str] = ("troop", "knight")
    """`troop` or `mount`, and the name of one."""
    count: int = 6

    @property
    def traces(self) -> bool:
        """Whether it follows a path of any length, and not one pull from a point to another."""
        return self.draws_shapes and self.outline is not Outline.CIRCLE

    @property
    def draws_shapes(self) -> bool:
        return self.tool in (Tool.TERRAIN, Tool.HILL, Tool.ZONE)

    def choose_terrain(self, terrain: str) -> None:
        """Roads and the like are lines, unless the user says otherwise afterwards."""
        if (terrain in _WIDTHS) != (self.terrain in _WIDTHS):
            self.outline = Outline.LINE if terrain in _WIDTHS else Outline.CIRCLE
        self.terrain = terrain

    def is_enough(self, path: list[Point]) -> bool:
        fewest = {Outline.LINE: 2, Outline.POLYGON: 3}[self.outline] if self.traces else 1
        return len(set(path)) >= fewest

    def sketch(self, data: Written, path: list[Point], middle: Point) -> Part:
        """What a stroke would make. Unless it is turned, a squad faces the `middle`."""
        start, end = path[0], path[-1]
        pulled = start != end
        if self.tool is Tool.SQUAD:
            facing = bearing(start, end) if pulled else round(bearing(start, middle) / 90) * 90
            squad = {self.recruit[0]: self.recruit[1], "count": self.count, "at": spelt(start)}
            return _next(data, ("sides", self.side, "squads"), squad | {"facing": facing % 360})
        if self.tool is Tool.PROP:
            return self._prop(data, start, end)
        shape = self._shape(path)
        if self.tool is Tool.ZONE:
            taken = [str(steps[-1]) for steps, _ in members(data, "zones")]
            return Part(("zones", unused("zone", taken)), shape)
        cover = {"height": _USUAL_HEIGHT} if self.tool is Tool.HILL else {"terrain": self.terrain}
        return _next(data, ("field", "features"), cover | shape)

    def _prop(self, data: Written, start: Point, end: Point) -> Part:
        reach = spelt(end if end != start else (start[0], abs(start[1] - _USUAL_RUN)))
        if self.prop in tuple(TrapKind):
            trap = {"kind": self.prop, "line": [spelt(start), reach]}
            return _next(data, ("sides", self.side, "traps"), trap)
        prop: Written = {"kind": self.prop, "at": spelt(start)}
        if self.prop in RUNNING:
            prop["to"] = reach
        elif self.prop in TURNING and end != start:
            prop["facing"] = bearing(start, end)
        return _next(data, ("field", "props"), prop)

    def _shape(self, path: list[Point]) -> dict[str, Written]:
        if self.outline is Outline.CIRCLE:
            radius = round(math.dist(path[0], path[-1])) or _USUAL_RADIUS
            return {"circle": spelt(path[0]), "radius": radius}
        points = [spelt(point) for n, point in enumerate(path) if not n or point != path[n - 1]]
        if self.outline is Outline.POLYGON:
            return {"polygon": points[:-1] if points[1:][-1:] == points[:1] else points}
        width = _WIDTHS.get(self.terrain, _USUAL_WIDTH)
        return {"line": points, "width": width if self.tool is Tool.TERRAIN else _USUAL_RIDGE}


def duplicate(sheet: Sheet, part: Part) -> Steps:
    """Put a copy beside it, and return the way to the copy."""
    holder, step = part.steps[:-1], part.steps[-1]
    if isinstance(step, int):
        steps = sheet.append(holder, part.written)
    else:
        steps = (*holder, unused(step, list(sheet.get(holder))))
        sheet.put(steps, part.written)
    for within, value in part.shifted(_BESIDE, _BESIDE).items():
        sheet.put((*steps, *within), value)
    return steps


def _next(data: Written, steps: Steps, written: Written) -> Part:
    there = lookup(data, *steps)
    return Part((*steps, len(there) if isinstance(there, list) else 0), written)
